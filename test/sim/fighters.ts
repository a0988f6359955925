import type { Attack } from "../../src/sim/attacks/index.ts";
import { dash } from "../../src/sim/attacks/dash.ts";
import { lob } from "../../src/sim/attacks/lob.ts";
import { projectile } from "../../src/sim/attacks/projectile.ts";
import { ray } from "../../src/sim/attacks/ray.ts";
import { swing } from "../../src/sim/attacks/swing.ts";
import type { Character } from "../../src/sim/characters.ts";

/*
 * Weapons for tests, so that tuning the real ones breaks nothing. A tile is 512 units and a tick 30 ms:
 * a bullet flies 169 units a tick, 2 shots a second is a gap of 17 steps, and a body's radius is 215.
 */
const BASICS = { perSecond: 2, rangeTiles: 8, damage: 10 };
export const BULLET = projectile(BASICS);
export const BURST = projectile({ ...BASICS, burst: 3 });
export const FAN = projectile({ ...BASICS, pellets: 3, spread: 0.5, radiusTiles: 0.16 });
export const DART = projectile({ ...BASICS, teleports: true });
export const RAY = ray(BASICS);
export const PIERCING_RAY = ray({ ...BASICS, pierces: true });
export const BOMB = lob({ ...BASICS, flightSeconds: 0.6, radiusTiles: 1 });
export const FIRE = lob({ ...BASICS, flightSeconds: 0.6, radiusTiles: 1, burnSeconds: 2 });
export const SWING = swing({ ...BASICS, rangeTiles: 2, arcCosine: 0.5 });
export const DASH = dash({ rangeTiles: 4 });
export const KILLING_RAY = ray({ ...BASICS, rangeTiles: 30, damage: 1000, pierces: true });

export function fighter(attack: Attack = BULLET, changes: Partial<Character> = {}): Character {
  return {
    id: "fighter",
    title: "Fighter",
    attackBlurb: "",
    specialBlurb: "",
    hp: 100,
    speed: 46,
    ammo: 3,
    reserve: 0,
    refillSteps: 50,
    attack,
    special: attack,
    fullCharge: 30,
    ...changes,
  };
}

/** Every shape, both kinds of ammo, and specials that are always charged. */
export const EVERY_SHAPE: Character[] = [
  fighter(BURST, { special: DASH, fullCharge: 0 }),
  fighter(RAY, { special: PIERCING_RAY, reserve: 6 }),
  fighter(FAN, { special: DASH, fullCharge: 0 }),
  fighter(BOMB, { special: FIRE }),
  fighter(SWING, { special: DART, fullCharge: 0, speed: 55 }),
  fighter(DART, { special: DART, fullCharge: 0 }),
];

export const FIRE_RIGHT = { fire: true, aimX: 512 };
export const FIRE_LEFT = { fire: true, aimX: -512 };
