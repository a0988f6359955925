import { parse } from "node:path";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import { documentReader } from "./documents.ts";
import { type Draft, readGrid } from "./grid-format.ts";
import { type Finding, MapError, type Problem, toFinding, type Warn } from "./problems.ts";
import { seatPlayers } from "./spawns.ts";
import { importTiled } from "./tiled.ts";

/** Of each level. A file of the wrong kind can have a fault in every tile. */
const MAX_PROBLEMS_SHOWN: number = 20;

export interface MapReading {
  /** The map to play on. There is none if a problem is an error. */
  map?: TileMap;
  /** The grid as its author marked it, if the file could be read that far. */
  draft?: Draft;
  /** Each message starts with the file's path. */
  problems: Problem[];
  /** The file is sound, but it is something else, such as a Tiled tileset. */
  isOtherFile: boolean;
}

/** Reads a map in any format. Whatever is wrong with the file comes back as problems, never as an exception. */
export function readMap(path: string): MapReading {
  const reading: MapReading = { problems: [], isOtherFile: false };
  const warnings: Finding[] = [];
  const warn: Warn = (finding) => warnings.push(toFinding(finding));
  let errors: readonly Finding[] = [];
  try {
    const read = documentReader();
    const document = read(path);
    const format = formatOf(document);
    reading.isOtherFile = format === "other";
    if (reading.isOtherFile)
      throw new MapError('this is not a map: it has no "map" grid and no Tiled layers');
    reading.draft = readGrid(format === "tiled" ? importTiled(document, path, read, warn) : document, warn);
    reading.map = seatPlayers(parse(path).name, reading.draft, warn);
  } catch (error) {
    errors =
      error instanceof MapError ? error.causes : [toFinding(`cannot be read: ${(error as Error).message}`)];
  }
  reading.problems = [...shown(path, "warn", warnings), ...shown(path, "error", errors)];
  return reading;
}

/** A map with a mistyped key is still ours, so that its author hears of the mistake. */
function formatOf(document: unknown): "grid" | "tiled" | "other" {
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

function shown(path: string, level: Problem["level"], messages: readonly Finding[]): Problem[] {
  const first = messages.slice(0, MAX_PROBLEMS_SHOWN);
  if (messages.length > first.length) first.push(toFinding(`and ${messages.length - first.length} more`));
  return first.map(({ message, tiles }) => ({ level, tiles, message: `${path}: ${message}` }));
}
