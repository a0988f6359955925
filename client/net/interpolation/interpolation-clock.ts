import { clamp, TICK_MS } from "../../../src/sim/units.ts";
import { DelayEstimator } from "../delay-estimator.ts";

/** About four seconds of patches. */
const SAMPLES = 128;
/** How much slower or faster than life others may move while the delay changes. Running dry is worse than lag. */
const MAX_SLOWING = 0.25;
const MAX_HURRYING = 0.1;
/** Further off than this, easing would take seconds. */
const SNAP_MS = 300;

/** The others' time: the fractional server tick at which other players are drawn. It trails the patches by just enough. */
export class InterpolationClock {
  readonly delay: DelayEstimator = new DelayEstimator(SAMPLES);
  tick: number = 0;
  /** The local time at which tick 0 would have been drawn. */
  #offsetMs = -Infinity;
  #latestTick = 0;
  /** How far the latest frame fell short of its time, for want of a patch. */
  #starvedMs = 0;

  /** Behind the mean arrival of patches. */
  get delayMs(): number {
    return this.#offsetMs - this.delay.meanMs;
  }

  onPatch(tick: number, nowMs: number): void {
    this.#latestTick = tick;
    this.delay.add(nowMs - tick * TICK_MS);
  }

  /** Drawing between two ticks needs the later one in hand, however slowly it came. */
  wantedOffsetMs(): number {
    return this.delay.safeMs + TICK_MS;
  }

  advance(nowMs: number, frameMs: number): void {
    const wantedMs = this.wantedOffsetMs();
    const errorMs = wantedMs - this.#offsetMs;
    // Others have already stood still for that long. Making it up only to slow down again would add a jump.
    const mostSlowingMs = MAX_SLOWING * frameMs + this.#starvedMs;
    if (Math.abs(errorMs) > SNAP_MS) this.#offsetMs = wantedMs;
    else this.#offsetMs += clamp(errorMs, -MAX_HURRYING * frameMs, mostSlowingMs);
    // With nothing newer to go on, others stand still: a guess would overshoot at every turn.
    this.tick = clamp((nowMs - this.#offsetMs) / TICK_MS, this.tick, this.#latestTick);
    this.#starvedMs = Math.max(0, nowMs - this.#offsetMs - this.tick * TICK_MS);
  }
}
