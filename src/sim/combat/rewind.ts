import { MAX_REWIND_TICKS } from "./position-history.ts";

/*
 * Lag compensation. A shooter fires at `startTick` while looking at the others as they were at `viewTick`.
 * On the shooter's screen the shot flies at `YOUNG_PACE` until the others' time has caught up with it.
 * The server tests each age against the tick that this screen shows beside it, so the rewind is whole for
 * a shot that hits at once, and eases to nothing over a projectile's first few tiles.
 */

const YOUNG_PACE = 0.5;

export interface Timing {
  readonly startTick: number;
  readonly viewTick: number;
}

/** A view tick that is unset or in the future gets no rewind. Any other is held to the cap. */
export function heldViewTick(viewTick: number, startTick: number): number {
  return viewTick > 0 && viewTick <= startTick ? Math.max(viewTick, startTick - MAX_REWIND_TICKS) : startTick;
}

/** The tick at which the server looks for the victims of a flight of this age. */
export function targetTickAt({ startTick, viewTick }: Timing, ageTicks: number): number {
  return Math.min(startTick + ageTicks, viewTick + ageTicks / YOUNG_PACE);
}

/** The inverse: the age at which a shooter draws their own flight, beside the others as they were at a tick. */
export function ageAtTargetTick({ startTick, viewTick }: Timing, tick: number): number {
  return Math.max(tick - startTick, (tick - viewTick) * YOUNG_PACE);
}
