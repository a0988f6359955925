import type { Client } from "@colyseus/core";
import type { LiveMatch } from "../wire/tournament.ts";
import { seatInRoom } from "./match-rooms.ts";
import { type Entrant, hashKey, lineUpOf, type Tournament } from "./tournament.ts";

/** Someone who has not followed a move by then is sent another, until their match begins. */
const CALL_AGAIN_MS = 10_000;

interface Visitor {
  readonly client: Client;
  readonly playerKey: string | undefined;
  readonly keyHash: string | undefined;
  /** The latest move that they were sent. */
  call?: { roomId: string; atMs: number };
}

/** Knows who is connected to a hall, and sends entrants to their matches. */
export class Usher {
  readonly #tournament: Tournament;
  /** By `sessionId`, oldest first. */
  readonly #visitors = new Map<string, Visitor>();

  constructor(tournament: Tournament) {
    this.#tournament = tournament;
  }

  /** It also makes a connection its entrant's newest, which is the one that is sent to their match. */
  add(client: Client, playerKey: string | undefined): void {
    const keyHash = playerKey && hashKey(this.#tournament.id, playerKey);
    this.#visitors.delete(client.sessionId);
    this.#visitors.set(client.sessionId, { client, playerKey, keyHash });
  }

  delete(sessionId: string): void {
    this.#visitors.delete(sessionId);
  }

  /** By `sessionId`, the entrant that each connection is. */
  get entrants(): Map<string, Entrant> {
    const byHash = new Map(this.#tournament.entrants.map((entrant) => [entrant.keyHash, entrant]));
    const found = new Map<string, Entrant>();
    for (const [sessionId, { keyHash = "" }] of this.#visitors) {
      const entrant = byHash.get(keyHash);
      if (entrant) found.set(sessionId, entrant);
    }
    return found;
  }

  callPlayers(live: ReadonlyMap<number, LiveMatch>): void {
    const newest = new Map([...this.#visitors.values()].map((visitor) => [visitor.keyHash, visitor]));
    for (const [pairing, match] of live) {
      for (const entrant of lineUpOf(this.#tournament, pairing).flat()) {
        const visitor = newest.get(entrant.keyHash);
        if (visitor && isToBeCalled(visitor, entrant, match)) void this.#call(visitor, entrant, match.roomId);
      }
    }
  }

  async #call(visitor: Visitor, { character, keyHash }: Entrant, roomId: string): Promise<void> {
    const { client, playerKey } = visitor;
    // An older tab must not take the seat when this one leaves the hall for it.
    const call = { roomId, atMs: performance.now() };
    for (const tab of this.#visitors.values()) if (tab.keyHash === keyHash) tab.call = call;
    const seat = await seatInRoom(roomId, { playerKey, character }).catch(() => undefined);
    if (seat) client.send("move", seat);
    else visitor.call = undefined;
  }
}

function isToBeCalled({ call }: Visitor, { id }: Entrant, { roomId, phase, missing }: LiveMatch): boolean {
  if (call?.roomId !== roomId) return true;
  return phase === "waiting" && missing.includes(id) && performance.now() - call.atMs > CALL_AGAIN_MS;
}
