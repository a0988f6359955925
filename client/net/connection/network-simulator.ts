import { random } from "../../../src/sim/random.ts";
import { TICK_MS } from "../../../src/sim/units.ts";

/** Each applies in both directions. */
export interface NetworkConditions {
  delayMs: number;
  /** Uniform, either side of the delay. It never reorders. */
  jitterMs: number;
  /** Nothing arrives for `lastsMs`, once in each `everyMs`. */
  stall?: { lastsMs: number; everyMs: number };
  /** The share of packets that are lost, and the mean length of a run of them. */
  loss?: { share: number; runLength: number };
}

type Direction = "up" | "down";
/** Calls `deliver` when a message of that many bytes arrives. */
export type Carry = (bytes: number, deliver: () => void) => void;

/** One direction of the link, which TCP and datagrams share. */
interface Wire {
  bytes: number;
  lastArrivalMs: number;
  isLosing: boolean;
}

/**
 * A worse network laid over the real one, for the net lab and the net graph. A lost datagram is gone. A lost TCP
 * segment is sent again, and holds up all that follow it. With no conditions set, it only counts bytes.
 */
export class NetworkSimulator {
  conditions: NetworkConditions = { delayMs: 0, jitterMs: 0 };
  seed: number = 0;
  readonly #wires: Record<Direction, Wire> = {
    up: { bytes: 0, lastArrivalMs: 0, isLosing: false },
    down: { bytes: 0, lastArrivalMs: 0, isLosing: false },
  };
  #draws = 0;

  get bytesIn(): number {
    return this.#wires.down.bytes;
  }

  get bytesOut(): number {
    return this.#wires.up.bytes;
  }

  /** One direction of a new TCP connection. */
  stream(direction: Direction): Carry {
    const wire = this.#wires[direction];
    const held: (() => void)[] = [];
    let lastArrivalMs = 0;
    return (bytes, deliver) => {
      const nowMs = performance.now();
      const arrivalMs = this.#arrivalMs(wire, bytes, nowMs);
      lastArrivalMs = Math.max(lastArrivalMs, arrivalMs + (this.#loses(wire) ? this.#recoveryMs() : 0));
      const waitMs = Math.round(lastArrivalMs - nowMs);
      if (waitMs === 0 && held.length === 0) return deliver();
      held.push(deliver);
      // Timers may fire out of order, so each one delivers whatever is first in line.
      setTimeout(() => held.shift()?.(), waitMs);
    };
  }

  datagram(direction: Direction, bytes: number, deliver: () => void): void {
    const wire = this.#wires[direction];
    const nowMs = performance.now();
    const waitMs = Math.round(this.#arrivalMs(wire, bytes, nowMs) - nowMs);
    if (this.#loses(wire)) return;
    if (waitMs === 0) deliver();
    else setTimeout(deliver, waitMs);
  }

  /** The time since the latest stall began, or `Infinity` on a link that has none. */
  sinceStallMs(nowMs: number): number {
    const { stall } = this.conditions;
    return stall ? (nowMs + random(this.seed, -1) * stall.everyMs) % stall.everyMs : Infinity;
  }

  #arrivalMs(wire: Wire, bytes: number, nowMs: number): number {
    const { delayMs, jitterMs, stall } = this.conditions;
    const atMs = nowMs + Math.max(0, delayMs + jitterMs * (2 * this.#draw() - 1));
    const stalledMs = Math.max(0, (stall?.lastsMs ?? 0) - this.sinceStallMs(atMs));
    wire.bytes += bytes;
    return (wire.lastArrivalMs = Math.max(wire.lastArrivalMs, atMs + stalledMs));
  }

  /** Gilbert's model: whether a packet is lost depends on whether the one before it was. */
  #loses(wire: Pick<Wire, "isLosing">): boolean {
    const { share = 0, runLength = 1 } = this.conditions.loss ?? {};
    const chance =
      runLength <= 1 ? share : wire.isLosing ? 1 - 1 / runLength : share / (1 - share) / runLength;
    return (wire.isLosing = share > 0 && this.#draw() < chance);
  }

  /**
   * What a loss adds to a segment's journey, with Linux's RACK and a segment sent each tick. The sender learns of it when
   * a later segment is acknowledged, and allows a quarter of a round trip for reordering. Any of these may be lost in turn.
   */
  #recoveryMs(): number {
    const roundTripMs = 2 * this.conditions.delayMs;
    const isLost = (): boolean => this.#loses({ isLosing: false });
    let totalMs = 0;
    do {
      let laterMs = TICK_MS;
      while (isLost() || isLost()) laterMs += TICK_MS;
      totalMs += roundTripMs + Math.max(laterMs, roundTripMs / 4);
    } while (isLost());
    return totalMs;
  }

  #draw(): number {
    return random(this.seed, this.#draws++);
  }
}
