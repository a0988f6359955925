import type { ItemFields } from "../../../src/sim/items.ts";
import { distanceSquared, lerp, tiles } from "../../../src/sim/units.ts";
import type { PlayerSnapshot, Snapshot } from "../replica.ts";

/** Enough for the longest delay, and for looking back to the frame on which a shot was aimed. */
const KEPT_SNAPSHOTS = 32;
/** Further than two steps of a dash. */
const LONGEST_MOVE = tiles(1);

export interface MovingPlayer extends PlayerSnapshot {
  readonly velocityX: number;
  readonly velocityY: number;
}

/** The recent past, one snapshot a tick, from which other players are drawn. */
export class History {
  readonly #snapshots: Snapshot[] = [];

  get latest(): Snapshot {
    return this.#snapshots[this.#snapshots.length - 1];
  }

  get isEmpty(): boolean {
    return this.#snapshots.length === 0;
  }

  add(snapshot: Snapshot): void {
    if (this.#snapshots.push(snapshot) > KEPT_SNAPSHOTS) this.#snapshots.shift();
  }

  /** Nothing from one map may be drawn on the next. */
  clear(): void {
    this.#snapshots.length = 0;
  }

  /** The last one at or before a tick, or the oldest there is. */
  before(tick: number): Snapshot {
    return this.#snapshots.findLast((snapshot) => snapshot.tick <= tick) ?? this.#snapshots[0];
  }

  /** Where someone was at a fractional tick. This is the blend that the server's `PositionHistory` repeats when it rewinds. */
  playerAt(sessionId: string, tick: number): MovingPlayer | undefined {
    const before = this.before(tick);
    const after = this.#after(before);
    const from = before.players.get(sessionId);
    const to = after?.players.get(sessionId);
    if (!from) return undefined;
    if (!after || !to || isWarp(from, to)) return { ...from, velocityX: 0, velocityY: 0 };
    const ticks = after.tick - before.tick;
    const fraction = Math.max(0, tick - before.tick) / ticks;
    return {
      ...from,
      x: lerp(from.x, to.x, fraction),
      y: lerp(from.y, to.y, fraction),
      velocityX: (to.x - from.x) / ticks,
      velocityY: (to.y - from.y) / ticks,
    };
  }

  /** Where the items were at a fractional tick. */
  itemsAt(tick: number): ItemFields[] {
    const before = this.before(tick);
    const after = this.#after(before) ?? before;
    const fraction = Math.max(0, tick - before.tick) / (after.tick - before.tick || 1);
    return before.items.map((from) => {
      const to = after.items.find(({ id, kind }) => id === from.id && kind === from.kind) ?? from;
      const moveSquared = distanceSquared(from, to);
      if (moveSquared === 0 || moveSquared > LONGEST_MOVE * LONGEST_MOVE) return from;
      return { ...from, x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
    });
  }

  #after({ tick }: Snapshot): Snapshot | undefined {
    return this.#snapshots.find((snapshot) => snapshot.tick > tick);
  }
}

/** A spawn or a teleport lies between the two, so there is no way from one to the other to draw. */
export function isWarp(from: PlayerSnapshot, to: Pick<PlayerSnapshot, "x" | "y" | "warps">): boolean {
  return from.warps !== to.warps || distanceSquared(from, to) > LONGEST_MOVE * LONGEST_MOVE;
}
