import type { Grid } from "./terrain/tile-map.ts";
import { clamp, type Point, tiles } from "./units.ts";

/* Where a player's screen is. The camera shows no more than this, and the server sends little more. */

/** The most that any screen shows to each side of its middle. Both reach past the longest attack. */
export const FIELD_OF_VIEW: Readonly<Point> = { x: tiles(12), y: tiles(9.5) };
/** How much of what lies outside the map is shown, so that the HUD does not cover someone at its edge. */
const SURROUND = tiles(1.5);

/** The middle of a screen that shows `reach` to each side: on the player, unless that would leave the field. */
export function screenCentre(map: Grid, player: Point, reach: Point = FIELD_OF_VIEW): Point {
  return {
    x: overField(player.x, reach.x, tiles(map.width)),
    y: overField(player.y, reach.y, tiles(map.height)),
  };
}

function overField(position: number, reach: number, side: number): number {
  const inset = Math.min(reach - SURROUND, side / 2);
  return clamp(position, inset, side - inset);
}
