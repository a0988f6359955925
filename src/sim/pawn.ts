import { type Attack, shapeOf } from "./attacks/index.ts";
import { BURST_GAP_STEPS } from "./attacks/shape.ts";
import { type Character, hasMagazine } from "./characters.ts";
import { type Body, moveBody } from "./terrain/collision.ts";
import { FULL_MOVE, type Input } from "./input.ts";
import type { Shot } from "./combat/shot.ts";
import type { ItemFields } from "./items.ts";
import type { Mode } from "./modes/mode.ts";
import type { TileMap } from "./terrain/tile-map.ts";
import { lengthOf, seconds } from "./units.ts";

/** `mode` is whatever a mode puts in the place of the other two, such as a kick. */
export const Weapon = { none: 0, attack: 1, special: 2, mode: 3 } as const;

/**
 * The part of a player that their own inputs decide, and so the part that a client predicts.
 * Timers are the steps at which things began or will end. They change seldom, so they are seldom sent.
 */
export interface PawnState {
  x: number;
  y: number;
  /** The inputs run so far. */
  step: number;
  ammo: number;
  reserve: number;
  /** When the next charge or the reload arrives, or 0 when nothing is on its way. */
  refillStep: number;
  /** Towards the character's `fullCharge`. */
  charge: number;
  /** The `Weapon` of the latest attack, the step on which it began, and its aim. */
  weapon: number;
  attackStep: number;
  faceX: number;
  faceY: number;
}

export interface Pawn extends PawnState, Body {
  /** The seat. */
  readonly id: number;
  team: number;
  character: Character;
}

export type Phase = "waiting" | "countdown" | "playing" | "ended";

/** What a step needs to know of the rest of the world. */
export interface Surroundings {
  readonly map: TileMap;
  readonly mode: Mode;
  readonly tick: number;
  readonly players: readonly Pick<Pawn, "id" | "team" | "x" | "y" | "hp">[];
  readonly items: readonly ItemFields[];
  readonly bodies: readonly Body[];
  readonly phase: Phase;
}

/** With no shots left at all, a magazine's worth reaches the reserve after this long. */
const RESUPPLY_STEPS = seconds(3);

/**
 * One step for one player: movement, fire rate, ammo and reload. The server, the client's first
 * prediction and every replay all call this. A shot leaves as the result, which a replay drops.
 */
export function stepPawn(pawn: Pawn, input: Input, around: Surroundings): Shot | undefined {
  pawn.step++;
  if (pawn.hp <= 0 || around.phase === "countdown") return undefined;
  move(pawn, input, around);
  if (around.phase !== "playing") return undefined;
  finishRefill(pawn);
  if (!around.mode.predicted?.act(pawn, input, around)) pullTrigger(pawn, input);
  startRefill(pawn, input.reload);
  return dueShot(pawn);
}

export function attackOf(character: Character, weapon: number): Attack {
  return weapon === Weapon.special ? character.special : character.attack;
}

export function isReloading(pawn: Pawn): boolean {
  return hasMagazine(pawn.character) && pawn.refillStep !== 0;
}

/** How long the refill that is under way takes in all. */
export function refillSteps({ character, ammo, reserve }: Pawn): number {
  return hasMagazine(character) && ammo + reserve === 0 ? RESUPPLY_STEPS : character.refillSteps;
}

function latestAttack(pawn: Pawn): Attack | undefined {
  return pawn.weapon === Weapon.none || pawn.weapon === Weapon.mode
    ? undefined
    : attackOf(pawn.character, pawn.weapon);
}

function move(pawn: Pawn, input: Input, around: Surroundings): void {
  const attack = latestAttack(pawn);
  const carried = attack && shapeOf(attack).carry?.(attack, pawn.step - pawn.attackStep);
  if (carried) {
    travel(pawn, pawn.faceX, pawn.faceY, carried, 1, around);
  } else if (input.moveX !== 0 || input.moveY !== 0) {
    travel(pawn, input.moveX, input.moveY, pawn.character.speed, FULL_MOVE, around);
  }
}

/** A vector of `fullLength` or longer gives full speed. Rounding towards zero is the same in every direction. */
function travel(
  pawn: Pawn,
  x: number,
  y: number,
  speed: number,
  fullLength: number,
  around: Surroundings,
): void {
  const length = Math.max(fullLength, lengthOf(x, y));
  moveBody(pawn, ((x * speed) / length) | 0, ((y * speed) / length) | 0, around.map, around.bodies);
}

function pullTrigger(pawn: Pawn, input: Input): void {
  // The special cuts in on an attack, so that a press in the heat of a fight is never lost.
  // It then waits out at least the attack's gap, or a quick special would be a way to fire sooner.
  const latest = latestAttack(pawn);
  const gapSteps = latest ? Math.max(latest.gapSteps, pawn.character.attack.gapSteps) : 0;
  const rested = pawn.step - pawn.attackStep >= gapSteps;
  if (
    input.special &&
    pawn.charge >= pawn.character.fullCharge &&
    (rested || pawn.weapon !== Weapon.special)
  ) {
    pawn.charge = 0;
    beginAttack(pawn, Weapon.special, input);
  } else if (input.fire && rested && pawn.ammo > 0 && !isReloading(pawn)) {
    pawn.ammo--;
    beginAttack(pawn, Weapon.attack, input);
  }
}

export function beginAttack(pawn: Pawn, weapon: number, input: Input): void {
  pawn.weapon = weapon;
  pawn.attackStep = pawn.step;
  // An aim at the player's own feet has no direction, so they keep the way they were facing.
  if (input.aimX !== 0 || input.aimY !== 0) {
    pawn.faceX = input.aimX;
    pawn.faceY = input.aimY;
  }
  if (attackOf(pawn.character, weapon).refills) {
    pawn.ammo = pawn.character.ammo;
    pawn.refillStep = 0;
  }
}

function startRefill(pawn: Pawn, asked: boolean): void {
  if (pawn.refillStep !== 0 || pawn.ammo >= pawn.character.ammo) return;
  if (!hasMagazine(pawn.character) || pawn.ammo === 0 || (asked && pawn.reserve > 0))
    pawn.refillStep = pawn.step + refillSteps(pawn);
}

function finishRefill(pawn: Pawn): void {
  if (pawn.refillStep === 0 || pawn.step < pawn.refillStep) return;
  pawn.refillStep = 0;
  if (!hasMagazine(pawn.character)) {
    pawn.ammo++;
  } else if (pawn.reserve === 0) {
    pawn.reserve = pawn.character.ammo;
  } else {
    const loaded = Math.min(pawn.reserve, pawn.character.ammo - pawn.ammo);
    pawn.ammo += loaded;
    pawn.reserve -= loaded;
  }
}

/** The shots of a burst leave from wherever the player has got to, along the aim that it began with. */
function dueShot(pawn: Pawn): Shot | undefined {
  const attack = latestAttack(pawn);
  const since = pawn.step - pawn.attackStep;
  if (!attack || since >= attack.burst * BURST_GAP_STEPS || since % BURST_GAP_STEPS !== 0) return undefined;
  return {
    attack,
    weapon: pawn.weapon,
    step: pawn.step,
    x: pawn.x,
    y: pawn.y,
    aimX: pawn.faceX,
    aimY: pawn.faceY,
  };
}
