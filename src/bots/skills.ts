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
  /** The mean wait between attacks, on top of the weapon's own. */
  readonly pauseTicks: number;
  /** The share of a fight spent sidestepping, and the share spent watching for shots to dodge. */
  readonly strafing: number;
  readonly dodging: number;
  /** The share of full health below which it looks for cover. */
  readonly caution: number;
}

export const TALENTS: Readonly<Record<Skill, Talent>> = {
  easy: {
    reactionTicks: seconds(0.7),
    aimError: 0.3,
    lead: 0.3,
    pauseTicks: seconds(0.9),
    strafing: 0.4,
    dodging: 0.1,
    caution: 0.15,
  },
  normal: {
    reactionTicks: seconds(0.42),
    aimError: 0.19,
    lead: 0.7,
    pauseTicks: seconds(0.4),
    strafing: 0.75,
    dodging: 0.4,
    caution: 0.3,
  },
  hard: {
    reactionTicks: seconds(0.21),
    aimError: 0.08,
    lead: 1,
    pauseTicks: 0,
    strafing: 1,
    dodging: 0.9,
    caution: 0.35,
  },
};
