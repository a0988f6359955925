import { matchMaker } from "@colyseus/core";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { Vacancy } from "../cluster/cluster.ts";
import type { RoomOrder } from "./addresses.ts";
import type { Reason, Refuse } from "./limits.ts";

/** An admitted room that has not opened by now has failed, and its place is free again. */
const OPENING_MS: number = 2000;

export function isDraining(): boolean {
  return matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
}

/** Whether this process takes another room, and which room makes way for it. */
export class Capacity {
  readonly #rooms: Set<GameRoom>;
  readonly #maxRooms: number;
  readonly #overloaded: () => boolean;
  /** The address that asked for each room. The monitor's rooms have none, and never make way. */
  readonly #makers: WeakMap<object, string> = new WeakMap();
  /** For a room that was made for a player, when that was. */
  readonly #awaitingSinceMs: WeakMap<object, number> = new WeakMap();
  /** When each room was admitted that is still waiting for Redis to list it. */
  #openingMs: number[] = [];

  constructor(rooms: Set<GameRoom>, maxRooms: number, overloaded: () => boolean) {
    this.#rooms = rooms;
    this.#maxRooms = maxRooms;
    this.#overloaded = overloaded;
  }

  /** Why not, if it does not. */
  #obstacle(): Reason | undefined {
    this.#openingMs = this.#openingMs.filter((sinceMs) => performance.now() - sinceMs < OPENING_MS);
    if (isDraining()) return "draining";
    if (this.#overloaded()) return "overloaded";
    return this.#rooms.size + this.#openingMs.length >= this.#maxRooms ? "max_rooms" : undefined;
  }

  /** The rooms that could make way, oldest first. */
  #unusedRooms(): GameRoom[] {
    return [...this.#rooms].filter((room) => this.#makers.has(room) && room.isVacant);
  }

  vacancy(): Vacancy {
    const obstacle = this.#obstacle();
    return { takesRooms: !obstacle, unusedRooms: obstacle === "max_rooms" ? this.#unusedRooms().length : 0 };
  }

  admit(room: object, order: RoomOrder, refuse: Refuse): void {
    const obstacle = this.#obstacle();
    const displaced = obstacle === "max_rooms" ? this.#roomToDisplace(order) : undefined;
    if (obstacle && !displaced) throw refuse(obstacle);
    void displaced?.disconnect();
    if (order.maker) this.#makers.set(room, order.maker);
    if (order.isForPlayer) this.#awaitingSinceMs.set(room, performance.now());
    this.#openingMs.push(performance.now());
  }

  opened(room: GameRoom): void {
    this.#openingMs.shift();
    this.#rooms.add(room);
  }

  closed(room: GameRoom): void {
    this.#rooms.delete(room);
  }

  /**
   * It is one of the address that has the most unused rooms, so a hoarder cannot push out someone's one link. It makes
   * way for an address that has fewer, and if nobody is on their way to it, for any player.
   */
  #roomToDisplace({ maker, isForPlayer }: RoomOrder): GameRoom | undefined {
    const byMaker = new Map<string | undefined, GameRoom[]>();
    for (const room of this.#unusedRooms()) {
      const owner = this.#makers.get(room);
      if (!byMaker.get(owner)?.push(room)) byMaker.set(owner, [room]);
    }
    const [hoard = []] = [...byMaker.values()].sort((a, b) => b.length - a.length);
    const unawaited = hoard.find(
      (room) =>
        performance.now() - (this.#awaitingSinceMs.get(room) ?? -Infinity) >
        room.seatReservationTimeout * 1000,
    );
    if (hoard.length > (byMaker.get(maker)?.length ?? 0) + 1) return unawaited ?? hoard[0];
    return isForPlayer || !maker ? unawaited : undefined;
  }
}
