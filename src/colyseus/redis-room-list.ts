import {
  initializeRoomCache,
  type IRoomCache,
  matchMaker,
  type Room,
  type SortOptions,
} from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import type { Redis } from "ioredis";
import {
  freeSeats,
  isOpen,
  isPublic,
  type PublicRoom,
  type RoomList,
  suits,
  type Wish,
} from "./room-list.ts";

/** Colyseus's hash of listings, by room id. */
const LISTINGS: string = "roomcaches";
/** A sorted set of `entriesOf` every room. All scores are 0, so a range of it is the entries that start alike. */
const INDEX: string = "tickfire:index";
/** Each room's entries, by its id. */
const ENTRIES: string = "tickfire:entries";
/** A set of the processes that have beaten or listed a room. */
export const PROCESSES: string = "tickfire:processes";
/** Listings that are read at once. Parsing them takes about a millisecond. */
const PAGE: number = 250;

/** Takes a room's id and, unless it is to be removed, its listing, process and entries. The index is never out of step. */
const WRITE: string = `
  local listings, index, entries, processes = unpack(KEYS)
  local id, listing, process, new = unpack(ARGV)
  local old = redis.call("HGET", entries, id)
  if old and old ~= new then redis.call("ZREM", index, unpack(cjson.decode(old))) end
  if not listing then return redis.call("HDEL", entries, id) + redis.call("HDEL", listings, id) end
  redis.call("HSET", listings, id, listing)
  redis.call("HSET", entries, id, new)
  redis.call("SADD", processes, process)
  for _, entry in ipairs(cjson.decode(new)) do redis.call("ZADD", index, 0, entry) end
  return 1`;

/** No id holds a slash. */
const path = (...parts: (string | number)[]): string => parts.map((part) => `${part}/`).join("");
const sortable = (count: number): string => String(count).padStart(3, "0");

function entriesOf(room: IRoomCache): string[] {
  const paths = [path("process", room.processId)];
  if (isPublic(room)) paths.push(path("public", Number(!isOpen(room))));
  if (isOpen(room))
    for (const map of ["", room.metadata.map])
      paths.push(path("open", room.metadata.mode, map, sortable(freeSeats(room))));
  return paths.map((start) => start + room.roomId);
}

function parse(listing: string): IRoomCache {
  return initializeRoomCache(JSON.parse(listing));
}

/** The entry in the room list of one of this process's rooms, as it is now. */
export function ownListing(roomId: string): IRoomCache | undefined {
  return matchMaker.getLocalRoomById(roomId)?.["_listing"];
}

/**
 * Colyseus's room list in Redis, with an index, and made to outlast errors. A write that fails is let go, since the
 * next beat repairs the list: Colyseus would stop halfway through reserving a seat or closing a room.
 */
export class RedisRoomList extends RedisDriver implements RoomList {
  readonly #redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.#redis = redis;
    // The stock `query` parses the whole list in one step, and keeps a read that failed for good.
    this["getRooms"] = async (): Promise<IRoomCache[]> => {
      const rooms = new Map<string, IRoomCache>();
      let [cursor, pairs]: [string, string[]] = ["0", []];
      do {
        [cursor, pairs] = await redis.hscan(LISTINGS, cursor, "COUNT", PAGE);
        for (let at = 0; at < pairs.length; at += 2) rooms.set(pairs[at], parse(pairs[at + 1]));
      } while (cursor !== "0");
      return [...rooms.values()];
    };
  }

  async findOpen(wish: Wish, most: number): Promise<PublicRoom[]> {
    const ids = await this.#idsIn(path("open", wish.mode, wish.map ?? ""), most, sortable(wish.freeSeats));
    const rooms = await this.findByIds(ids);
    // A room may have changed between the two reads.
    return [...rooms.values()].filter((room) => suits(room, wish));
  }

  async listPublic(most: number, takeTurn: () => Promise<void>): Promise<PublicRoom[]> {
    const ids = await this.#idsIn(path("public"), most);
    const rooms: IRoomCache[] = [];
    for (let at = 0; at < ids.length; at += PAGE) {
      const listings = await this.#redis.hmget(LISTINGS, ...ids.slice(at, at + PAGE));
      await takeTurn();
      for (const listing of listings) if (listing) rooms.push(parse(listing));
    }
    return rooms.filter(isPublic);
  }

  /** Finds this process's own rooms without Redis, so that a dropped player gets back in during an outage. */
  override findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    const listing = ownListing(conditions.roomId ?? "");
    return listing ? Promise.resolve(listing) : super.findOne(conditions, sort);
  }

  /** Colyseus lists a new room before the room listens to other processes, so the first to ask it would get no answer. */
  listRoomsWhenReady(): void {
    for (const handler of Object.values(matchMaker.getAllHandlers()))
      handler.on("create", (room: Room) => void this.persist(room["_listing"]));
  }

  override update(...[room, { $set, $inc }]: Parameters<RedisDriver["update"]>): Promise<boolean> {
    // Colyseus counts nothing but clients.
    return this.persist(Object.assign(room, $set, { clients: room.clients + ($inc?.clients ?? 0) }));
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return ownListing(room.roomId) !== undefined && this.put(room);
  }

  /** Lists a room of any process. */
  put(room: IRoomCache): Promise<boolean> {
    return this.#write(room.roomId, JSON.stringify(room), room.processId, JSON.stringify(entriesOf(room)));
  }

  override remove(roomId: string): Promise<boolean> {
    return this.#write(roomId);
  }

  /** Makes the list true of this process: it may have closed rooms, and lack open ones or a change to them. */
  async repair(): Promise<void> {
    const ids = await this.#idsIn(path("process", matchMaker.processId));
    const listings = ids.length > 0 ? await this.#redis.hmget(LISTINGS, ...ids) : [];
    const listed = new Map(
      ids.flatMap((id, at) => (ownListing(id) && listings[at] ? [[id, listings[at]]] : [])),
    );
    await Promise.all(ids.filter((id) => !ownListing(id)).map((id) => this.remove(id)));
    for (const [id, listing] of listed) {
      const own = ownListing(id);
      if (own && JSON.stringify(own) !== listing) void this.put(own);
    }
    if (listed.size !== matchMaker.stats.local.roomCount) await matchMaker.restoreMissingRoomCaches();
  }

  /** Unlists the rooms of a process that is taken for dead. */
  async removeProcess(processId: string): Promise<void> {
    const ids = await this.#idsIn(path("process", processId));
    if (ids.length === 0) await this.#redis.srem(PROCESSES, processId);
    await Promise.all(ids.map((id) => this.remove(id)));
  }

  async #idsIn(start: string, most: number = Infinity, from: string = ""): Promise<string[]> {
    // In ASCII, "0" comes right after the slash.
    const [min, max] = [`[${start}${from}`, `(${start.slice(0, -1)}0`];
    const entries = await this.#redis.zrangebylex(INDEX, min, max, "LIMIT", 0, most < Infinity ? most : -1);
    return entries.map((entry) => entry.slice(entry.lastIndexOf("/") + 1));
  }

  #write(...args: string[]): Promise<boolean> {
    return this.#redis
      .eval(WRITE, 4, LISTINGS, INDEX, ENTRIES, PROCESSES, ...args)
      .then(Boolean, () => false);
  }
}
