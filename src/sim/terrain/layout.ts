import type { Point } from "../units.ts";
import type { WalkedGrid } from "./grid.ts";

/** A map's ground, and where play starts on it. */
export interface Layout extends WalkedGrid {
  /** The centres of the spawn tiles that are in use, in reading order. */
  readonly spawns: readonly Point[];
  /** The open tile nearest the middle. Gems appear here, and the gas closes on it. */
  readonly centre: Point;
}

/** A rectangle in whole tiles, from the map's top left corner, which is 0, 0. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where two teams start. */
export interface Ends {
  /** Team 0 is at the high end of it: the right, or the bottom. */
  readonly axis: keyof Point;
  /** By team. */
  readonly spawns: readonly (readonly Point[])[];
}

const USUAL_TEAM_SIZE = 3;

/** The outermost spawns at each end of the axis along which the spawns spread most. */
export function teamEnds({ spawns, centre }: Layout, teamSize: number = USUAL_TEAM_SIZE): Ends {
  const byRow = spawns.length > 0 ? spawns : [centre];
  const byColumn = byRow.toSorted((a, b) => a.x - b.x || a.y - b.y);
  const count = Math.min(teamSize, Math.ceil(byRow.length / 2));
  const gap = (sorted: readonly Point[], axis: keyof Point): number =>
    sorted[sorted.length - count][axis] - sorted[count - 1][axis];
  const axis = gap(byColumn, "x") > gap(byRow, "y") ? "x" : "y";
  const sorted = axis === "x" ? byColumn : byRow;
  return { axis, spawns: [sorted.slice(-count), sorted.slice(0, count)] };
}

/** The cells of an area that can be walked to. The area must lie within the map. */
export function floorOf(grid: WalkedGrid, { x, y, width, height }: Area): number[] {
  const cells: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let cell = row * grid.width + x; cell < row * grid.width + x + width; cell++) {
      if (grid.walk[cell] >= 0) cells.push(cell);
    }
  }
  return cells;
}
