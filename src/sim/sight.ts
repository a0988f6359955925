import { cellAt, conceals, type Grid } from "./terrain/tile-map.ts";
import { distanceSquared, type Point, seconds, tiles } from "./units.ts";
import type { Player, World } from "./world.ts";

/** How far a screen reaches to each side of its player, at most. */
export const SCREEN_REACH: number = tiles(12);
export const BUSH_SIGHT: number = tiles(2);
const REVEAL_TICKS = seconds(1.2);

export function isInBush(grid: Grid, point: Point): boolean {
  return conceals(grid.tiles[cellAt(grid, point)]);
}

/** In a bush, and neither attacked nor hit just now. An item that they carry gives them away. */
export function isConcealed(world: World, player: Player): boolean {
  return (
    player.hp > 0 &&
    isInBush(world.map, player) &&
    world.tick - player.foughtTick >= REVEAL_TICKS &&
    !world.items.some((item) => item.carried && item.owner === player.id)
  );
}

/** The one rule for who sees whom, for people and bots alike. Only the living spot anyone. A spectator's team is `NOBODY`. */
export function teamSees(world: World, team: number, player: Player): boolean {
  if (player.team === team || !isConcealed(world, player)) return true;
  for (const scout of world.players) {
    if (scout.team === team && scout.hp > 0 && distanceSquared(scout, player) <= BUSH_SIGHT * BUSH_SIGHT)
      return true;
  }
  return false;
}
