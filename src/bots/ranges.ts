import type { Attack } from "../sim/combat/attacks.ts";
import { type Character, hasMagazine } from "../sim/characters.ts";
import { BODY_RADIUS, hasClearShot } from "../sim/terrain/collision.ts";
import { MUZZLE_UNITS } from "../sim/combat/shot.ts";
import type { Grid } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";

/* What a bot knows of a weapon follows from its shape and numbers, so it can play any character. */

/** The distance at which to fight. */
export function bestRange(attack: Attack): number {
  if (attack.shape === "projectile" && attack.spread > 0)
    return Math.min(attack.range / 2, (BODY_RADIUS + attack.radius) / attack.spread);
  // A ray and a bomb do as well from afar. A projectile is easier to dodge the longer it flies.
  return attack.range * (attack.shape === "ray" || attack.shape === "lob" ? 0.75 : 0.6);
}

/** The furthest that a target's centre can be, and still be hit. */
export function reach(attack: Attack): number {
  return attack.range + BODY_RADIUS;
}

/** Until the middle of a burst has covered a distance. */
export function flightTicks(attack: Attack, distance: number): number {
  if (attack.shape === "lob") return attack.flightTicks;
  if (attack.shape !== "projectile") return 0;
  return Math.max(0, distance - MUZZLE_UNITS - BODY_RADIUS) / attack.speed;
}

/** Whether walls leave this attack a way through, at any range. */
export function hasLineOfFire(grid: Grid, attack: Attack, from: Point, to: Point): boolean {
  if (attack.shape === "lob") return true;
  return hasClearShot(grid, from, to, attack.shape === "projectile" ? attack.radius : undefined);
}

/** The time that it takes to get one shot back. */
export function refillStepsEach(character: Character): number {
  return character.refillSteps / (hasMagazine(character) ? character.ammo : 1);
}
