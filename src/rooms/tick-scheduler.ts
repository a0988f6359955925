import { TICK_MS } from "../sim/units.ts";

/** Further behind than this, the lost time is let go rather than raced through. */
const MAX_CATCH_UP_MS = 10 * TICK_MS;
/** Rooms take turns in this many slots, so that their ticks do not all queue behind each other. */
const SLOTS = 10;
let roomsStarted = 0;

/**
 * Keeps a room's ticks on a fixed grid of the monotonic clock. A plain interval adds each delay to
 * all the ticks after it, and so runs up to 2% slow. So the room re-arms its interval
 * whenever the wait for the next deadline is not the same as the last.
 */
export class TickScheduler {
  /** When the present tick was due. */
  dueMs: number;

  constructor(nowMs: number) {
    // A stride of 3 spreads even a few rooms far apart.
    const slotMs = ((roomsStarted++ * 3) % SLOTS) * (TICK_MS / SLOTS);
    this.dueMs = Math.floor((nowMs - slotMs) / TICK_MS) * TICK_MS + slotMs;
  }

  /** Moves on to the tick that is starting, and gives how late it is. */
  beat(nowMs: number): number {
    this.dueMs += TICK_MS;
    const latenessMs = nowMs - this.dueMs;
    if (latenessMs > MAX_CATCH_UP_MS) this.dueMs += Math.floor(latenessMs / TICK_MS) * TICK_MS;
    return Math.max(0, latenessMs);
  }

  untilNextMs(nowMs: number): number {
    return Math.max(1, Math.ceil(this.dueMs + TICK_MS - nowMs));
  }
}
