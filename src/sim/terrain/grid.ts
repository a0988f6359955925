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
  for (let cell = 0; cell < grid.tiles.length; cell++) if (grid.tiles[cell] === tile) cells.push(cell);
  return cells;
}

export function rowsOf({ width, height, tiles }: Grid): number[][] {
  return Array.from({ length: height }, (_, y) => {
    const row: number[] = [];
    for (let x = 0; x < width; x++) row.push(tiles[y * width + x]);
    return row;
  });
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
  return shortenWalks(grid, new Int16Array(grid.tiles.length).fill(-1), starts);
}

/** Adds starts to the `steps` that `walkingSteps` gave. It visits only the cells that they are nearer to. */
export function shortenWalks(
  { width, tiles }: Grid,
  steps: Int16Array,
  starts: readonly number[],
): Int16Array {
  // Unsigned, so that -1 reads as the longest walk of all.
  const walks = new Uint16Array(steps.buffer);
  const queue = new Uint32Array(tiles.length + starts.length);
  const visit = (cell: number, count: number, length: number): number => {
    if (walks[cell] <= count || stopsPlayers(tiles[cell])) return length;
    walks[cell] = count;
    queue[length] = cell;
    return length + 1;
  };
  queue.set(starts);
  for (const cell of starts) walks[cell] = 0;
  for (let next = 0, length = starts.length; next < length; next++) {
    const cell = queue[next];
    const column = cell % width;
    const count = walks[cell] + 1;
    if (column > 0) length = visit(cell - 1, count, length);
    if (column < width - 1) length = visit(cell + 1, count, length);
    if (cell >= width) length = visit(cell - width, count, length);
    if (cell < tiles.length - width) length = visit(cell + width, count, length);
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
