import { type Point, UNITS_PER_TILE } from "../units.ts";
import { cellCentre, cellsOf, gridOf, nearestOpenTile, rowsOf, walkingSteps } from "./grid.ts";
import type { Layout } from "./layout.ts";
import { locatePlaces, type Mark, marksOf, type Places } from "./places.ts";
import { Tile } from "./tiles.ts";

export * from "./grid.ts";
export * from "./tiles.ts";

/** The first is for a map that names none. Their looks are in `client/view/terrain/themes.ts`. */
export const THEME_NAMES = ["beach", "meadow", "canyon", "snow"] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

const MAX_SPAWNS = 100;

/** What a map file may say about itself. */
export interface MapDetails {
  title?: string;
  author?: string;
  theme?: ThemeName;
  index?: number;
  /** False for a map that is played only when it is asked for. */
  rotation?: boolean;
}

/** A checked map, in the form of a map file: `map[row][column]` holds a `Tile`. */
export interface MapFile extends MapDetails {
  width: number;
  height: number;
  maxPlayers: number;
  places?: Mark[];
  map: number[][];
}

/** A map ready to play on. It never changes, so rooms share it. */
export interface TileMap extends Layout, Readonly<MapDetails> {
  readonly id: string;
  readonly maxPlayers: number;
  /** Every kind of place, whether the file marks it or not. */
  readonly places: Places;
  /** Set on a copy whose tiles a match has changed: the map that it started from. */
  readonly original?: TileMap;
}

export function createTileMap(id: string, file: MapFile): TileMap {
  const grid = gridOf(file.map);
  const spawnCells = cellsOf(grid, Tile.spawn);
  const spawns = thinned(spawnCells).map((cell) => cellCentre(grid, cell));
  const walk = walkingSteps(grid, spawnCells.slice(0, 1));
  const middle: Point = { x: (grid.width * UNITS_PER_TILE) / 2, y: (grid.height * UNITS_PER_TILE) / 2 };
  const centre = nearestOpenTile({ ...grid, walk }, middle) ?? middle;
  const layout: Layout = { ...grid, spawns, walk, centre };
  const places = locatePlaces(layout, file.places ?? []);
  return { ...layout, ...detailsOf(file), id, maxPlayers: file.maxPlayers, places };
}

/** Each is weighed whenever a player appears, so of a floor that is all spawns only some are used, evenly spread. */
function thinned(cells: readonly number[]): readonly number[] {
  if (cells.length <= MAX_SPAWNS) return cells;
  return Array.from(
    { length: MAX_SPAWNS },
    (_, index) => cells[Math.round((index * (cells.length - 1)) / (MAX_SPAWNS - 1))],
  );
}

export function detailsOf({ title, author, theme, index, rotation }: MapDetails): MapDetails {
  return { title, author, theme, index, rotation };
}

/** Derived places stay out, since they follow from the rest. */
export function toMapFile(map: TileMap): MapFile {
  const { width, height, maxPlayers } = map;
  const marks = marksOf(map.places).filter(({ derived }) => !derived);
  const places = marks.length > 0 ? marks : undefined;
  return { width, height, ...detailsOf(map), maxPlayers, places, map: rowsOf(map) };
}
