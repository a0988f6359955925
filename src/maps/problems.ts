import { lookUp, t } from "../language/translate.ts";
import type { Area } from "../sim/terrain/layout.ts";

/** Counted from 0, as in `map[row][column]`. It may lie outside the grid. */
export interface TilePosition {
  row: number;
  column: number;
}

/** A sentence for the map's author, and the tiles that it is about, if any. */
export interface Finding {
  message: string;
  tiles: readonly TilePosition[];
}

export interface Problem extends Finding {
  /** An error leaves the map out. A warning says what the reader did instead. */
  level: "warn" | "error";
}

export type Warn = (finding: string | Finding) => void;

/** Stops the reading of one file. */
export class MapError extends Error {
  readonly causes: readonly Finding[];

  constructor(causes: string | Finding | readonly (string | Finding)[]) {
    const list = [causes].flat().map(toFinding);
    super(list[0].message);
    this.causes = list;
  }
}

export function toFinding(finding: string | Finding): Finding {
  return typeof finding === "string" ? { message: finding, tiles: [] } : finding;
}

/** A finding whose message starts by naming the first of its tiles. */
export function about(where: TilePosition | readonly TilePosition[], text: string): Finding {
  const tiles = [where].flat();
  return { message: `${nameOf(tiles[0])}: ${text}`, tiles };
}

/** A tile as an author counts it, from 1. */
export function nameOf({ row, column }: TilePosition): string {
  return t("mapProblem.tile", { row: row + 1, column: column + 1 });
}

export function positionOf(cell: number, width: number): TilePosition {
  return { row: Math.floor(cell / width), column: cell % width };
}

export function tilesOf({ x, y, width, height }: Area): TilePosition[] {
  return Array.from({ length: width * height }, (_, index) => ({
    row: y + Math.floor(index / width),
    column: x + (index % width),
  }));
}

/** A parser says what is wrong in English. Other languages have a term for each of its codes. */
export function parserCause(english: string, code: string = "other"): string {
  return lookUp(`parser.${code}`) ?? english;
}

/** A value from a file, short and with its control characters escaped, so that it is safe in a terminal. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value).replace(/\p{Cc}/gu, "?");
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}
