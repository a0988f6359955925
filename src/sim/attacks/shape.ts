import type { Grid } from "../terrain/tile-map.ts";
import { type Point, TICKS_PER_SECOND, tiles } from "../units.ts";
import type { Path } from "./path.ts";

/** What every attack has. An attack is plain JSON data, and its `shape` names the rules that it follows. */
export interface Basics {
  /** From the start of this attack until the next may start. */
  readonly gapSteps: number;
  /** Shots for one trigger pull, `BURST_GAP_STEPS` apart. */
  readonly burst: number;
  /** Along its path, from the player's centre. */
  readonly range: number;
  readonly damage: number;
  /** A hit puts the shooter behind the victim. */
  readonly teleports: boolean;
  /** Using it fills the shooter's ammo. */
  readonly refills: boolean;
  /** It breaks the tiles that can be broken within this of where it meets a wall or ends. With 0, none. */
  readonly breakRadius: number;
}

/** One attack on one of its paths. */
export interface Course<A> {
  readonly attack: A;
  readonly path: Path;
}

/** A stretch of a flight, as ages in ticks, which may be fractional. As a shot is fired, both are 0. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A body where it is at the start of a span. It moves by its velocity for each tick of the flight's age. */
export interface Mover extends Point {
  readonly velocityX: number;
  readonly velocityY: number;
  readonly radius: number;
}

export interface Touch {
  /** How far along its path the shot is. */
  readonly distance: number;
  /** 0…1, from the edge of an area to its middle. Bots leave an area by the shallow side. */
  readonly depth?: number;
}

/**
 * The rules of one shape of attack. The server, the prediction, the drawn flights, the aim guide and the bots
 * know a shape through these alone, so they cannot disagree about it.
 */
export interface Shape<A> {
  /** One for each pellet. `aim` is relative to `from`, and is never 0. */
  paths(attack: A, grid: Grid, from: Point, aim: Point): Path[];
  /** The age at which it is over. With 0, it hits at once. */
  lifeTicks(course: Course<A>): number;
  /** How far along its path it is at an age. */
  distanceAt(course: Course<A>, ageTicks: number): number;
  /** Whether it meets a body within a span, and where. */
  touch(course: Course<A>, span: Span, body: Mover, grid: Grid): Touch | undefined;
  /** Whether the first body that it meets ends it. */
  stopsAtBody(attack: A): boolean;
  /** Lag compensation: whether the server looks for its victims where the shooter saw them. See `rewind.ts`. */
  readonly rewinds: boolean;
  /** For one that moves its player along the aim: the units to move in a step since it began, or 0 once it is over. */
  carry?(attack: A, stepsSince: number): number;
  /** For one that may leave a burning patch where it comes down. See `fire.ts`. */
  fire?(attack: A): { readonly radius: number; readonly lastsTicks: number } | undefined;
  readonly bots: Knowhow<A>;
}

/** What bots know of a shape. */
export interface Knowhow<A> {
  /** The distance at which to fight. */
  bestRange(attack: A): number;
  /** How long it takes to reach a body this far along its path. */
  flightTicks(attack: A, distance: number): number;
  /** The point to aim at to hit `to`, as far off as the path is long. Unset if walls leave no way. */
  aimAt(attack: A, grid: Grid, from: Point, to: Point): Point | undefined;
}

/** What is at hand for a shape that hits at once. */
export const AT_ONCE = {
  lifeTicks: (): number => 0,
  distanceAt: ({ path }: Course<unknown>): number => path.length,
} as const;

export const BURST_GAP_STEPS: number = 3;
/** A tick runs at most two steps, so with this gap a weapon fires at most once in each patch. */
const MIN_GAP_STEPS = 2;

/** An attack's numbers as a character gives them, in tiles and seconds. */
export interface BasicsRow {
  perSecond: number;
  rangeTiles: number;
  damage: number;
  burst?: number;
  teleports?: boolean;
  breakTiles?: number;
}

export function basics({
  perSecond,
  rangeTiles,
  damage,
  burst = 1,
  teleports = false,
  breakTiles = 0,
}: BasicsRow): Basics {
  const shortestGap = (burst - 1) * BURST_GAP_STEPS + MIN_GAP_STEPS;
  const gapSteps = Math.max(shortestGap, Math.round(TICKS_PER_SECOND / perSecond));
  return {
    gapSteps,
    burst,
    range: tiles(rangeTiles),
    damage,
    teleports,
    refills: false,
    breakRadius: tiles(breakTiles),
  };
}
