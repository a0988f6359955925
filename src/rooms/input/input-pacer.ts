import type { Input } from "../../sim/input.ts";
import { clamp } from "../../sim/units.ts";
import { MAX_BANKED_STEPS, MAX_QUEUE_TARGET, SLACK_REPORT_GAP } from "../../wire/protocol.ts";
import type { InputQueue } from "../../colyseus/connection/input-queue.ts";

type Queue = Pick<InputQueue, "size" | "ackSeq" | "next">;

/** An input or two past the target is only jitter, which dropping would turn into a correction. */
const SPARE_INPUTS = 2;

/**
 * Runs one input a tick, and never invents one. A starved player stands still and banks the step.
 * The bank pays for a second input while the queue is deeper than its target. So a hiccup needs no
 * correction, and a flood gains no speed.
 */
export class InputPacer {
  /** How early a recent input arrived for the tick that wanted it. The client steers its clock by this. */
  slackMs: number = 0;
  /** How long the latest tick's first input had been in the queue. */
  waitedMs: number = 0;
  readonly queue: Queue;
  #bank = 0;
  #starvedSinceMs: number | undefined;

  constructor(queue: Queue) {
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
    this.waitedMs = tickMs - first.arrivedMs;
    if (this.#starvedSinceMs !== undefined || queue.ackSeq % SLACK_REPORT_GAP === 0) {
      this.slackMs = Math.round((this.#starvedSinceMs ?? tickMs) - first.arrivedMs) | 0;
    }
    this.#starvedSinceMs = undefined;

    const surplus = queue.size - clamp(first.queueTarget, 1, MAX_QUEUE_TARGET);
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
