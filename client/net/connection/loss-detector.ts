import { LossMeter } from "../../../src/datagrams/loss-meter.ts";
import { TICK_MS } from "../../../src/sim/units.ts";

/** TCP resends a packet a round trip after the next one, so even on a LAN a loss costs about a tick. */
const LATE_MS = 24;
/** A wait this long is a sign of loss by itself. A shorter one may be a busy computer, so it takes a few. */
const SURE_MS = 70;
const SHORT_WAITS = { count: 4, withinMs: 10_000 };
/** A timer that fires this near its time shows that the page was free to receive. */
const PUNCTUAL_MS = 5;
/** How long a pause of the page or of the server goes on making inputs late. */
const PAUSE_MEMORY_MS = 2000;

/** TCP hides a lost packet, but not the wait for it. This finds the waits that neither end's own pauses explain. */
export class LossDetector {
  /** Of the patches. A run of losses counts as one. */
  readonly loss: LossMeter = new LossMeter();
  lastLossMs: number = -Infinity;
  #patch = { serverMs: NaN, arrivedMs: NaN };
  #overdue: ReturnType<typeof setTimeout> | undefined;
  #wasOverdue = false;
  #waitsMs: number[] = [];
  #frameMs = -Infinity;
  #pause = { lastedMs: 0, endMs: -Infinity };

  /** Inputs are made on frames, so a long frame makes them late. */
  onFrame(nowMs: number): void {
    this.#notePause(nowMs - this.#frameMs, nowMs);
    this.#frameMs = nowMs;
  }

  /** `serverMs` is when the server sent it. `inputLateMs` is how late it says that an input came. */
  onPatch(serverMs: number, inputLateMs: number, nowMs: number): void {
    const serverGapMs = serverMs - this.#patch.serverMs;
    const lateMs = this.#wasOverdue ? nowMs - this.#patch.arrivedMs - serverGapMs : 0;
    this.#patch = { serverMs, arrivedMs: nowMs };
    this.#expectPatch(nowMs);
    this.#notePause(serverGapMs - TICK_MS, nowMs);

    this.loss.add(Number(lateMs > LATE_MS));
    if (lateMs > LATE_MS)
      this.#waitsMs = [...this.#waitsMs.filter((atMs) => nowMs - atMs < SHORT_WAITS.withinMs), nowMs];
    const isRepeated = lateMs > LATE_MS && this.#waitsMs.length >= SHORT_WAITS.count;
    const pauseMs = Math.max(this.#pause.lastedMs, nowMs - this.#frameMs);
    if (isRepeated || lateMs > SURE_MS || inputLateMs - pauseMs > SURE_MS - LATE_MS) this.lastLossMs = nowMs;
  }

  stop(): void {
    clearTimeout(this.#overdue);
  }

  #expectPatch(nowMs: number): void {
    this.stop();
    this.#wasOverdue = false;
    this.#overdue = setTimeout(() => {
      this.#wasOverdue = performance.now() - nowMs < TICK_MS + LATE_MS + PUNCTUAL_MS;
    }, TICK_MS + LATE_MS);
  }

  #notePause(lastedMs: number, endMs: number): void {
    const isLongest = lastedMs >= this.#pause.lastedMs || endMs - this.#pause.endMs > PAUSE_MEMORY_MS;
    if (lastedMs > 0 && isLongest) this.#pause = { lastedMs, endMs };
  }
}
