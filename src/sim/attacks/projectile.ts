import { BODY_RADIUS, hasClearShot, RAY_RADIUS, sweepToCircle } from "../terrain/collision.ts";
import { clamp, tiles, tilesPerSecond } from "../units.ts";
import { headingOf, legToWall, MUZZLE_UNITS, pathOf } from "./path.ts";
import { type Basics, basics, type BasicsRow, type Course, type Shape } from "./shape.ts";

/** The numbers of anything that flies along its path at a steady speed. */
export interface Bullet extends Basics {
  readonly speed: number;
  readonly radius: number;
  readonly pellets: number;
  /** How far the outer pellets drift sideways for each unit forward. */
  readonly spread: number;
}

/** Flies straight, and stops at the first wall or enemy. */
export interface ProjectileAttack extends Bullet {
  readonly shape: "projectile";
}

export interface BulletRow extends BasicsRow {
  tilesPerSecond?: number;
  radiusTiles?: number;
  pellets?: number;
  spread?: number;
}

export function projectile(row: BulletRow): ProjectileAttack {
  return {
    shape: "projectile",
    ...basics(row),
    speed: tilesPerSecond(row.tilesPerSecond ?? 11),
    // Any thinner could slip through a diagonal join. Any wider would start inside a wall that its shooter touches.
    radius: clamp(tiles(row.radiusTiles ?? 0.25), RAY_RADIUS, BODY_RADIUS),
    pellets: row.pellets ?? 1,
    spread: row.spread ?? 0,
  };
}

function distanceAt({ attack, path }: Course<Bullet>, ageTicks: number): number {
  return Math.min(path.length, MUZZLE_UNITS + attack.speed * ageTicks);
}

/** All but `paths` hold for a path that bends, so another shape can build on them. */
export const BULLET_RULES: Shape<Bullet> = {
  paths: ({ pellets, spread, radius, range }, grid, from, aim) =>
    Array.from({ length: pellets }, (_, pellet) => {
      const drift = pellets > 1 ? spread * ((2 * pellet) / (pellets - 1) - 1) : 0;
      const heading = headingOf(from, { x: aim.x - aim.y * drift, y: aim.y + aim.x * drift });
      return pathOf([legToWall(grid, heading, radius, range)]);
    }),
  lifeTicks: ({ attack, path }) => Math.max(0, (path.length - MUZZLE_UNITS) / attack.speed),
  distanceAt,
  /** Sweeps each leg against the body's own move in the same time, so nothing is stepped over. */
  touch(course, span, body) {
    const { speed, radius } = course.attack;
    const from = distanceAt(course, span.from);
    const to = distanceAt(course, span.to);
    let start = 0;
    for (const { x, y, dirX, dirY, length } of course.path.legs) {
      const enters = Math.max(from, start);
      const flown = Math.min(to, start + length) - enters;
      if (flown >= 0) {
        const ticksIn = (enters - from) / speed;
        const fraction = sweepToCircle(
          x + dirX * (enters - start) - body.x - body.velocityX * ticksIn,
          y + dirY * (enters - start) - body.y - body.velocityY * ticksIn,
          (dirX - body.velocityX / speed) * flown,
          (dirY - body.velocityY / speed) * flown,
          radius + body.radius,
        );
        if (fraction !== Infinity) return { distance: enters + flown * fraction };
      }
      start += length;
    }
    return undefined;
  },
  stopsAtBody: () => true,
  rewinds: true,
  bots: {
    // It is easier to dodge the longer it flies, and a fan does best where every pellet lands.
    bestRange: ({ range, radius, spread }) =>
      spread > 0 ? Math.min(range / 2, (BODY_RADIUS + radius) / spread) : 0.6 * range,
    flightTicks: ({ speed }, distance) => Math.max(0, distance - MUZZLE_UNITS - BODY_RADIUS) / speed,
    aimAt: ({ radius }, grid, from, to) => (hasClearShot(grid, from, to, radius) ? to : undefined),
  },
};

export const PROJECTILE_RULES: Shape<ProjectileAttack> = BULLET_RULES;
