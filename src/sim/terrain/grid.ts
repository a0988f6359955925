import { distanceSquared, type Point, UNITS_PER_TILE } from "../units.ts";
import { conceals, stopsPlayers, Tile } from "./tiles.ts";

/** The grid alone, row after row. This is all that movement and shots need. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

export interface WalkedGrid extends Grid {
  /** For each tile, the steps on foot from the first spawn, or -1 where nobody can walk to. */
  readonly walk: Int16Array;
}

export function gridOf(rows: readonly (readonly number[])[]): Grid {
  const width = rows[0]?.length ?? 0;
  const tiles = new Uint8Array(width * rows.length);
  rows.forEach((row, index) => tiles.set(row, index * width));
  return { width, height: rows.length, tiles };
}

/** The cells that hold `tile`, in reading order. */
export function cellsOf(grid: Grid, tile: number): number[] {
  const cells: number[] = [];
  grid.tiles.forEach((each, cell) => each === tile && cells.push(cell));
  return cells;
}

export function rowsOf({ width, height, tiles }: Grid): number[][] {
  return Array.from({ length: height }, (_, row) => [...tiles.subarray(row * width, (row + 1) * width)]);
}

/** Outside the map is solid. */
export function tileAt(grid: Grid, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= grid.width || row >= grid.height) return Tile.wall;
  return grid.tiles[row * grid.width + column];
}

/** A cell is a tile's place in `tiles`. */
export function cellAt(grid: Grid, point: Point): number {
  return Math.floor(point.y / UNITS_PER_TILE) * grid.width + Math.floor(point.x / UNITS_PER_TILE);
}

export function cellCentre(grid: Grid, cell: number): Point {
  return {
    x: ((cell % grid.width) + 0.5) * UNITS_PER_TILE,
    y: (Math.floor(cell / grid.width) + 0.5) * UNITS_PER_TILE,
  };
}

/** For each cell, the steps along rows and columns to the nearest of `starts`, or -1 if there is no way. */
export function walkingSteps(grid: Grid, starts: readonly number[]): Int16Array {
  const { width, tiles } = grid;
  const steps = new Int16Array(tiles.length).fill(-1);
  const queue = [...starts];
  for (const cell of starts) steps[cell] = 0;
  const visit = (cell: number, count: number): void => {
    if (steps[cell] !== -1 || stopsPlayers(tiles[cell])) return;
    steps[cell] = count;
    queue.push(cell);
  };
  for (const cell of queue) {
    const count = steps[cell] + 1;
    if (cell % width > 0) visit(cell - 1, count);
    if (cell % width < width - 1) visit(cell + 1, count);
    if (cell >= width) visit(cell - width, count);
    if (cell < tiles.length - width) visit(cell + width, count);
  }
  return steps;
}

/** The centre of the nearest tile that can be walked to, is no bush, and passes `accepts`. Searches in growing squares. */
export function nearestOpenTile(
  map: WalkedGrid,
  near: Point,
  accepts: (cell: number) => boolean = () => true,
): Point | undefined {
  const { width, height } = map;
  const column = Math.floor(near.x / UNITS_PER_TILE);
  const row = Math.floor(near.y / UNITS_PER_TILE);
  for (let reach = 1; reach < 2 * Math.max(width, height); reach *= 2) {
    let nearest: Point | undefined;
    for (let y = Math.max(0, row - reach); y <= Math.min(height - 1, row + reach); y++) {
      for (let x = Math.max(0, column - reach); x <= Math.min(width - 1, column + reach); x++) {
        const cell = y * width + x;
        if (map.walk[cell] < 0 || conceals(map.tiles[cell]) || !accepts(cell)) continue;
        const centre = cellCentre(map, cell);
        if (!nearest || distanceSquared(centre, near) < distanceSquared(nearest, near)) nearest = centre;
      }
    }
    if (nearest) return nearest;
  }
  return undefined;
}
