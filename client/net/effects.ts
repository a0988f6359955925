import { TICK_MS } from "../../src/sim/units.ts";
import type { Effect } from "./frame.ts";

/** An effect that no frame took within this time is dropped, so that a tab that was hidden does not replay the past. */
const STALE_TICKS = 1000 / TICK_MS;

/** Effects on their way to the screen. Those of other players wait until the others' time reaches them. */
export class EffectQueue {
  #waiting: { effect: Effect; showTick: number; knownTick: number }[] = [];
  #latestTick = 0;

  now(effect: Effect): void {
    this.at(-Infinity, effect);
  }

  at(showTick: number, effect: Effect): void {
    this.#waiting.push({ effect, showTick, knownTick: this.#latestTick });
  }

  onPatch(tick: number): void {
    this.#latestTick = tick;
    while (this.#waiting.length > 0 && this.#waiting[0].knownTick < tick - STALE_TICKS) this.#waiting.shift();
  }

  clear(): void {
    this.#waiting = [];
  }

  take(viewTick: number): Effect[] {
    const due = this.#waiting.filter(({ showTick }) => showTick <= viewTick);
    if (due.length > 0) this.#waiting = this.#waiting.filter(({ showTick }) => showTick > viewTick);
    return due.map(({ effect }) => effect);
  }
}
