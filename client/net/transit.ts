import { TICK_MS } from "../../src/sim/units.ts";

/** A packet this much slower than the one before it was held up by a stall, not by jitter. */
const STALL_MS = 100;

/**
 * Recent transit times in one direction. Each is the receiver's clock less the sender's, so it includes
 * the unknown gap between the two clocks. That does no harm: the same gap is in every use of it.
 */
export class Transit {
  meanMs: number = 0;
  /** Between the slowest and the fastest. */
  spreadMs: number = 0;
  slowestMs: number = 0;
  readonly #samples: number[] = [];
  readonly #capacity: number;
  #previousMs = Infinity;
  #inBurst = false;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get isKnown(): boolean {
    return this.#samples.length > 0;
  }

  /** The time to allow. The next packet can be slower than any so far, the more so when they vary much or are few. */
  get safeMs(): number {
    return this.slowestMs + 3 + this.spreadMs / 8 + TICK_MS / this.#samples.length;
  }

  add(sampleMs: number): void {
    // What a stall held back arrives all at once, each packet having waited a tick less than the last.
    // Counting that burst would double the delay for seconds, to guard against something that is over.
    const riseMs = sampleMs - this.#previousMs;
    this.#previousMs = sampleMs;
    this.#inBurst =
      sampleMs > this.slowestMs && (riseMs > STALL_MS || (this.#inBurst && riseMs < -TICK_MS / 2));
    if (this.#inBurst) return;

    const samples = this.#samples;
    if (samples.push(sampleMs) > this.#capacity) samples.shift();
    this.slowestMs = Math.max(...samples);
    this.spreadMs = this.slowestMs - Math.min(...samples);
    this.meanMs = samples.reduce((sum, sample) => sum + sample) / samples.length;
  }
}
