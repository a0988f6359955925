import { matchMaker } from "@colyseus/core";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { Reason, Refuse } from "./limits.ts";

/** An admitted room that has not opened by now has failed, and its place is free again. */
const OPENING_MS: number = 2000;

export function isDraining(): boolean {
  return matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
}

/** Whether this process takes another room. */
export class Capacity {
  readonly #rooms: Set<GameRoom>;
  readonly #maxRooms: number;
  readonly #overloaded: () => boolean;
  /** When each room was admitted that is still waiting for Redis to list it. */
  #openingMs: number[] = [];

  constructor(rooms: Set<GameRoom>, maxRooms: number, overloaded: () => boolean) {
    this.#rooms = rooms;
    this.#maxRooms = maxRooms;
    this.#overloaded = overloaded;
  }

  /** Why not, if it does not. */
  obstacle(): Reason | undefined {
    this.#openingMs = this.#openingMs.filter((sinceMs) => performance.now() - sinceMs < OPENING_MS);
    if (isDraining()) return "draining";
    if (this.#rooms.size + this.#openingMs.length >= this.#maxRooms) return "max_rooms";
    return this.#overloaded() ? "overloaded" : undefined;
  }

  admit(refuse: Refuse): void {
    const obstacle = this.obstacle();
    if (obstacle) throw refuse(obstacle);
    this.#openingMs.push(performance.now());
  }

  opened(room: GameRoom): void {
    this.#openingMs.shift();
    this.#rooms.add(room);
  }

  closed(room: GameRoom): void {
    this.#rooms.delete(room);
  }
}
