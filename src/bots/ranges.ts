import { type Attack, shapeOf } from "../sim/attacks/index.ts";
import { type Character, hasMagazine } from "../sim/characters.ts";
import { BODY_RADIUS } from "../sim/terrain/collision.ts";
import type { Grid } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";

/* What a bot knows of a weapon follows from its shape and numbers, so it can play any character. */

/** The distance at which to fight. */
export function bestRange(attack: Attack): number {
  return shapeOf(attack).bots.bestRange(attack);
}

/** The furthest that a target's centre can be, and still be hit. */
export function reach(attack: Attack): number {
  return attack.range + BODY_RADIUS;
}

/** Where to point so as to hit `to`, or nothing if walls leave no way. */
export function aimAt(grid: Grid, attack: Attack, from: Point, to: Point): Point | undefined {
  return shapeOf(attack).bots.aimAt(attack, grid, from, to);
}

export function hasLineOfFire(grid: Grid, attack: Attack, from: Point, to: Point): boolean {
  return aimAt(grid, attack, from, to) !== undefined;
}

/** The time that it takes to get one shot back. */
export function refillStepsEach(character: Character): number {
  return character.refillSteps / (hasMagazine(character) ? character.ammo : 1);
}
