import { lerp, type Point, TICK_MS } from "../units.ts";

/** Enough for the widest `RewindWindow`, and for an input's wait in the queue. */
export const MAX_REWIND_TICKS: number = 540 / TICK_MS;
const KEPT_TICKS = MAX_REWIND_TICKS + 2;

/** Where a body stood at the end of each recent tick. */
export class PositionHistory {
  readonly #x = new Int32Array(KEPT_TICKS);
  readonly #y = new Int32Array(KEPT_TICKS);
  #firstTick = 0;
  #lastTick = 0;

  constructor(tick: number, start: Point) {
    this.restart(tick, start);
  }

  /** After a spawn or a teleport, nothing earlier can be looked up. */
  restart(tick: number, point: Point): void {
    this.#firstTick = tick;
    this.record(tick, point);
  }

  record(tick: number, point: Point): void {
    this.#lastTick = tick;
    this.#x[tick % KEPT_TICKS] = point.x;
    this.#y[tick % KEPT_TICKS] = point.y;
  }

  /** Between two ticks it blends them, just as a client draws them. */
  at(tick: number): Point {
    const held = Math.min(this.#lastTick, Math.max(this.#firstTick, tick));
    const before = Math.floor(held) % KEPT_TICKS;
    const after = Math.ceil(held) % KEPT_TICKS;
    const fraction = held - Math.floor(held);
    return {
      x: lerp(this.#x[before], this.#x[after], fraction),
      y: lerp(this.#y[before], this.#y[after], fraction),
    };
  }
}
