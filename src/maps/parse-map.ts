import { t } from "../language/translate.ts";
import { type CheckedMap, checkMapDocument } from "./check-map.ts";
import { EXAMPLE } from "./grid-format.ts";
import { GridLines, parseJson } from "./json.ts";
import { MapError, nameOf, type Problem } from "./problems.ts";
import { importTiled } from "./tiled/import.ts";
import type { TiledHost } from "./tiled/links.ts";
import { parseTiledXml } from "./tiled/xml.ts";

/** A "foreign" file is a map in a format that is not read. An "other" file is no map, such as a tileset. */
export type Format = "grid" | "tiled" | "foreign" | "other";

export interface ParsedMap extends CheckedMap {
  /** Unset if the text could not be parsed. */
  format?: Format;
}

const LDTK_KEY: RegExp = /"(app"\s*:\s*"LDtk|defaultLevelBgColor|layerInstances)"/;
const OWN_KEY: RegExp = /"(map|tilewidth)"\s*:/;
/** A drawing in characters uses few of them, and prose uses many. */
const MAX_GRID_SIGNS = 20;

/** Reads the text of a map in any format. `readText` may throw, which comes back as a problem too. */
export function parseMap(id: string, readText: () => string, host: TiledHost): ParsedMap {
  let format: Format | undefined;
  const lines = new GridLines();
  const result = checkMapDocument(id, (warn) => {
    const text = readText();
    const foreign = foreignFormatOf(text);
    if (foreign) {
      format = "foreign";
      throw new MapError(t("mapProblem.foreign", { format: foreign, example: EXAMPLE }));
    }
    const document = parseDocument(text, lines);
    format = formatOf(document);
    if (format === "other") throw new MapError(t("mapProblem.notMap"));
    return format === "tiled" ? importTiled(document, host, warn) : document;
  });
  const withLine = (problem: Problem): Problem => {
    const [first] = problem.tiles;
    const line =
      problem.level === "error" && first && problem.message.startsWith(nameOf(first)) && lines.lineOf(first);
    return line
      ? { ...problem, message: t("mapProblem.withLine", { problem: problem.message, line }) }
      : problem;
  };
  return { ...result, format, problems: result.problems.map(withLine) };
}

/** JSON, or Tiled's XML in the shape of its JSON. */
export function parseDocument(text: string, lines?: GridLines): unknown {
  if (text.includes("\0")) throw new MapError(t("mapProblem.notUtf8"));
  if (text.trim() === "") throw new MapError(t("mapProblem.empty"));
  return /^\s*</.test(text) ? parseTiledXml(text.trimStart()) : parseJson(text, lines);
}

function foreignFormatOf(text: string): string | undefined {
  if (/^\s*[{[</]/.test(text))
    return LDTK_KEY.test(text) && !OWN_KEY.test(text) ? t("mapProblem.ldtk") : undefined;
  const rows = text.trim().split(/\r\n?|\n/, 50);
  const isDrawing =
    !text.includes("\0") &&
    new Set(rows.join("")).size <= MAX_GRID_SIGNS &&
    !/\p{Ll}{3}/u.test(withoutRuns(rows.join("\n")));
  return rows.length > 1 && isDrawing ? t("mapProblem.textGrid") : undefined;
}

/** So that a wall of x's is not taken for a word. */
function withoutRuns(text: string): string {
  return text.replace(/(\p{Ll})\1+/gu, " ");
}

/** A map with a mistyped key is still ours, so that its author hears of the mistake. */
function formatOf(document: unknown): Format {
  if (typeof document !== "object" || document === null) return "grid";
  const fields = (Array.isArray(document) ? {} : document) as Record<string, unknown>;
  if (Array.isArray(fields.map)) return "grid";
  if (fields.type === "tileset" || fields.type === "template") return "other";
  if (fields.type === "map" || "layers" in fields) return "tiled";
  const isMapKey = (key: string): boolean => /^(map|width|height|maxPlayers)$/i.test(key);
  const isGrid = (value: unknown): boolean => Array.isArray(value) && Array.isArray(value[0]);
  return Object.keys(fields).some(isMapKey) || [document, ...Object.values(fields)].some(isGrid)
    ? "grid"
    : "other";
}
