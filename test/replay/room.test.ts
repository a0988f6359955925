import { expect, test } from "vitest";
import { endMatch } from "../../src/sim/match.ts";
import { TICK_MS } from "../../src/sim/units.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { playerOf, put, settled, testbed, useTestbed, visit } from "../rooms/testbed.ts";
import { firstDifference, open, serverFacts } from "./recorded-match.ts";

useTestbed({
  grove: `
    ############
    #S...."".S.#
    #....."""..#
    #S.......S.#
    ############`,
});
const KEY = "a-secret-that-is-never-served";

async function replayOf(id: string) {
  return (
    (await settled(testbed.server.storage.queue.find(id)))?.replay ??
    (await settled(testbed.server.storage.matches.replay(id)))!
  );
}

async function playing(room: GameRoom) {
  await testbed.until(() => room.controller.scorekeeper.matchId);
  return room.controller.scorekeeper.matchId!;
}

test("a room's replay has every tick, those who hide, come and go, and no key", async () => {
  const room = await testbed.createRoom({ mode: "deathmatch", map: "grove", bots: 2 });
  const { world, scorekeeper } = room.controller;
  const ticks: ReturnType<typeof serverFacts>[] = [];
  testbed.afterEachTick(room, () => world.phase === "playing" && ticks.push(serverFacts(world)));
  const ada = await visit(room, { name: "Ada", playerKey: KEY });
  await visit(room, { name: "Watcher", spectate: true });
  const id = await playing(room);
  put(room, playerOf(room, ada), 7.5, 2.5);
  await testbed.run(300);
  const bo = await visit(room, { name: "Bo" });
  await testbed.run(1500);
  void bo.leave();
  await testbed.run(1500);
  endMatch(world);
  await testbed.until(() => scorekeeper.resultJson);

  const playback = await open(await replayOf(id));
  expect(firstDifference(playback, ticks.slice(0, -1))).toBeUndefined();
  expect(playback.seek(Infinity).match.result).toEqual(JSON.parse(scorekeeper.resultJson));
  expect(playback.seek(3 * TICK_MS).players.find(({ member }) => member.name === "Ada")?.concealed).toBe(
    true,
  );
  expect(playback.replay.texts).toEqual(expect.arrayContaining(["Bo", ada.sessionId]));
  expect(JSON.stringify({ ...playback.replay, moments: [], shots: [] })).not.toMatch(
    /a-secret|127\.0|Watcher/,
  );
});

test("each of a room's matches has its own replay, even one that is cut short", async () => {
  const room = await testbed.createRoom({ mode: "deathmatch", map: "grove", bots: 1 });
  const ada = await visit(room);
  const first = await playing(room);
  await testbed.run(900);
  endMatch(room.controller.world);
  await testbed.run(60);
  ada.send("command", { type: "again" });
  await testbed.until(() => room.controller.scorekeeper.matchId !== first);
  const second = await playing(room);
  await testbed.run(300);
  void room.disconnect();

  const [one, other] = [await open(await replayOf(first)), await open(await replayOf(second))];
  expect([one.replay.result.reason, other.replay.result.reason]).toEqual(["stopped", "closed"]);
  for (const { durationMs, replay } of [one, other])
    expect(Math.abs(durationMs - replay.result.durationMs)).toBeLessThanOrEqual(TICK_MS);
});
