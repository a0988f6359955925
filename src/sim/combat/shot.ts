import { type Attack, shapeOf } from "../attacks/index.ts";
import type { Path } from "../attacks/path.ts";
import type { Grid } from "../terrain/tile-map.ts";
import type { Point } from "../units.ts";

/** One shot, as it leaves a step and as it is sent. Its whole flight follows from these numbers. */
export interface Shot extends Point {
  readonly attack: Attack;
  readonly weapon: number;
  /** The shooter's step, which pairs a predicted shot with the server's. */
  readonly step: number;
  readonly aimX: number;
  readonly aimY: number;
}

/** One path for each pellet. */
export function shotPaths(grid: Grid, shot: Pick<Shot, "attack" | "x" | "y" | "aimX" | "aimY">): Path[] {
  return shapeOf(shot.attack).paths(shot.attack, grid, shot, { x: shot.aimX, y: shot.aimY });
}
