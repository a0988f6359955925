import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { leaveNothingBehind, playOn, surviveOutage, twoProcesses } from "./cluster.ts";
import { ask, enter, expectTicking, listedIds, play, until } from "./visitors.ts";

needs("redis")("two processes on Redis", () => {
  test("play on while Redis is away for 15 s, and recover when it comes back empty", () =>
    surviveOutage(15_000));

  test("give up on a join when Redis hangs, and go on when it wakes", async () => {
    const { redis, a, b, onB } = await twoProcesses();
    redis.child.kill("SIGSTOP");
    await expect(play(a)).rejects.toMatchObject({ code: 503 });
    expect((await ask(a, "/healthz")).json.matchmaking).toBe("down");
    redis.child.kill("SIGCONT");
    await until(() => enter(a, onB.roomId));
    await playOn(b, a.port);
  });

  test("seat a player who asks for a killed process's room in that very moment", async () => {
    const { a, b, onA, onB } = await twoProcesses();
    await b.close();
    const killedMs = performance.now();
    const player = await play(a, { mode: "training", map: "ford" });
    console.log(`Seated ${Math.round(performance.now() - killedMs)} ms after the kill.`);
    expect(player.roomId).not.toBe(onB.roomId);
    expect(await listedIds(a)).toEqual([onA.roomId, player.roomId].sort());
  });

  test("unlist the rooms of a process that hangs, and list them again when it wakes", async () => {
    const { a, b, onA, onB } = await twoProcesses();
    b.child.kill("SIGSTOP");
    await until(async () => expect(await listedIds(a)).toEqual([onA.roomId]));
    b.child.kill("SIGCONT");
    await until(async () => expect(await listedIds(a)).toEqual([onA.roomId, onB.roomId].sort()));
    await expectTicking(onB);
  });

  test("send no room to a draining process, which leaves none listed", async () => {
    const { a, b, onA } = await twoProcesses();
    const fighter = await playOn(a, b.port, { mode: "deathmatch" });
    b.child.kill("SIGTERM");
    await until(async () => expect((await ask(b, "/healthz")).status).toBe(503));
    const newcomers = await Promise.all(["deathmatch", "gems", "duel"].map((mode) => play(a, { mode })));
    for (const { connection } of newcomers) expect(connection.url).toContain(`:${a.port}/`);
    await expectTicking(fighter);
    await fighter.leave();
    expect(await b.exited).toBe(0);
    expect(await listedIds(a)).toEqual([onA, ...newcomers].map(({ roomId }) => roomId).sort());
  });

  test("exit 0 on SIGTERM while Redis is away", async () => {
    const { redis, a, onA } = await twoProcesses();
    await redis.close();
    a.child.kill("SIGTERM");
    await until(() => expect(onA.closeCode).toBe(4001));
    expect(await a.exited).toBe(0);
  });

  test("keep nothing of 500 rooms", async () => console.log(await leaveNothingBehind(500, 1_000_000)));
});
