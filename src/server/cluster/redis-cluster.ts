import { type IRoomCache, matchMaker, type SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import type { Cluster } from "./cluster.ts";
import { settingError } from "../settings.ts";

const BEAT_MS: number = 1000;
/** A process that is silent for this long is taken for dead. If it had only stalled, it lists its rooms again. */
const SILENCE_MS: number = 3000;
const RETRY_MS: number = 500;
/** A Redis that takes longer to answer is taken for lost. */
const ANSWER_MS: number = 5000;

/** What each process tells the others. */
interface Beat {
  processId: string;
  rooms: number;
  takesRooms: boolean;
}

const beatKey = (processId: string): string => `tickfire:beat:${processId}`;

/** Finds this process's own rooms without Redis, so that a dropped player gets back in during an outage. */
class LocalFirstDriver extends RedisDriver {
  override findOne(conditions: Partial<IRoomCache>, sort?: SortOptions): Promise<IRoomCache> {
    const listing = matchMaker.getLocalRoomById(conditions.roomId ?? "")?.["_listing"];
    return listing ? Promise.resolve(listing) : super.findOne(conditions, sort);
  }
}

class QuietPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // The stock listeners log every retry of an outage. `connect` logs it once.
    for (const client of [this.pub, this.sub]) client.removeAllListeners("error").on("error", () => {});
  }

  isUp(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** The stock one sends QUIT, which waits for ever when Redis is away. */
  override shutdown(): void {
    for (const client of [this.pub, this.sub]) client.disconnect();
  }
}

async function connect(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    // A command that failed would stay in the driver's cache of requests, and fail every later join. So none fails.
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
    connectTimeout: ANSWER_MS,
    // A machine that vanishes closes no connection.
    socketTimeout: ANSWER_MS,
    keepAlive: ANSWER_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      redis.once("ready", resolve).on("error", reject);
      timer = setTimeout(reject, ANSWER_MS, new Error("no answer"));
    });
  } catch (error) {
    redis.disconnect();
    const { message, code } = error as NodeJS.ErrnoException;
    throw settingError(
      "redisUrl",
      `names a Redis at ${new URL(url).host} that cannot be used: ${message || code}`,
    );
  } finally {
    clearTimeout(timer);
  }
  const onLoss = (): void => {
    log.warn("lost Redis: matches go on, and matchmaking waits for it");
    redis.once("ready", () => {
      log.info("Redis is back");
      redis.once("reconnecting", onLoss);
    });
  };
  return redis.once("reconnecting", onLoss);
}

export async function redisCluster(url: string, log: Logger): Promise<Cluster> {
  const redis = await connect(url, log);
  const presence = new QuietPresence(redis);
  const driver = new LocalFirstDriver(redis);
  let takesRooms = (): boolean => false;
  let others: Beat[] = [];
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const ownBeat = (): Beat => ({
    processId: matchMaker.processId,
    rooms: matchMaker.stats.local.roomCount,
    takesRooms: takesRooms(),
  });

  /** A killed process loses its channel at once. One on a machine that vanished keeps it, but stops beating. */
  async function readOthers(): Promise<Beat[]> {
    const ids = (await presence.channels("p:*")).map((channel) => channel.slice("p:".length));
    const beats = await Promise.all(
      ids.filter((id) => id !== matchMaker.processId).map((id) => redis.get(beatKey(id))),
    );
    return beats.flatMap((text) => (text ? [JSON.parse(text) as Beat] : []));
  }

  /** Makes the shared list true: Colyseus keeps a dead process's rooms in it, and an emptied Redis has lost ours. */
  async function beat(): Promise<void> {
    await redis.set(beatKey(matchMaker.processId), JSON.stringify(ownBeat()), "PX", SILENCE_MS);
    const listed = await driver.query({});
    others = await readOthers();
    const isOpen = ({ processId, roomId }: IRoomCache): boolean =>
      processId === matchMaker.processId
        ? matchMaker.getLocalRoomById(roomId) !== undefined
        : others.some((other) => other.processId === processId);
    await Promise.all(listed.filter((room) => !isOpen(room)).map((room) => driver.remove(room.roomId)));
    await matchMaker.restoreMissingRoomCaches();
  }

  async function keepBeating(): Promise<void> {
    await beat().catch(
      (error: unknown) => closed || log.warn({ err: error }, "could not update the room list"),
    );
    if (!closed) timer = setTimeout(() => void keepBeating(), BEAT_MS);
  }

  return {
    presence,
    driver,
    isUp: () => presence.isUp(),
    announce(canTake): Promise<void> {
      takesRooms = canTake;
      return keepBeating();
    },
    chooseProcess(): string {
      const willing = [ownBeat(), ...others].filter((process) => process.takesRooms);
      const [emptiest = ownBeat()] = willing.sort((a, b) => a.rooms - b.rooms);
      // Its next beat is up to a second away, and a rush of rooms should still be spread.
      emptiest.rooms += 1;
      return emptiest.processId;
    },
    forgetOthers: () => void (others = []),
    close(): void {
      closed = true;
      clearTimeout(timer);
      presence.shutdown();
    },
  };
}
