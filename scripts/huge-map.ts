import { MAX_SIDE } from "../src/maps/limits.ts";
import { random } from "../src/sim/random.ts";
import { createTileMap, Tile, type TileMap } from "../src/sim/terrain/tile-map.ts";

/**
 * The biggest size of map, a quarter of it in 2×2 blocks of wall, bush and water. Clear lanes run along the given
 * columns and rows, with a spawn at each crossing: by default six, near the edges.
 */
export function hugeMap(
  columns: readonly number[] = [8, 64, 120],
  rows: readonly number[] = [8, 120],
): TileMap {
  const blocks = [Tile.wall, Tile.wall, Tile.wall, Tile.bush, Tile.bush, Tile.water];
  const tileAt = (column: number, row: number): number => {
    if (columns.includes(column) && rows.includes(row)) return Tile.spawn;
    if (columns.includes(column) || rows.includes(row)) return Tile.ground;
    return blocks.at(24 * random(column >> 1, row >> 1)) ?? Tile.ground;
  };
  const side = Array.from({ length: MAX_SIDE }, (_, index) => index);
  const map = side.map((row) => side.map((column) => tileAt(column, row)));
  return createTileMap("huge", {
    width: MAX_SIDE,
    height: MAX_SIDE,
    maxPlayers: columns.length * rows.length,
    map,
  });
}
