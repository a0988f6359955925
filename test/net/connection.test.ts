import { Client } from "@colyseus/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import { tiles } from "../../src/sim/units.ts";
import {
  command,
  cut,
  effectsOf,
  LAG_200_MS,
  memberOf,
  put,
  sdk,
  testbed,
  useTestbed,
} from "../rooms/testbed.ts";

useTestbed();

const statusIs = ({ session }: Actor, is: string, limitMs?: number) =>
  testbed.until(() => session.status.is === is, limitMs);

/** Until it is undone, no reconnection reaches the server. */
function goOffline() {
  const reconnect = vi.spyOn(Client.prototype, "reconnect").mockRejectedValue(new Error("offline"));
  onTestFinished(() => reconnect.mockRestore());
  return () => reconnect.mockRestore();
}

/** Its wounds do not heal. */
async function wounded() {
  const room = await testbed.createRoom();
  const actor = await testbed.join(room, { character: "marksman" });
  Object.assign(actor.player, { hp: 37, ammo: 4, reserve: 11, foughtTick: Infinity });
  await testbed.run(200);
  return actor;
}

async function expectToPlayOn(actor: Actor) {
  await statusIs(actor, "connected", 2000);
  await testbed.run(100);
  expect(actor.frame!.self).toMatchObject({ ammo: 4, reserve: 11, player: { hp: 37 } });
  const { x } = actor.player;
  actor.script = () => ({ moveX: 1, fire: true, aimX: 1000 });
  await testbed.run(500);
  expect(actor.player.x - x).toBeGreaterThan(tiles(1));
  expect(actor.player.ammo).toBe(3);
  expect(actor.session.stats.corrections).toBe(0);
  expect(actor.session.stats.unacknowledged).toBeLessThan(4);
}

describe("a dropped player", () => {
  test("goes on with the same health and ammo, even just after joining, and again and again", async () => {
    const actor = await wounded();
    for (let drop = 0; drop < 3; drop++) {
      await statusIs(actor, "connected", 2000);
      cut(actor.room, actor.session);
      await statusIs(actor, "reconnecting", 100);
    }
    await expectToPlayOn(actor);
  });

  test("has the seat kept for 20 s", async () => {
    const actor = await wounded();
    const goOnline = goOffline();
    cut(actor.room, actor.session);
    await testbed.run(19_000);
    expect(actor.session.status.is).toBe("reconnecting");
    expect(actor.room.state.roster.get(actor.session.sessionId!)!.connected).toBe(false);
    goOnline();
    await expectToPlayOn(actor);
  });

  test("takes the seat back with the token, as after a refresh, before the old socket is missed", async () => {
    const old = await wounded();
    const { sessionId, token } = old.session;
    old.framesPerSecond = undefined;
    old.session.room!.onLeave.clear();
    const refreshed = await testbed.enter(old.room, { token: token! });
    expect(refreshed.session.sessionId).toBe(sessionId);
    await expectToPlayOn(refreshed);
  });

  test("is told after 20 s that the server is out of reach, and a page that brings the token that the seat is lost", async () => {
    const actor = await wounded();
    await testbed.join(actor.room);
    const { token } = actor.session;
    const goOnline = goOffline();
    cut(actor.room, actor.session);
    expect(await statusIs(actor, "failed", 21_000)).toBeGreaterThan(20_000);
    expect(actor.session.status).toMatchObject({ failure: "disconnected" });
    expect(actor.session.token).toBeUndefined();
    expect(memberOf(actor)).toBeUndefined();
    goOnline();
    expect((await testbed.enter(actor.room, { token: token! })).session.status).toMatchObject({
      failure: "seatLost",
    });
  });

  test("keeps the seat when a slow attempt has spent the token that the next one brings", async () => {
    const actor = await wounded();
    const reconnect = vi.spyOn(Client.prototype, "reconnect");
    onTestFinished(() => reconnect.mockRestore());
    reconnect.mockImplementationOnce(async (token) => {
      const room = await sdk().reconnect(token);
      await new Promise((resolve) => setTimeout(resolve, 7000));
      return room;
    });
    cut(actor.room, actor.session);
    await testbed.run(6500);
    expect(reconnect.mock.settledResults.at(2)).toMatchObject({ type: "rejected" });
    await expectToPlayOn(actor);
  });

  test("notices a socket that has gone silent without closing", async () => {
    const actor = await wounded();
    const silent = actor.session.room;
    actor.room.clients[0].raw = () => {};
    await testbed.until(() => actor.session.room !== silent, 5500);
    await expectToPlayOn(actor);
  });

  test("cannot come back once the host has removed them", async () => {
    const room = await testbed.createRoom({ lobby: true });
    const [host, other] = [await testbed.join(room), await testbed.join(room)];
    const goOnline = goOffline();
    cut(room, other.session);
    await statusIs(other, "reconnecting");
    await command(host, { type: "remove", sessionId: other.session.sessionId! });
    goOnline();
    await statusIs(other, "failed", 2000);
    expect(room.controller.seating.members).toHaveLength(1);
  });
});

test("a tab that was hidden for a minute is right within a second, with no burst and no old effects", async () => {
  const room = await testbed.createRoom();
  const [away, other] = [await testbed.join(room, {}, LAG_200_MS), await testbed.join(room)];
  put(room, away.player, 10, 10);
  put(room, other.player, 20, 10);
  away.script = () => ({ moveY: 1 });
  other.script = () => ({ moveX: 0.1, fire: true, aimY: 1000 });
  other.framesPerSecond = 10;
  await testbed.run(1000);
  away.framesPerSecond = undefined;
  await testbed.run(59_200);
  other.script = () => ({});
  put(room, away.player, 30, 15);
  await testbed.run(1200);

  const effects = effectsOf(away);
  const sent = () => away.session.room!.input().sentCount;
  const before = sent();
  away.script = () => ({});
  away.framesPerSecond = 60;
  await testbed.run(1);
  expect(sent() - before).toBe(1);
  await testbed.run(999);
  expect(sent() - before).toBeLessThan(40);
  expect(effects).toEqual([]);
  expect(away.frame!.flights).toEqual([]);
  expect(away.frame!.players.map(({ x, y }) => [x, y])).toEqual(
    [away, other].map(({ player }) => [player.x, player.y]),
  );
});

describe("the clocks follow the link", () => {
  /** From a change of mind to the server's acting on it, and from the server to another screen. */
  async function lagOf(actor: Actor) {
    const { y } = actor.player;
    actor.script = () => ({ moveY: 1 });
    const inputMs = await testbed.until(() => actor.player.y !== y);
    actor.script = () => ({});
    const viewMs = 30 * (actor.room.controller.world.tick - actor.session.game!.interpolationClock.tick);
    await testbed.run(500);
    return { inputMs, viewMs };
  }

  test.each([60, 100])(
    "when lag is added and removed mid-match, at %i frames a second",
    async (framesPerSecond) => {
      const actor = Object.assign(await testbed.join(await testbed.createRoom()), { framesPerSecond });
      await testbed.run(2000);
      actor.session.simulator.conditions = { delayMs: 150, jitterMs: 0 };
      await testbed.run(8000);
      expect(actor.session.stats.roundTripMs).toBeCloseTo(300, -1);
      expect((await lagOf(actor)).viewMs).toBeGreaterThan(150);
      expect(actor.session.stats.corrections).toBe(0);

      actor.session.simulator.conditions = { delayMs: 0, jitterMs: 0 };
      await testbed.run(10_000);
      expect(actor.session.stats.roundTripMs).toBeLessThan(10);
      expect(actor.session.stats.unacknowledged).toBeLessThanOrEqual(2);
      const { inputMs, viewMs } = await lagOf(actor);
      expect(inputMs).toBeLessThan(75);
      expect(viewMs).toBeLessThan(45);
    },
  );

  test.each([600, 3000])("after a stall of %i ms, whose backlog is never lasting lag", async (lastsMs) => {
    const room = await testbed.createRoom();
    const actor = await testbed.join(room, {}, { delayMs: 20, jitterMs: 0 });
    const { simulator } = actor.session;
    await testbed.run(3000);
    const startMs = performance.now();
    simulator.conditions = { ...simulator.conditions, stall: { lastsMs, everyMs: Infinity } };
    simulator.sinceStallMs = (nowMs) => nowMs - startMs;
    actor.script = () => ({ moveX: 1 });
    await testbed.run(lastsMs);
    actor.script = () => ({});
    await testbed.run(1000);
    expect(actor.frame!.self!.player.x).toBe(actor.player.x);
    const { inputMs, viewMs } = await lagOf(actor);
    expect(inputMs).toBeLessThan(20 + 90);
    expect(viewMs).toBeLessThan(20 + 45);
  });
});
