import { clamp, TICK_MS } from "../../../src/sim/units.ts";
import { MAX_BANKED_STEPS, MAX_QUEUE_TARGET, SLACK_REPORT_GAP } from "../../../src/wire/protocol.ts";
import { DelayEstimator } from "../delay-estimator.ts";

/** About six seconds of slack reports. */
const SAMPLES = 64;
/** The most that one step is stretched or squeezed. Stretched, it still fits in two frames at 60 a second. */
const MAX_STRETCH_MS = 3;
const MAX_SQUEEZE_MS = 6;
/** Steering waits until the server has run exactly one input a tick for this long. */
const STEADY_TICKS = 3;

/** When an input was meant to leave, and when the frame that sent it ran. */
export interface SendTimes {
  readonly dueMs: number;
  readonly sentMs: number;
}

/** Says when to make each input. It steers so that inputs reach the server just in time for their ticks. */
export class InputClock {
  readonly delay: DelayEstimator = new DelayEstimator(SAMPLES);
  roundTripMs: number = 0;
  /** How late for its tick the latest patch says that an input came. It is 0 if the patch says nothing new. */
  lateMs: number = 0;
  #lastDueMs = -Infinity;
  #nextDueMs = -Infinity;
  /** How much later than it should be the next input is due. */
  #errorMs = 0;
  #slackMs: number | undefined;
  #reportTick = 0;
  /** The first tick that the oldest unacknowledged input could have run on. */
  #wantedTick: number | undefined;
  #steadyTicks = 0;

  /** How many inputs this much jitter can leave waiting on the server. */
  get queueTarget(): number {
    const { isKnown, safeMs, slowestMs, spreadMs } = this.delay;
    return isKnown ? clamp(Math.floor((safeMs - slowestMs + spreadMs) / TICK_MS), 1, MAX_QUEUE_TARGET) : 1;
  }

  /** Forgets the steps that fell due while no frames ran, as in a hidden tab. */
  restart(nowMs: number): void {
    this.#nextDueMs = nowMs;
    this.#errorMs = 0;
  }

  /** When the next step was due, if that time has come. Call it until it gives nothing. */
  takeStep(nowMs: number): number | undefined {
    if (nowMs < this.#nextDueMs) return undefined;
    // The server would drop a longer burst.
    this.#lastDueMs = Math.max(this.#nextDueMs, nowMs - MAX_BANKED_STEPS * TICK_MS);
    const nudgeMs = clamp(this.#errorMs, -MAX_STRETCH_MS, MAX_SQUEEZE_MS);
    this.#errorMs -= nudgeMs;
    this.#nextDueMs = this.#lastDueMs + TICK_MS - nudgeMs;
    return this.#lastDueMs;
  }

  /** How far through the latest step the present is, from 0 to 1. */
  fraction(nowMs: number): number {
    return clamp((nowMs - this.#lastDueMs) / (this.#nextDueMs - this.#lastDueMs), 0, 1);
  }

  /** `acknowledged` is the inputs that this patch is the first to acknowledge. The slack is about the oldest of them. */
  onPatch(tick: number, slackMs: number, acknowledged: readonly SendTimes[], nowMs: number): void {
    this.#steadyTicks = acknowledged.length === 1 ? this.#steadyTicks + 1 : 0;
    this.lateMs = 0;
    if (acknowledged.length === 0) return;
    if (slackMs !== (this.#slackMs ?? slackMs)) this.lateMs = Math.max(0, -slackMs);
    // A report that equals the last one changes no field, so it has to be inferred.
    const isReport = slackMs !== this.#slackMs || tick >= this.#reportTick + SLACK_REPORT_GAP;
    if (isReport && this.#wantedTick !== undefined) {
      this.#reportTick = tick;
      const arrivedMs = this.#wantedTick * TICK_MS - slackMs;
      this.delay.add(arrivedMs - acknowledged[0].dueMs);
      const roundTripMs = Math.max(0, nowMs - acknowledged[0].sentMs - (tick * TICK_MS - arrivedMs));
      if (slackMs >= 0) this.roundTripMs += (roundTripMs - this.roundTripMs) / (this.roundTripMs ? 8 : 1);
    }
    this.#slackMs = slackMs;
    this.#wantedTick = tick + 1;
  }

  /** `nextTick` is the server tick on which the next input will run, as things stand. */
  steer(nextTick: number): void {
    const isSteady = this.delay.isKnown && this.#steadyTicks >= STEADY_TICKS;
    this.#errorMs = isSteady ? this.#nextDueMs - (nextTick * TICK_MS - this.delay.safeMs) : 0;
  }
}
