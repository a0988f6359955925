import { hasClearShot, RAY_RADIUS } from "../terrain/collision.ts";
import { lengthOf } from "../units.ts";
import { headingOf, legToWall, pathOf } from "./path.ts";
import { AT_ONCE, type Basics, basics, type BasicsRow, type Shape } from "./shape.ts";

/** Hits everyone in an arc at once. Its path is the middle of the arc. */
export interface SwingAttack extends Basics {
  readonly shape: "swing";
  /** The cosine of half the arc. */
  readonly arcCosine: number;
}

export function swing(row: BasicsRow & { arcCosine: number }): SwingAttack {
  return { shape: "swing", ...basics(row), arcCosine: row.arcCosine };
}

export const SWING_RULES: Shape<SwingAttack> = {
  ...AT_ONCE,
  paths: ({ range }, grid, from, aim) => [pathOf([legToWall(grid, headingOf(from, aim), RAY_RADIUS, range)])],
  touch({ attack, path }, _span, body, grid) {
    const [start] = path.legs;
    const dx = body.x - start.x;
    const dy = body.y - start.y;
    const distance = lengthOf(dx, dy);
    const inArc = dx * start.dirX + dy * start.dirY >= attack.arcCosine * distance;
    const isHit = distance < attack.range + body.radius && inArc && hasClearShot(grid, start, body);
    return isHit ? { distance: Math.min(distance, path.length) } : undefined;
  },
  stopsAtBody: () => false,
  rewinds: true,
  bots: {
    bestRange: ({ range }) => 0.6 * range,
    flightTicks: () => 0,
    aimAt: (_attack, grid, from, to) => (hasClearShot(grid, from, to) ? to : undefined),
  },
};
