import { BODY_RADIUS, RAY_RADIUS } from "../terrain/collision.ts";
import { clamp, seconds, TICKS_PER_SECOND, tiles, tilesPerSecond } from "../units.ts";

/** The five shapes that an attack can have. Each builder takes tiles and seconds, and gives units and steps. */
export type Attack = ProjectileAttack | RayAttack | LobAttack | SwingAttack | DashAttack;

interface Basics {
  /** From the start of this attack until the next may start. */
  readonly gapSteps: number;
  /** Shots for one trigger pull, `BURST_GAP_STEPS` apart. */
  readonly burst: number;
  /** From the player's centre. */
  readonly range: number;
  readonly damage: number;
}

/** Flies straight, and stops at the first wall or enemy. */
export interface ProjectileAttack extends Basics {
  readonly shape: "projectile";
  readonly speed: number;
  readonly radius: number;
  readonly pellets: number;
  /** How far the outer pellets drift sideways for each unit forward. */
  readonly spread: number;
  /** A hit puts the shooter behind the victim. */
  readonly teleports: boolean;
}

/** Hits at once, lag-compensated. */
export interface RayAttack extends Basics {
  readonly shape: "ray";
  readonly pierces: boolean;
}

/** Flies over walls to the aim point, and bursts there. */
export interface LobAttack extends Basics {
  readonly shape: "lob";
  readonly flightTicks: number;
  readonly radius: number;
  /** How long it goes on burning, with `damage` every `BURN_GAP_TICKS`. */
  readonly burnTicks: number;
}

/** Hits everyone in an arc at once, lag-compensated. */
export interface SwingAttack extends Basics {
  readonly shape: "swing";
  /** The cosine of half the arc. */
  readonly arcCosine: number;
}

/** Carries the player along, and refills their ammo. */
interface DashAttack extends Basics {
  readonly shape: "dash";
  readonly speed: number;
  readonly steps: number;
}

export const BURST_GAP_STEPS: number = 3;
export const BURN_GAP_TICKS: number = seconds(0.5);
/** A tick runs at most two steps, so with this gap a weapon fires at most once in each patch. */
const MIN_GAP_STEPS = 2;
/** Less than a player's radius for each step, so a dash cannot pass a corner. */
const DASH_SPEED = tilesPerSecond(12);

interface BasicsRow {
  perSecond: number;
  rangeTiles: number;
  damage: number;
  burst?: number;
}

function basics({ perSecond, rangeTiles, damage, burst = 1 }: BasicsRow): Basics {
  const shortestGap = (burst - 1) * BURST_GAP_STEPS + MIN_GAP_STEPS;
  const gapSteps = Math.max(shortestGap, Math.round(TICKS_PER_SECOND / perSecond));
  return { gapSteps, burst, range: tiles(rangeTiles), damage };
}

export function projectile(
  row: BasicsRow & {
    tilesPerSecond?: number;
    radiusTiles?: number;
    pellets?: number;
    spread?: number;
    teleports?: boolean;
  },
): ProjectileAttack {
  return {
    shape: "projectile",
    ...basics(row),
    speed: tilesPerSecond(row.tilesPerSecond ?? 11),
    // Any thinner could slip through a diagonal join. Any wider would start inside a wall that its shooter touches.
    radius: clamp(tiles(row.radiusTiles ?? 0.25), RAY_RADIUS, BODY_RADIUS),
    pellets: row.pellets ?? 1,
    spread: row.spread ?? 0,
    teleports: row.teleports ?? false,
  };
}

export function ray(row: BasicsRow & { pierces?: boolean }): RayAttack {
  return { shape: "ray", ...basics(row), pierces: row.pierces ?? false };
}

export function lob(
  row: BasicsRow & { flightSeconds: number; radiusTiles: number; burnSeconds?: number },
): LobAttack {
  return {
    shape: "lob",
    ...basics(row),
    flightTicks: seconds(row.flightSeconds),
    radius: tiles(row.radiusTiles),
    burnTicks: seconds(row.burnSeconds ?? 0),
  };
}

export function swing(row: BasicsRow & { arcCosine: number }): SwingAttack {
  return { shape: "swing", ...basics(row), arcCosine: row.arcCosine };
}

export function dash(row: { rangeTiles: number }): DashAttack {
  const steps = Math.round(tiles(row.rangeTiles) / DASH_SPEED);
  const range = steps * DASH_SPEED;
  return { shape: "dash", gapSteps: steps + 1, burst: 1, range, damage: 0, speed: DASH_SPEED, steps };
}
