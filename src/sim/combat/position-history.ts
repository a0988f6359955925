import { lerp, type Point, TICK_MS } from "../units.ts";

/** Enough for the widest `RewindWindow`, and for an input's wait in the queue. */
export const MAX_REWIND_TICKS: number = 540 / TICK_MS;
const KEPT_TICKS = MAX_REWIND_TICKS + 2;

const slotOf = (tick: number): number => 2 * (tick % KEPT_TICKS);

/** Where a body stood at the end of each recent tick. */
export class PositionHistory {
  /** An x and a y for each tick. */
  readonly #points = new Int32Array(2 * KEPT_TICKS);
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
    this.#points[slotOf(tick)] = point.x;
    this.#points[slotOf(tick) + 1] = point.y;
  }

  /** Between two ticks it blends them, just as a client draws them. */
  at(tick: number): Point {
    const held = Math.min(this.#lastTick, Math.max(this.#firstTick, tick));
    const before = slotOf(Math.floor(held));
    const after = slotOf(Math.ceil(held));
    const fraction = held - Math.floor(held);
    return {
      x: lerp(this.#points[before], this.#points[after], fraction),
      y: lerp(this.#points[before + 1], this.#points[after + 1], fraction),
    };
  }
}
