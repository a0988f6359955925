import { distanceSquared, type Point, UNITS_PER_TILE } from "../units.ts";

export const Tile = { ground: 0, wall: 1, spawn: 2, bush: 3, water: 4 } as const;

/** A checked map, in the form of a map file: `map[row][column]` holds a `Tile`. */
export interface MapFile {
  width: number;
  height: number;
  index?: number;
  maxPlayers: number;
  map: number[][];
}

/** The grid alone, row after row. This is all that movement and shots need. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

/** A map ready to play on. It never changes, so rooms share it. */
export interface TileMap extends Grid {
  readonly id: string;
  readonly index?: number;
  readonly maxPlayers: number;
  /** The centres of the spawn tiles, in reading order. */
  readonly spawns: readonly Point[];
  /** For each tile, the steps on foot from the first spawn, or -1 where nobody can walk to. */
  readonly walk: Int16Array;
  /** The open tile nearest the middle. Gems appear here, and the gas closes on it. */
  readonly centre: Point;
}

export function createTileMap(id: string, file: MapFile): TileMap {
  const { width, height, index, maxPlayers } = file;
  const grid: Grid = { width, height, tiles: new Uint8Array(width * height) };
  file.map.forEach((row, rowIndex) => grid.tiles.set(row, rowIndex * width));
  const spawnCells: number[] = [];
  grid.tiles.forEach((tile, cell) => tile === Tile.spawn && spawnCells.push(cell));
  const spawns = spawnCells.map((cell) => cellCentre(grid, cell));
  const walk = walkingSteps(grid, spawnCells.slice(0, 1));
  const middle = { x: (width * UNITS_PER_TILE) / 2, y: (height * UNITS_PER_TILE) / 2 };
  const centre = nearestOpenTile({ ...grid, walk }, middle) ?? middle;
  return { ...grid, id, index, maxPlayers, spawns, walk, centre };
}

export function toMapFile(map: TileMap): MapFile {
  const { width, height, index, maxPlayers } = map;
  return { width, height, index, maxPlayers, map: rowsOf(map) };
}

export function rowsOf({ width, height, tiles }: Grid): number[][] {
  return Array.from({ length: height }, (_, row) => [...tiles.subarray(row * width, (row + 1) * width)]);
}

/** Outside the map is solid. */
export function tileAt(grid: Grid, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= grid.width || row >= grid.height) return Tile.wall;
  return grid.tiles[row * grid.width + column];
}

export function stopsPlayers(tile: number): boolean {
  return tile === Tile.wall || tile === Tile.water;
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
  map: Grid & Pick<TileMap, "walk">,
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
        if (map.walk[cell] < 0 || map.tiles[cell] === Tile.bush || !accepts(cell)) continue;
        const centre = cellCentre(map, cell);
        if (!nearest || distanceSquared(centre, near) < distanceSquared(nearest, near)) nearest = centre;
      }
    }
    if (nearest) return nearest;
  }
  return undefined;
}
