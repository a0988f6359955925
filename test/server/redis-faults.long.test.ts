import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createServer } from "node:tls";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { needs } from "../support/programs.ts";
import { CLI, launch } from "../support/server.ts";
import { playOn, twoProcesses } from "./cluster.ts";
import { ask, asHost, enter, expectTicking, listedIds, play, ROOMS, until } from "./visitors.ts";

needs("redis")("two processes on Redis", () => {
  test("say that matchmaking is down while Redis answers BUSY, and recover", async () => {
    const { redis, a, b, onA, onB } = await twoProcesses();
    const leaver = await enter(a, onA.roomId);
    const [runner, killer] = [new Redis(redis.url), new Redis(redis.url)];
    onTestFinished(() => [runner, killer].forEach((client) => client.disconnect()));
    await killer.config("SET", "lua-time-limit", "10");
    const running = runner.eval("while true do end", 0).catch(() => {});
    await until(() => expect(killer.get("any")).rejects.toThrow("BUSY"));

    expect((await ask(a, "/api/rooms")).status).toBe(503);
    await expect(play(a, { mode: "duel" })).rejects.toMatchObject({ code: 503 });
    await until(async () => expect((await ask(a, "/healthz")).json.matchmaking).toBe("down"));
    await leaver.leave();
    await expectTicking(onA, 20);
    await killer.script("KILL");
    await running;

    for (const server of [a, b]) {
      await until(async () => expect(await listedIds(server)).toEqual([onA.roomId, onB.roomId].sort()));
      expect((await ask(server, "/healthz")).json.matchmaking).toBe("up");
    }
    // The list has the change that Redis refused.
    await until(async () => expect((await ask(b, `/api/rooms/${onA.roomId}`)).json.people).toBe(1));
    expect((await play(a, { mode: "training", map: "ford" })).roomId).toBe(onB.roomId);
    await playOn(b, a.port);
  });

  test("wait for a room whose process stalls, and call one that stays silent neither full nor gone", async () => {
    const { a, b, onB } = await twoProcesses();
    b.child.kill("SIGSTOP");
    setTimeout(() => b.child.kill("SIGCONT"), 2400);
    await enter(a, onB.roomId);

    await until(async () => expect(await listedIds(a)).toContain(onB.roomId));
    b.child.kill("SIGSTOP");
    await expect(enter(a, onB.roomId)).rejects.toMatchObject({
      code: 503,
      message: expect.stringMatching(/not answering/),
    });
  });

  test("pair 100 who ask for a duel at once, and keep out a removed player, through either process", async () => {
    const { a, b, onB } = await twoProcesses();
    const startMs = performance.now();
    const seats = await Promise.all(
      Array.from({ length: 100 }, (_, at) =>
        ask(at % 2 ? a : b, "/matchmake/joinOrCreate/game", { mode: "duel" }),
      ),
    );
    console.log(`100 seats in ${Math.round(performance.now() - startMs)} ms.`);
    const rooms = Object.values(Object.groupBy(seats, ({ json }) => json.roomId));
    expect(rooms.map((pair) => pair!.length)).toEqual(Array(50).fill(2));

    const playerKey = "k".repeat(16);
    const { sessionId } = await enter(a, onB.roomId, { playerKey });
    await asHost(a, `${ROOMS}/${onB.roomId}/command`, { type: "remove", sessionId });
    await expect(enter(a, onB.roomId, { playerKey })).rejects.toMatchObject({ code: 403 });
    expect((await play(a, { mode: "training", map: "ford", playerKey })).roomId).not.toBe(onB.roomId);
  });
});

test("rediss:// names the server in the TLS handshake", async () => {
  const names: string[] = [];
  const redis = createServer({ SNICallback: (name, done) => (names.push(name), done(new Error("Seen."))) });
  await once(redis.listen(0, "localhost"), "listening");
  onTestFinished(() => void redis.close());
  const REDIS_URL = `rediss://localhost:${(redis.address() as AddressInfo).port}`;
  await launch(CLI, {
    REDIS_URL,
    PUBLIC_ADDRESS: "localhost:1",
    PORT: "0",
    HOST: "127.0.0.1",
    DATA_DIR: "off",
  }).exited;
  expect(names).toContain("localhost");
});
