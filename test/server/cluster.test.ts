import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import {
  leaveNothingBehind,
  playOn,
  startProcess,
  startRedis,
  surviveOutage,
  twoProcesses,
} from "./cluster.ts";
import { ask, asHost, expectTicking, listedIds, play, ROOMS, seated, until } from "./visitors.ts";

needs("redis")("two processes on Redis", () => {
  test("share players and the monitor, and one goes on when the other is killed", async () => {
    const { a, b, onA, onB } = await twoProcesses();
    const visitor = await play(a, { mode: "training", map: "ford", name: "Cy" });
    expect(visitor.roomId).toBe(onB.roomId);
    await until(() => expect(onB.state.roster.get(visitor.sessionId)?.name).toBe("Cy"));

    const rooms = (await asHost(a, ROOMS)).json;
    expect(rooms.flatMap((room: any) => room.members.map(({ name }: any) => name)).sort()).toEqual([
      "Ada",
      "Bea",
      "Cy",
    ]);
    expect(new Set(rooms.map((room: any) => room.processId)).size).toBe(2);
    expect((await asHost(a, `/monitor/api/room?roomId=${onB.roomId}`)).json.state.mode).toBe("training");
    expect((await asHost(a, `${ROOMS}/${onB.roomId}/command`, { type: "start" })).json.error).toMatch(
      /already started/,
    );
    await asHost(a, `${ROOMS}/${onB.roomId}/move`, { sessionId: visitor.sessionId, toRoomId: onA.roomId });
    await until(() => expect(visitor.moves).toHaveLength(1));
    expect((await seated(new Client(b.url).consumeSeatReservation(visitor.moves[0]))).roomId).toBe(
      onA.roomId,
    );

    await b.close();
    // Nobody tries to join them, which is the only way that Colyseus itself would find out.
    await until(async () => expect(await listedIds(a)).toEqual([onA.roomId]));
    expect(onB.closeCode).toBe(1006);
    await expectTicking(await play(a, { mode: "training", map: "ford" }));
    await expectTicking(onA);
  });

  test("send a new room past a full process, and hold to MAX_ROOMS in a rush", async () => {
    const redis = await startRedis();
    const [small, large] = await Promise.all([
      startProcess(redis, { MAX_ROOMS: "1" }),
      startProcess(redis, { MAX_ROOMS: "4" }),
    ]);
    await playOn(small, large.port);
    await until(async () => {
      await Promise.all(Array.from({ length: 12 }, () => ask(small, "/api/rooms", {})));
      expect((await asHost(small, ROOMS)).json).toHaveLength(5);
    });
    await until(async () => expect((await ask(small, "/api/rooms", {})).status).toBe(503));
  });

  test("play on through a short outage of Redis", () => surviveOutage(100));
  test("keep nothing of 10 rooms", () => leaveNothingBehind(10, 2_000_000));
});
