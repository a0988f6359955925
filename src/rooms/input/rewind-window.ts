import { clamp, TICK_MS } from "../../sim/units.ts";
import type { RoundTripMeter } from "./round-trip-meter.ts";

/** Compensation runs out here. A player who is further away has to lead their shots by the rest. */
export const MAX_COMPENSATED_PING_MS: number = 300;
/** What an honest client adds to its round trip: a tick of interpolation, a wait for its next step, and a frame at 30 a second. */
const CLIENT_DELAY_MS = 100;
/** Jitter lengthens the interpolation delay. The cap keeps a client from widening its window by answering erratically. */
const MAX_JITTER_MS = 60;

/** Holds the view ticks that one client claims to those that its connection, as the server measures it, can have shown. */
export class RewindWindow {
  readonly #roundTrip: Pick<RoundTripMeter, "medianMs" | "spreadMs">;
  #hasClaimed = false;

  constructor(roundTrip: Pick<RoundTripMeter, "medianMs" | "spreadMs">) {
    this.#roundTrip = roundTrip;
  }

  /** `arrivedTick` is the fractional tick at which the input arrived. A client that never claims a tick gets no rewind. */
  bound(viewTick: number, arrivedTick: number): number {
    const isClaim = viewTick > 0 && viewTick <= arrivedTick + 1;
    this.#hasClaimed ||= isClaim;
    if (!this.#hasClaimed) return 0;
    const { medianMs, spreadMs } = this.#roundTrip;
    const newest = arrivedTick - Math.min(medianMs, MAX_COMPENSATED_PING_MS) / TICK_MS;
    const oldest = newest - (CLIENT_DELAY_MS + Math.min(spreadMs, MAX_JITTER_MS)) / TICK_MS;
    return clamp(isClaim ? viewTick : newest, oldest, newest);
  }
}
