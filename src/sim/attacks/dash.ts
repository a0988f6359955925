import { BODY_RADIUS, hasClearShot } from "../terrain/collision.ts";
import { tiles, tilesPerSecond } from "../units.ts";
import { headingOf, legToWall, pathOf } from "./path.ts";
import { AT_ONCE, type Basics, type Shape } from "./shape.ts";

/** Carries the player along, and refills their ammo. */
export interface DashAttack extends Basics {
  readonly shape: "dash";
  readonly speed: number;
  readonly steps: number;
}

/** Less than a player's radius for each step, so a dash cannot pass a corner. */
const DASH_SPEED = tilesPerSecond(12);

export function dash(row: { rangeTiles: number; breakTiles?: number }): DashAttack {
  const steps = Math.round(tiles(row.rangeTiles) / DASH_SPEED);
  return {
    shape: "dash",
    gapSteps: steps + 1,
    burst: 1,
    range: steps * DASH_SPEED,
    damage: 0,
    teleports: false,
    refills: true,
    breakRadius: tiles(row.breakTiles ?? 0),
    speed: DASH_SPEED,
    steps,
  };
}

export const DASH_RULES: Shape<DashAttack> = {
  ...AT_ONCE,
  paths: ({ range }, grid, from, aim) => [
    pathOf([legToWall(grid, headingOf(from, aim), BODY_RADIUS, range)]),
  ],
  touch: () => undefined,
  stopsAtBody: () => false,
  rewinds: false,
  carry: ({ speed, steps }, stepsSince) => (stepsSince <= steps ? speed : 0),
  bots: {
    bestRange: ({ range }) => range,
    flightTicks: () => 0,
    aimAt: (_attack, grid, from, to) => (hasClearShot(grid, from, to, BODY_RADIUS) ? to : undefined),
  },
};
