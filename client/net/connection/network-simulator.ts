import type { Room } from "@colyseus/sdk";
import { random } from "../../../src/sim/random.ts";

/** Each applies in both directions. */
export interface NetworkConditions {
  delayMs: number;
  /** Uniform, either side of the delay. */
  jitterMs: number;
  /** Nothing arrives for `lastsMs`, once in each `everyMs`. */
  stall?: { lastsMs: number; everyMs: number };
}

/**
 * A worse network laid over the real one, for the net lab and the net graph. As with TCP, nothing is
 * lost and nothing overtakes. With no conditions set, it only counts bytes.
 */
export class NetworkSimulator {
  conditions: NetworkConditions = { delayMs: 0, jitterMs: 0 };
  seed: number = 0;
  bytesIn: number = 0;
  bytesOut: number = 0;
  #draws = 0;

  attach({ connection }: Room): void {
    const up = this.#lane();
    const down = this.#lane();
    const send = connection.send.bind(connection);
    const { onmessage, onclose } = connection.events;
    connection.send = (data): void => {
      this.bytesOut += data.length;
      // The SDK reuses its buffer.
      const copy = data.slice();
      up(() => connection.isOpen && send(copy));
    };
    connection.events.onmessage = (event: { data: ArrayBuffer }): void => {
      this.bytesIn += event.data.byteLength;
      down(() => onmessage?.(event));
    };
    connection.events.onclose = (event: unknown): void => down(() => onclose?.(event));
  }

  /** The time since the latest stall began, or `Infinity` on a link that has none. */
  sinceStallMs(nowMs: number): number {
    const { stall } = this.conditions;
    return stall ? (nowMs + random(this.seed, -1) * stall.everyMs) % stall.everyMs : Infinity;
  }

  #arrivalMs(nowMs: number): number {
    const { delayMs, jitterMs, stall } = this.conditions;
    const atMs = nowMs + Math.max(0, delayMs + jitterMs * (2 * random(this.seed, this.#draws++) - 1));
    return atMs + Math.max(0, (stall?.lastsMs ?? 0) - this.sinceStallMs(atMs));
  }

  #lane(): (deliver: () => void) => void {
    const held: (() => void)[] = [];
    let lastArrivalMs = 0;
    return (deliver) => {
      const nowMs = performance.now();
      lastArrivalMs = Math.max(lastArrivalMs, this.#arrivalMs(nowMs));
      const waitMs = Math.round(lastArrivalMs - nowMs);
      if (waitMs === 0 && held.length === 0) return deliver();
      held.push(deliver);
      // Timers may fire out of order, so each one delivers whatever is first in line.
      setTimeout(() => held.shift()?.(), waitMs);
    };
  }
}
