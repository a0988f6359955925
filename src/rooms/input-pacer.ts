import { type Input, sanitizeInput } from "../sim/input.ts";
import { clamp } from "../sim/units.ts";
import { MAX_BANKED_STEPS } from "../wire/protocol.ts";
import { InputState } from "../wire/state.ts";

export interface QueuedInput {
  readonly input: Input;
  readonly queueTarget: number;
  readonly arrivedMs: number;
}

/** The part of Colyseus's input queue that pacing uses. Taking an input acknowledges it. */
export interface InputQueue {
  readonly size: number;
  readonly consumedCount: number;
  next(): QueuedInput | undefined;
}

const MAX_QUEUE_TARGET = 6;
/** An input or two past the target is only jitter, which dropping would turn into a correction. */
const SPARE_INPUTS = 2;
/** Slack is reported for every late input, and for one in this many of the rest. */
const SLACK_SAMPLE_GAP = 3;

/**
 * Colyseus queues a `clone()` of each input as it arrives. Giving it a sanitised plain object instead
 * is several times cheaper than a schema, and is the only moment at which the arrival can be timed.
 */
export const ArrivingInput = class extends InputState {
  override clone(): this {
    const queued: QueuedInput = {
      input: sanitizeInput(this),
      queueTarget: clamp(this.queueTarget || 1, 1, MAX_QUEUE_TARGET),
      arrivedMs: performance.now(),
    };
    return queued as unknown as this;
  }
};

/**
 * Runs one input a tick, and never invents one. A starved player stands still and banks the step.
 * The bank pays for a second input while the queue is deeper than its target. So a hiccup needs no
 * correction, and a flood gains no speed.
 */
export class InputPacer {
  /** How early a recent input arrived for the tick that wanted it. The client steers its clock by this. */
  slackMs: number = 0;
  readonly queue: InputQueue;
  #bank = 0;
  #starvedSinceMs: number | undefined;

  constructor(queue: InputQueue) {
    this.queue = queue;
  }

  /** Adds the inputs for the tick that was due at `tickMs` to `toRun`. Gives how many were dropped. */
  take(toRun: Input[], tickMs: number): number {
    const { queue } = this;
    const first = queue.next();
    if (!first) {
      this.#bank = Math.min(MAX_BANKED_STEPS, this.#bank + 1);
      this.#starvedSinceMs ??= tickMs;
      return 0;
    }
    toRun.push(first.input);
    if (this.#starvedSinceMs !== undefined || queue.consumedCount % SLACK_SAMPLE_GAP === 0) {
      this.slackMs = Math.round((this.#starvedSinceMs ?? tickMs) - first.arrivedMs) | 0;
    }
    this.#starvedSinceMs = undefined;

    const surplus = queue.size - first.queueTarget;
    // What the bank cannot pay for would stay in the queue as lag for good.
    const dropped = surplus - this.#bank > SPARE_INPUTS ? surplus - this.#bank : 0;
    for (let count = 0; count < dropped; count++) queue.next();
    const second = surplus > 0 && this.#bank > 0 ? queue.next() : undefined;
    if (second) {
      this.#bank--;
      toRun.push(second.input);
    }
    return dropped;
  }
}
