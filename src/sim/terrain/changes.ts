import { cellAt, type TileMap, walkingSteps } from "./tile-map.ts";

/** A cell, and the tile that it has become. */
export type TileChange = readonly [cell: number, tile: number];

/** A copy of a map with some tiles changed. Rooms share maps, so none is ever changed in place. */
export function withChanges(map: TileMap, changes: readonly TileChange[]): TileMap {
  if (changes.every(([cell, tile]) => map.tiles[cell] === tile)) return map;
  const tiles = map.tiles.slice();
  for (const [cell, tile] of changes) tiles[cell] = tile;
  const walk = walkingSteps(
    { ...map, tiles },
    map.spawns.slice(0, 1).map((spawn) => cellAt(map, spawn)),
  );
  return { ...map, tiles, walk, original: originalOf(map) };
}

/** The map as a round starts on it. */
export function originalOf(map: TileMap): TileMap {
  return map.original ?? map;
}

/** What turns one form of a map into another. */
export function changesBetween(before: TileMap, after: TileMap): TileChange[] {
  const changes: TileChange[] = [];
  if (before !== after)
    after.tiles.forEach((tile, cell) => tile !== before.tiles[cell] && changes.push([cell, tile]));
  return changes;
}
