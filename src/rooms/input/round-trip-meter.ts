import { randomInt } from "node:crypto";
import { seconds } from "../../sim/units.ts";

const SAMPLES = 7;
/** A ping costs as much as a patch, so a steady link gets few. */
const STEADY_GAP_TICKS = seconds(2);
/** An answer this far from the median may mean that the link has changed, so the next ping goes at once. */
const SURPRISE_MS = 60;

/** Measures a connection's round trip on the server's clock. Each ping holds a random number, so none can be answered early. */
export class RoundTripMeter {
  /** The median of the recent pings, and the gap between the slowest and the fastest. */
  medianMs: number = 0;
  spreadMs: number = 0;
  readonly #samples: number[] = [];
  #unanswered: { nonce: number; sentMs: number } | undefined;
  #ticksToWait = 0;

  /** Call it once a tick. Gives a number to send as a ping, if one is due. */
  nextPing(): number | undefined {
    if (this.#unanswered || this.#ticksToWait-- > 0) return undefined;
    this.#unanswered = { nonce: randomInt(2 ** 31), sentMs: performance.now() };
    return this.#unanswered.nonce;
  }

  onPong(nonce: unknown): void {
    const ping = this.#unanswered;
    if (!ping || nonce !== ping.nonce) return;
    const samples = this.#samples;
    const sampleMs = performance.now() - ping.sentMs;
    if (samples.push(sampleMs) > SAMPLES) samples.shift();
    const sorted = samples.toSorted((a, b) => a - b);
    this.medianMs = sorted[sorted.length >> 1];
    this.spreadMs = sorted[sorted.length - 1] - sorted[0];
    const isSteady = samples.length === SAMPLES && Math.abs(sampleMs - this.medianMs) < SURPRISE_MS;
    this.#ticksToWait = isSteady ? STEADY_GAP_TICKS : 0;
    this.#unanswered = undefined;
  }
}
