import { TICK_MS } from "../../src/sim/units.ts";

/** A packet this much slower than the one before it was held up by a stall, not by jitter. */
const STALL_MS = 100;
/** A backlog comes in spurts. Once this many packets in a row bring it no nearer its end, the link itself has slowed. */
const PATIENCE = 3;

/**
 * Recent transit times in one direction. Each is the receiver's clock less the sender's, so it includes
 * the unknown gap between the two clocks. That does no harm: the same gap is in every use of it.
 */
export class DelayEstimator {
  meanMs: number = 0;
  /** Between the slowest and the fastest. */
  spreadMs: number = 0;
  slowestMs: number = 0;
  readonly #samples: number[] = [];
  readonly #capacity: number;
  #previousMs = -Infinity;
  /** While a backlog is arriving: its freshest packet so far, and how many more may fail to beat that. */
  #backlogMs = 0;
  #patience = 0;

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
    const samples = this.#samples;
    if (this.#isBacklog(sampleMs)) {
      if (samples.length > 1) return;
      // A page that is busy as it joins starts with a backlog. Each packet stands in until a fresher one comes.
      samples.length = 0;
    }
    if (samples.push(sampleMs) > this.#capacity) samples.shift();
    this.slowestMs = Math.max(...samples);
    this.spreadMs = this.slowestMs - Math.min(...samples);
    this.meanMs = samples.reduce((sum, sample) => sum + sample) / samples.length;
  }

  /**
   * What a stall held back arrives all at once, each packet having waited a tick less than the last.
   * Counting that backlog would double the delay for seconds, to guard against something that is over.
   */
  #isBacklog(sampleMs: number): boolean {
    const isStall = sampleMs - this.#previousMs > STALL_MS;
    const isClearing = this.#patience > 0 && sampleMs < this.#backlogMs - TICK_MS / 2;
    const isCleared = this.#samples.length > 1 && sampleMs <= this.slowestMs;
    this.#previousMs = sampleMs;
    if (isStall || isClearing) this.#backlogMs = sampleMs;
    if (isCleared) this.#patience = 0;
    else this.#patience = isStall || isClearing ? PATIENCE : Math.max(0, this.#patience - 1);
    return this.#patience > 0;
  }
}
