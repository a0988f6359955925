import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker, type Room, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { type Redis, ReplyError } from "ioredis";

const RETRY_MS: number = 250;

/** The entry in the room list of one of this process's rooms, as it is now. */
export function ownListing(roomId: string): IRoomCache | undefined {
  return matchMaker.getLocalRoomById(roomId)?.["_listing"];
}

/**
 * Colyseus's room list in Redis, made to outlast errors. A write that fails is let go, since the next beat repairs
 * the list: Colyseus would stop halfway through reserving a seat or closing a room.
 */
export class RoomListDriver extends RedisDriver {
  constructor(redis: Redis) {
    super(redis);
    // The stock driver shares a read between callers, and keeps one that failed for good.
    const getRooms = this["getRooms"].bind(this);
    this["getRooms"] = (name?: string): Promise<IRoomCache[]> =>
      getRooms(name).catch((error: unknown) => {
        Object.assign(this, { _concurrentRoomCacheRequest: undefined, _roomCacheRequestByName: {} });
        throw error;
      });
  }

  /** Finds this process's own rooms without Redis, so that a dropped player gets back in during an outage. */
  override findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    const listing = ownListing(conditions.roomId ?? "");
    return listing ? Promise.resolve(listing) : super.findOne(conditions, sort);
  }

  override update(...change: Parameters<RedisDriver["update"]>): Promise<boolean> {
    return super.update(...change).catch(() => false);
  }

  /** Colyseus lists a new room before the room listens to other processes, so the first to ask it would get no answer. */
  listRoomsWhenReady(): void {
    for (const handler of Object.values(matchMaker.getAllHandlers()))
      handler.on("create", (room: Room) => void this.persist(room["_listing"]));
  }

  override async persist(room: IRoomCache): Promise<boolean> {
    return ownListing(room.roomId) !== undefined && super.persist(room).catch(() => false);
  }

  override remove(roomId: string): Promise<boolean> {
    return super.remove(roomId).catch(() => false);
  }
}

export class QuietPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // The stock listeners log every retry of an outage. The cluster logs it once.
    for (const client of [this.pub, this.sub]) client.removeAllListeners("error").on("error", () => {});
  }

  isUp(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** The stock one gives up on an error reply, which leaves a new room deaf to the other processes. */
  override async subscribe(...[topic, callback]: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    try {
      return await super.subscribe(topic, callback);
    } catch (error) {
      if (!(error instanceof ReplyError) || (error as Error).message.startsWith("NOPERM")) throw error;
      this.subscriptions.removeListener(topic, callback);
      await sleep(RETRY_MS);
      return this.subscribe(topic, callback);
    }
  }

  /** The stock one sends QUIT, which waits for ever when Redis is away. */
  override shutdown(): void {
    for (const client of [this.pub, this.sub]) client.disconnect();
  }
}
