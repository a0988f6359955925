import { z } from "zod";
import { t, lookUp } from "../language/translate.ts";
import { detailsOf, type MapFile, TILE_KINDS } from "../sim/terrain/tile-map.ts";
import { checked, numeric, unquoteNumber } from "./checks.ts";
import { readDetails } from "./details.ts";
import { MAX_SIDE } from "./limits.ts";
import { about, type Finding, MapError, quote, type TilePosition, type Warn } from "./problems.ts";

/** A map as its author marked it: a sound grid, whose spawns and floor are still to be checked. */
export type Draft = Omit<MapFile, "maxPlayers"> & { maxPlayers?: number };

export const EXAMPLE: string = '{"map": [[1, 1], [1, 0]]}';
const LEGEND: string = TILE_KINDS.map(({ id, name }) => `${id} ${lookUp(`paint.${name}`) ?? name}`).join(
  ", ",
);

const COUNT: z.ZodType<number> = numeric(
  z.int(t("mapProblem.whole")).min(1, t("mapProblem.least", { least: 1 })),
);
const GRID_FILE = z.object(
  {
    width: COUNT.nullish(),
    height: COUNT.nullish(),
    index: numeric(z.number(t("mapProblem.number"))).nullish(),
    maxPlayers: COUNT.nullish(),
    map: z.array(z.unknown(), t("mapProblem.rows")).min(1, t("mapProblem.noRows")),
  },
  t("mapProblem.notObject", { example: EXAMPLE }),
);

export function checkSize(width: number, height: number): void {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return;
  const first = height > MAX_SIDE ? { row: MAX_SIDE, column: 0 } : { row: 0, column: MAX_SIDE };
  throw new MapError(about(first, t("mapProblem.size", { width, height, most: MAX_SIDE })));
}

/** Checks a document in Tickfire's own format. */
export function readGrid(document: unknown, warn: Warn): Draft {
  const file = checked(GRID_FILE, document);
  const rows = file.map.map((row, rowIndex): unknown[] => {
    if (Array.isArray(row)) return row;
    throw new MapError(about({ row: rowIndex, column: 0 }, t("mapProblem.notRow", { found: quote(row) })));
  });
  const height = rows.length;
  checkSize(
    rows.reduce((longest, row) => Math.max(longest, row.length), 0),
    height,
  );
  const width = usualLength(rows, file.width);
  const map = rows.map((row) => row.map(unquoteNumber));

  const causes: Finding[] = [];
  const disagree = (key: "width" | "height", given: number, found: number, first: TilePosition): void =>
    void causes.push(about(first, t(`mapProblem.${key}`, { given, found })));
  if (file.width && file.width !== width) {
    disagree("width", file.width, width, { row: 0, column: Math.min(file.width, width) });
  }
  if (file.height && file.height !== height) {
    disagree("height", file.height, height, { row: Math.min(file.height, height), column: 0 });
  }
  map.forEach((row, rowIndex) => {
    if (row.length !== width) {
      const first = { row: rowIndex, column: Math.min(row.length, width) };
      causes.push(about(first, t("mapProblem.ragged", { count: row.length, width })));
    }
    row.forEach((tile, column) => {
      if (typeof tile === "number" && TILE_KINDS[tile]) return;
      causes.push(
        about({ row: rowIndex, column }, t("mapProblem.unknownTile", { tile: quote(tile), legend: LEGEND })),
      );
    });
  });
  if (causes.length > 0) throw new MapError(causes);
  const { index, maxPlayers } = file;
  return {
    width,
    height,
    ...readDetails(document as Record<string, unknown>, warn),
    index: index ?? undefined,
    maxPlayers: maxPlayers ?? undefined,
    map: map as number[][],
  };
}

/** The length of most rows, so that the odd row gets the blame even when it is the first. */
function usualLength(rows: readonly unknown[][], declared: number | null | undefined): number {
  const lengths = rows.map((row) => row.length);
  const votes = (length: number): number =>
    lengths.filter((other) => other === length).length + (length === declared ? 0.5 : 0);
  return [...new Set(lengths)].reduce((best, length) => (votes(length) > votes(best) ? length : best));
}

/** The format as people like to edit it: one place or row a line. */
export function printGrid(draft: Draft): string {
  const { width, height, maxPlayers, places, map } = draft;
  const lines = Object.entries({ width, height, ...detailsOf(draft), maxPlayers, places, map })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (!Array.isArray(value)) return `  "${key}": ${JSON.stringify(value)}`;
      return `  "${key}": [\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`;
    });
  return `{\n${lines.join(",\n")}\n}`;
}

/** A title as the name of a file, or as an id: "Dry Creek!" is `dry-creek`. */
export function slugOf(title: string = ""): string {
  const words = title
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? "map";
}
