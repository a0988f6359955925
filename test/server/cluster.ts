import { Client } from "@colyseus/sdk";
import { Redis } from "ioredis";
import { expect, onTestFinished } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { freePort, launch, spawnServer } from "../support/server.ts";
import {
  ask,
  dropAndReturn,
  enter,
  expectTicking,
  hostRoom,
  listedIds,
  play,
  type Player,
  seated,
  type Served,
  until,
} from "./visitors.ts";

/** A Redis that saves nothing, and that can be stopped and started again on the same port. */
export async function startRedis(port?: number) {
  port ??= await freePort();
  const redis = launch([findProgram("redis")!, "--port", `${port}`, "--bind", "127.0.0.1", "--save", ""]);
  onTestFinished(redis.close);
  await redis.printed(/Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, port, child: redis.child, close: redis.close };
}

export async function startProcess(redis: Served, env = {}) {
  const port = await freePort();
  const server = await spawnServer({
    REDIS_URL: redis.url,
    PORT: `${port}`,
    PUBLIC_ADDRESS: `127.0.0.1:${port}`,
    ...env,
  });
  onTestFinished(server.close);
  return server;
}

/** Asks `entry` for public rooms, and closes them again, until one is made by the process at `port`. */
export async function playOn(entry: Served, port: number, options = {}): Promise<Player> {
  return until(async () => {
    const player = await seated(new Client(entry.url).create("game", { mode: "training", ...options }));
    const isThere = player.connection.url!.includes(`:${port}/`);
    if (!isThere) await player.leave();
    expect(isThere).toBe(true);
    return player;
  });
}

/** Two processes on one Redis, with a match going on in each. */
export async function twoProcesses() {
  const redis = await startRedis();
  const [a, b] = await Promise.all([startProcess(redis), startProcess(redis)]);
  const onA = await playOn(a, a.port, { map: "arena", name: "Ada" });
  const onB = await playOn(b, b.port, { map: "ford", name: "Bea" });
  await until(async () => expect(await listedIds(a)).toEqual([onA.roomId, onB.roomId].sort()));
  return { redis, a, b, onA, onB };
}

/** Stops Redis for a time, and starts it empty. */
export async function surviveOutage(outageMs: number) {
  const { redis, a, b, onA, onB } = await twoProcesses();
  const privateId = await hostRoom(a, { private: true });
  // Redis hangs before it dies, so that this join is caught halfway. It must end, one way or the other.
  redis.child.kill("SIGSTOP");
  const caught = play(a, { mode: "duel" }).catch((error) => expect(error.code).toBe(503));
  await expectTicking(onA);
  await redis.close();
  await until(async () =>
    expect((await ask(a, "/healthz")).json).toMatchObject({ status: "ok", matchmaking: "down" }),
  );
  await expect(play(a)).rejects.toMatchObject({ code: 503 });
  expect((await ask(a, "/api/rooms")).status).toBe(503);
  const returned = await dropAndReturn(a, onA);
  await expectTicking(onB, outageMs / 30);

  await startRedis(redis.port);
  for (const server of [a, b])
    await until(async () =>
      expect(await listedIds(server)).toEqual(expect.arrayContaining([onA.roomId, onB.roomId])),
    );
  expect((await play(a, { mode: "training", map: "ford" })).roomId).toBe(onB.roomId);
  expect((await play(b, { mode: "training", map: "arena" })).roomId).toBe(onA.roomId);
  await enter(b, privateId);
  await playOn(a, b.port);
  await Promise.all([expectTicking(returned), expectTicking(onB), caught]);
  expect(a.output.stderr.match(/lost Redis|Redis is back/g)).toEqual(["lost Redis", "Redis is back"]);
}

/** Plays in one process's rooms, entered through another, and compares what is left with what there was. */
export async function leaveNothingBehind(roomCount: number, heapSlackBytes: number) {
  const redis = await startRedis();
  const probe = {
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ""} --no-warnings --import ${new URL("heap-probe.ts", import.meta.url).href}`,
  };
  const [server, entry] = await Promise.all([
    startProcess(redis, probe),
    startProcess(redis, { MAX_ROOMS: "1" }),
  ]);
  await playOn(entry, entry.port);
  const store = new Redis(redis.url);
  onTestFinished(() => store.disconnect());

  async function comeAndGo(count: number) {
    for (let done = 0; done < count; done += 10) {
      const players = await Promise.all(
        Array.from({ length: 10 }, () => playOn(entry, server.port, { mode: "deathmatch" })),
      );
      players[0] = await dropAndReturn(entry, players[0]);
      await expectTicking(players[0], 2);
      await Promise.all(players.map((player) => player.leave()));
    }
    await until(async () => expect(await store.hlen("roomcaches")).toBe(1));
  }
  async function measure() {
    server.output.stdout = "";
    server.child.kill("SIGUSR2");
    const [line] = await server.printed(/.*\n/);
    return { ...JSON.parse(line), channels: (await store.pubsub("CHANNELS")).length };
  }

  const fresh = await measure();
  // The first rooms compile code and fill caches.
  await comeAndGo(roomCount / 2);
  const warm = await measure();
  await comeAndGo(roomCount);
  return until(async () => {
    const after = await measure();
    expect(after).toMatchObject({ rooms: fresh.rooms, channels: fresh.channels });
    expect(after.timers).toBeLessThanOrEqual(fresh.timers);
    expect(after.heapBytes - warm.heapBytes).toBeLessThan(heapSlackBytes);
    return { fresh, warm, after };
  });
}
