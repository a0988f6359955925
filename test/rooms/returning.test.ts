import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { seconds } from "../../src/sim/units.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { command, cut, guest, memberOf, sdk, settled, testbed, useTestbed, visit } from "./testbed.ts";

useTestbed();

const ANN = { name: "Ann", playerKey: "anns-very-secret-key" };
const BOB = { name: "Bob", playerKey: "bobs-very-secret-key" };

describe("a playerKey", () => {
  test("is checked, and reaches no other client, listing or log", async () => {
    const logged = vi.spyOn(testbed.server.log, "info");
    const room = await testbed.createRoom({ lobby: true });
    await expect(sdk().joinById(room.roomId, { playerKey: "short" })).rejects.toThrow("playerKey");
    const other = await visit(room, BOB);
    const { sessionId } = await visit(room, ANN);
    await testbed.until(() => other.state.roster.size === 2);
    const shown = JSON.stringify([room.summary(), room.metadata]);
    room.command({ type: "remove", sessionId });
    const everything = [shown, JSON.stringify(logged.mock.calls), ...other.received].join();
    expect(everything).toContain("Ann");
    expect(everything).not.toContain(ANN.playerKey);
  });

  test("keeps someone who was removed out of that room alone", async () => {
    const room = await testbed.createRoom();
    await testbed.join(room, BOB);
    room.command({ type: "remove", sessionId: (await visit(room, ANN)).sessionId });
    for (const disguise of [{}, { name: "Not Ann" }, { spectate: true }]) {
      const { session } = await testbed.join(room, { ...ANN, ...disguise });
      expect(session.status).toMatchObject({ failure: "removed" });
    }
    const elsewhere = await settled(guest(sdk().joinOrCreate("game", { ...ANN, mode: "training" })));
    expect(elsewhere.roomId).not.toBe(room.roomId);
  });

  test.each(["key", "token"])("moves the seat to a second tab, by %s, and the first is told", async (way) => {
    const room = await testbed.createRoom({ lobby: true, mode: "duel" });
    const first = await testbed.join(room, ANN);
    await testbed.join(room, BOB);
    const { player } = first;
    const second = await (way === "key"
      ? testbed.join(room, ANN)
      : testbed.enter(room, { token: first.session.token! }));
    await testbed.run(1000);
    expect(first.session.status).toMatchObject({ failure: "replaced" });
    expect(second.player).toBe(player);
    expect(second.frame!.match.host).toBe(second.session.sessionId);
    expect(second.frame!.match.roster.map(({ name }) => name).sort()).toEqual(["Ann", "Bob"]);
  });
});

describe("places that were asked for and never taken", () => {
  const ask = (roomId: string) =>
    fetch(`${testbed.server.url}/matchmake/joinById/${roomId}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{}",
    }).then((response) => response.json());

  test("keep no friend out, and whoever connects too late is told that the room is full", async () => {
    const room = await testbed.createRoom({ lobby: true, mode: "duel" });
    await visit(room);
    const unused = [];
    for (let count = 0; count < 20; count++) unused.push(await ask(room.roomId));
    expect((await testbed.join(room)).session.status.is).toBe("connected");
    await expect(sdk().consumeSeatReservation(unused[0])).rejects.toMatchObject({ code: 409 });
    expect(room.controller.seating.members).toHaveLength(2);
  });

  test("are kept if the server reserved them", async () => {
    const room = await testbed.createRoom({ lobby: true, mode: "duel" });
    await visit(room);
    const reservation = await matchMaker.joinById(room.roomId, {});
    expect((await testbed.join(room)).session.status).toMatchObject({ failure: "full" });
    await guest(sdk().consumeSeatReservation(reservation));
  });
});

describe("a lone host who goes offline", () => {
  async function abandoned() {
    const room = await testbed.createRoom({ lobby: true, private: true });
    cut(room, await visit(room, ANN));
    await testbed.run(25_000);
    expect([room.isVacant, testbed.server.rooms.size]).toEqual([true, 1]);
    return room;
  }

  test("finds the room still there, and is its host again", async () => {
    const room = await abandoned();
    await testbed.join(room, BOB);
    const host = await testbed.join(room, ANN);
    expect(room.controller.host).toBe(memberOf(host));
  });

  test("is awaited for ten minutes", async () => {
    const room = await abandoned();
    room.controller.world.tick += seconds(590);
    await testbed.run(2000);
    expect(testbed.server.rooms.size).toBe(1);
    await testbed.until(() => testbed.server.rooms.size === 0, 6000);
  });
});

test("quiet minutes in a lobby do not count as idling in the match", async () => {
  const room = await testbed.createRoom({ lobby: true, mode: "deathmatch", map: "field", bots: 0 });
  const [host, still] = [await testbed.join(room), await visit(room)];
  host.framesPerSecond = undefined;
  await testbed.run(125_000);
  await command(host, { type: "start" });
  await testbed.run(20_000);
  expect(still.closeCode).toBe(0);
  room.controller.world.tick += seconds(100);
  await testbed.until(() => still.closeCode === Removal.idle, 1000);
});
