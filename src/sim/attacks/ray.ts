import { hasClearShot, RAY_RADIUS, sweepToCircle } from "../terrain/collision.ts";
import { headingOf, legToWall, pathOf } from "./path.ts";
import { AT_ONCE, type Basics, basics, type BasicsRow, type Shape } from "./shape.ts";

/** Hitscan: hits at once along a line. */
export interface RayAttack extends Basics {
  readonly shape: "ray";
  readonly pierces: boolean;
}

export function ray(row: BasicsRow & { pierces?: boolean }): RayAttack {
  return { shape: "ray", ...basics(row), pierces: row.pierces ?? false };
}

export const RAY_RULES: Shape<RayAttack> = {
  ...AT_ONCE,
  paths: ({ range }, grid, from, aim) => [pathOf([legToWall(grid, headingOf(from, aim), RAY_RADIUS, range)])],
  touch({ path }, _span, body) {
    let start = 0;
    for (const { x, y, dirX, dirY, length } of path.legs) {
      const fraction = sweepToCircle(x - body.x, y - body.y, dirX * length, dirY * length, body.radius);
      if (fraction !== Infinity) return { distance: start + fraction * length };
      start += length;
    }
    return undefined;
  },
  stopsAtBody: ({ pierces }) => !pierces,
  rewinds: true,
  bots: {
    bestRange: ({ range }) => 0.75 * range,
    flightTicks: () => 0,
    aimAt: (_attack, grid, from, to) => (hasClearShot(grid, from, to) ? to : undefined),
  },
};
