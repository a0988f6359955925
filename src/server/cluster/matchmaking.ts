import { ErrorCode, type IRoomCache, matchMaker, ServerError } from "@colyseus/core";
import type { Wish } from "../../colyseus/room-list.ts";
import { reserveSeat, RoomSilentError, type Seat } from "../../colyseus/seat-reservation.ts";
import { t } from "../../language/translate.ts";
import { Refusal, ROOM_NAME } from "../../wire/protocol.ts";
import type { Cluster } from "./cluster.ts";

/*
 * In place of Colyseus's own ways to a seat. In a rush, its `joinOrCreate` sends everyone to the same room, and the
 * losers sleep for up to seconds before they try again.
 */

/** How long a room that was asked for may take to answer. By then a process that hangs is off the list. */
const NAMED_ROOM_MS: number = 3500;
/** Quick play has other rooms to try. */
const ANY_ROOM_MS: number = 1000;
/** If this many open rooms all turn a joiner away, a new one is made. */
const ROOMS_TRIED: number = 16;

/** Someone who wants a seat: their checked options, and what the room's `onAuth` gave. */
export interface Joiner {
  options: object;
  auth?: unknown;
}

async function seatIn(room: IRoomCache, { options, auth }: Joiner): Promise<Seat> {
  const seat = await reserveSeat(room, options, auth, NAMED_ROOM_MS);
  if (!seat) throw new ServerError(Refusal.full, t("refusal.room_full"));
  return seat;
}

export async function joinById(roomId: string, joiner: Joiner): Promise<Seat> {
  const room = await matchMaker.getRoomById(roomId);
  if (!room) throw new ServerError(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, `room "${roomId}" not found`);
  if (room.locked) throw new ServerError(ErrorCode.MATCHMAKE_INVALID_ROOM_ID, `room "${roomId}" is locked`);
  return seatIn(room, joiner);
}

export async function create(joiner: Joiner): Promise<Seat> {
  return seatIn(await matchMaker.createRoom(ROOM_NAME, joiner.options), joiner);
}

/** Seats people in public rooms. Those who want the same kind of room go one at a time, so none loses a race. */
export class QuickPlay {
  readonly #cluster: Cluster;
  /** The last in line, by the kind of room. */
  readonly #lines: Map<string, Promise<unknown>> = new Map();

  constructor(cluster: Cluster) {
    this.#cluster = cluster;
  }

  async join(joiner: Joiner): Promise<Seat> {
    const seat = await this.#inLine(joiner, () => this.#findSeat(joiner));
    if (!seat) throw new ServerError(ErrorCode.MATCHMAKE_INVALID_CRITERIA, t("refusal.no_open_room"));
    return seat;
  }

  joinOrCreate(joiner: Joiner): Promise<Seat> {
    // Another process may have made a room while this one waited for the lock, and may fill the one that this makes.
    const findOrCreate = async (triesLeft: number = 3): Promise<Seat> =>
      (await this.#findSeat(joiner)) ??
      create(joiner).catch((error: ServerError) =>
        error.code === Refusal.full && triesLeft > 0 ? findOrCreate(triesLeft - 1) : Promise.reject(error),
      );
    return this.#inLine(
      joiner,
      async (kind) => (await this.#findSeat(joiner)) ?? this.#cluster.withLock(kind, findOrCreate),
    );
  }

  #inLine<Result>(joiner: Joiner, work: (kind: string) => Promise<Result>): Promise<Result> {
    const kind = JSON.stringify(wishOf(joiner));
    const result = (this.#lines.get(kind) ?? Promise.resolve()).then(() => work(kind));
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => this.#lines.get(kind) === last && this.#lines.delete(kind),
    );
    this.#lines.set(kind, last);
    return result;
  }

  async #findSeat(joiner: Joiner): Promise<Seat | undefined> {
    for (const room of await this.#cluster.driver.findOpen(wishOf(joiner), ROOMS_TRIED)) {
      if (this.#cluster.isSuspect(room.processId)) continue;
      // A room that turns this joiner away is as good as full.
      const seat = await reserveSeat(room, joiner.options, joiner.auth, ANY_ROOM_MS).catch(
        (error: unknown) => {
          if (error instanceof RoomSilentError) this.#cluster.suspect(room.processId);
        },
      );
      if (seat) return seat;
    }
    return undefined;
  }
}

/** The room's `onAuth` has set the mode. */
function wishOf({ options }: Joiner): Wish {
  const { mode, map } = options as Wish;
  return { mode, map, freeSeats: 0 };
}
