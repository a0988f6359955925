import { clamp } from "./units.ts";

/** What one player does in one step. People and bots have no other way to act. */
export interface Input {
  /** −127…127. Longer vectors are shortened, so a diagonal is no faster. */
  moveX: number;
  moveY: number;
  /** The aim point relative to the player, in units. */
  aimX: number;
  aimY: number;
  fire: boolean;
  reload: boolean;
  special: boolean;
  /** The fractional tick at which other players were on screen, or 0 for no rewind. */
  viewTick: number;
}

export const FULL_MOVE: number = 127;
const MAX_AIM = 32_767;

export function idleInput(): Input {
  return { moveX: 0, moveY: 0, aimX: 0, aimY: 0, fire: false, reload: false, special: false, viewTick: 0 };
}

/** A copy that the rules can trust, whatever came in. Anything unset or not a number means "nothing". */
export function sanitizeInput(raw: Partial<Record<keyof Input, unknown>>): Input {
  return {
    moveX: wholeNumber(raw.moveX, FULL_MOVE),
    moveY: wholeNumber(raw.moveY, FULL_MOVE),
    aimX: wholeNumber(raw.aimX, MAX_AIM),
    aimY: wholeNumber(raw.aimY, MAX_AIM),
    fire: raw.fire === true,
    reload: raw.reload === true,
    special: raw.special === true,
    viewTick: finite(raw.viewTick),
  };
}

function finite(value: unknown): number {
  return typeof value === "number" && Number.isFinite(value) ? value : 0;
}

function wholeNumber(value: unknown, limit: number): number {
  return Math.round(clamp(finite(value), -limit, limit)) | 0;
}
