import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { Redis } from "ioredis";
import type { Logger } from "pino";
import { QuietPresence } from "../../colyseus/redis-presence.ts";
import { PROCESSES, RedisRoomList } from "../../colyseus/redis-room-list.ts";
import type { Cluster, Vacancy } from "./cluster.ts";
import { settingError } from "../settings.ts";

const BEAT_MS: number = 1000;
/** A process that is silent for this long is taken for dead. If it had only stalled, it lists its rooms again. */
const SILENCE_MS: number = 3000;
const RETRY_MS: number = 500;
/** A Redis that takes longer to answer is taken for lost. */
const ANSWER_MS: number = 5000;
/** A lock outlives a holder that died by this long. */
const LOCK_MS: number = 1000;
const LOCK_RETRY_MS: number = 4;

/** What each process tells the others. */
interface Beat extends Vacancy {
  processId: string;
  rooms: number;
}

export const beatKey = (processId: string): string => `tickfire:beat:${processId}`;

async function connect(url: string, log: Logger): Promise<Redis> {
  const { protocol, hostname } = new URL(url);
  const isNamed = !isIP(hostname.replace(/^\[|\]$/g, ""));
  const redis = new Redis(url, {
    // Node sends no server name unless told to, and a hosted Redis is found by it.
    ...(protocol === "rediss:" && isNamed && { tls: { servername: hostname } }),
    // Colyseus leaves many commands unawaited, so they wait out an outage instead of failing.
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
  const driver = new RedisRoomList(redis);
  const suspectedMs = new Map<string, number>();
  let vacancy = (): Vacancy => ({ takesRooms: false, unusedRooms: 0 });
  let isFailing = false;
  let others: Beat[] = [];
  let timer: NodeJS.Timeout | undefined;
  let closed = false;

  const ownBeat = (): Beat => ({
    processId: matchMaker.processId,
    rooms: matchMaker.stats.local.roomCount,
    ...vacancy(),
  });
  const isSuspect = (processId: string): boolean =>
    performance.now() - (suspectedMs.get(processId) ?? -Infinity) < SILENCE_MS;

  /** A killed process loses its channel at once. One on a machine that vanished keeps it, but stops beating. */
  async function readBeats(processIds: readonly string[]): Promise<Beat[]> {
    const connected = await presence.connected(processIds);
    const beats = connected.length > 0 ? await redis.mget(connected.map(beatKey)) : [];
    return beats.flatMap((text) => (text ? [JSON.parse(text) as Beat] : []));
  }

  /** Makes the shared list true. It reads no living process's rooms but this one's. */
  async function beat(): Promise<void> {
    const ownId = matchMaker.processId;
    await redis.set(beatKey(ownId), JSON.stringify(ownBeat()), "PX", SILENCE_MS);
    await redis.sadd(PROCESSES, ownId);
    const otherIds = (await redis.smembers(PROCESSES)).filter((id) => id !== ownId);
    others = await readBeats(otherIds);
    const living = new Set(others.map(({ processId }) => processId));
    await Promise.all(otherIds.filter((id) => !living.has(id)).map((id) => driver.removeProcess(id)));
    await driver.repair();
    for (const processId of suspectedMs.keys()) if (!isSuspect(processId)) suspectedMs.delete(processId);
  }

  async function keepBeating(): Promise<void> {
    try {
      await beat();
      if (isFailing) log.info("Redis answers again");
      isFailing = false;
    } catch (err) {
      if (!isFailing && !closed)
        log.warn({ err }, "Redis answers with errors: matches go on, and matchmaking waits");
      isFailing = true;
    }
    if (!closed) timer = setTimeout(() => void keepBeating(), BEAT_MS);
  }

  return {
    presence,
    driver,
    isUp: () => presence.isUp() && !isFailing,
    announce(ownVacancy): Promise<void> {
      vacancy = ownVacancy;
      driver.listRoomsWhenReady();
      return keepBeating();
    },
    chooseProcess(): string {
      const all = [ownBeat(), ...others].filter(({ processId }) => !isSuspect(processId));
      const willing = all.filter((process) => process.takesRooms).sort((a, b) => a.rooms - b.rooms);
      const emptiest = willing.at(0) ?? all.sort((a, b) => b.unusedRooms - a.unusedRooms)[0];
      // Its next beat is up to a second away, and a rush of rooms should still be spread.
      emptiest.rooms += 1;
      return emptiest.processId;
    },
    forgetOthers: () => void (others = []),
    suspect: (processId) => void suspectedMs.set(processId, performance.now()),
    isSuspect,
    async withLock(name, work) {
      const key = `tickfire:lock:${name}`;
      while (!(await redis.set(key, "", "PX", LOCK_MS, "NX"))) await sleep(LOCK_RETRY_MS);
      const sinceMs = performance.now();
      // One that has run out may be another's by now.
      return work().finally(() => performance.now() - sinceMs < LOCK_MS && redis.del(key).catch(() => {}));
    },
    close(): void {
      closed = true;
      clearTimeout(timer);
      presence.shutdown();
    },
  };
}
