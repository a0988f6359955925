import { seconds } from "../sim/units.ts";
import type { Skill } from "../wire/protocol.ts";

/** How far a bot falls short of a perfect player. Every skill plays by the same tactics. */
export interface Talent {
  /** From seeing a target, a turn or a shot, until acting on it. */
  readonly reactionTicks: number;
  /** The most that a shot strays, for each unit forward. */
  readonly aimError: number;
  /** How much of the right lead a shot gets, on average. */
  readonly lead: number;
  /** The mean wait between attacks on top of the weapon's own, as a share of the time to refill a shot. */
  readonly pause: number;
  /** The share of a fight spent sidestepping, and the share spent watching for shots to dodge. */
  readonly strafing: number;
  readonly dodging: number;
  /** The share of full health below which it looks for cover. */
  readonly caution: number;
}

export const TALENTS: Readonly<Record<Skill, Talent>> = {
  easy: {
    reactionTicks: seconds(0.6),
    aimError: 0.23,
    lead: 0.3,
    pause: 1,
    strafing: 0.4,
    dodging: 0.1,
    caution: 0.15,
  },
  normal: {
    reactionTicks: seconds(0.42),
    aimError: 0.18,
    lead: 0.7,
    pause: 0.5,
    strafing: 0.75,
    dodging: 0.45,
    caution: 0.3,
  },
  hard: {
    reactionTicks: seconds(0.27),
    aimError: 0.16,
    lead: 1,
    pause: 0.05,
    strafing: 1,
    dodging: 0.6,
    caution: 0.35,
  },
};
