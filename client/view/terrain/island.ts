import { random } from "../../../src/sim/random.ts";
import { Tile, tileAt, type TileMap } from "../../../src/sim/terrain/tile-map.ts";
import { clamp } from "../../../src/sim/units.ts";
import { tileLookOf, type TileLook } from "./tile-looks.ts";

/* The map stands on an island: woods beyond its border, then a beach, then the sea. */

/** Past this many tiles from the map there is only deep sea. */
export const MARGIN_TILES: number = 10;
const SHORE_TILES = 5.6;

type Prop = NonNullable<TileLook["prop"]> | "tree" | "rock";

/** 0…1, and always the same for one tile and one `salt`. */
export function tileNoise(column: number, row: number, salt: number): number {
  return random(salt, (row + 64) * 256 + column + 64);
}

export function tilesOutside(map: TileMap, x: number, z: number): number {
  const across = Math.max(0, -x, x - map.width);
  const down = Math.max(0, -z, z - map.height);
  return Math.sqrt(across * across + down * down);
}

/** Tiles out to sea. Negative on land. */
export function tilesOffshore(map: TileMap, x: number, z: number): number {
  const outside = tilesOutside(map, x, z);
  if (outside === 0) return -SHORE_TILES;
  return outside - SHORE_TILES + 0.55 * Math.sin(x * 0.55 + z * 0.3) + 0.4 * Math.sin(z * 0.8 - x * 0.37);
}

/** Whether any water, or the bank of any, may reach into a tile. */
export function isNearWater(map: TileMap, column: number, row: number): boolean {
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++)
      if (tileLookOf(tileAt(map, column + across, row + down)).isWater) return true;
  }
  return tilesOffshore(map, column + 0.5, row + 0.5) > -1.5;
}

/** What stands on a tile, in the map or beyond it. */
export function propAt(map: TileMap, column: number, row: number): Prop | undefined {
  const outside = tilesOutside(map, column + 0.5, row + 0.5);
  const tile = tileAt(map, clamp(column, 0, map.width - 1), clamp(row, 0, map.height - 1));
  if (outside === 0) return tileLookOf(tile).prop;
  // Outside the map is solid, so a map with no border of its own is shown one.
  if (outside < 1) return tile === Tile.wall ? undefined : "wall";
  if (outside > MARGIN_TILES) return undefined;
  const offshore = tilesOffshore(map, column + 0.5, row + 0.5);
  const noise = tileNoise(column, row, 1);
  if (offshore > -1.6) return offshore < 1.2 && noise < 0.05 ? "rock" : undefined;
  // A tree just south of the border would hide the players behind it.
  const hides = row >= map.height && outside < 2;
  if ((column + row) % 2 === 0 && noise < 0.6 && !hides) return "tree";
  return noise > 0.94 ? "rock" : noise > 0.86 ? "bush" : undefined;
}
