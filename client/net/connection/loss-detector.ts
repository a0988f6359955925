import { LossMeter } from "../../../src/datagrams/loss-meter.ts";
import { TICK_MS } from "../../../src/sim/units.ts";

/** TCP resends a packet a round trip after the next one, so a loss costs more than a tick. */
const LOSS_MS = TICK_MS + 5;
/** How long a pause of the page or of the server goes on making packets look late. */
const PAUSE_MEMORY_MS = 2000;

/** TCP hides a lost packet, but not the wait for it. This finds waits that neither end's own pauses explain. */
export class LossDetector {
  /** Of the patches. A run of losses counts as one. */
  readonly loss: LossMeter = new LossMeter();
  lastLossMs: number = -Infinity;
  #frameMs = -Infinity;
  #patch = { serverMs: NaN, transitMs: NaN };
  #pause = { lastedMs: 0, endMs: -Infinity };

  /** A packet that comes while the page draws has to wait for it. */
  onFrame(nowMs: number): void {
    this.#notePause(nowMs - this.#frameMs, nowMs);
    this.#frameMs = nowMs;
  }

  /** `serverMs` is when the server sent it. `inputLateMs` is how late it says that an input came. */
  onPatch(serverMs: number, inputLateMs: number, nowMs: number): void {
    const before = this.#patch;
    this.#patch = { serverMs, transitMs: nowMs - serverMs };
    this.#notePause(serverMs - before.serverMs - TICK_MS, nowMs);
    const allowedMs = LOSS_MS + Math.max(this.#pause.lastedMs, nowMs - this.#frameMs);
    const wasLost = this.#patch.transitMs - before.transitMs > allowedMs;
    this.loss.add(Number(wasLost));
    if (wasLost || inputLateMs > allowedMs) this.lastLossMs = nowMs;
  }

  #notePause(lastedMs: number, endMs: number): void {
    const isLongest = lastedMs >= this.#pause.lastedMs || endMs - this.#pause.endMs > PAUSE_MEMORY_MS;
    if (lastedMs > 0 && isLongest) this.#pause = { lastedMs, endMs };
  }
}
