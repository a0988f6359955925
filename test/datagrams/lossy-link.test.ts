import { afterEach, expect, test, vi } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import { cut, memberOf, testbed, useTestbed } from "../rooms/testbed.ts";

useTestbed();
afterEach(() => void (testbed.datagrams.isBlocked = false));

const CLEAN = { delayMs: 40, jitterMs: 10 };
const LOSSY = { delayMs: 40, jitterMs: 5, loss: { share: 0.05, runLength: 1 } };

/** A player who walks to and fro, so that an input that was lost, repeated or reordered would be a correction. */
async function walker(conditions: typeof CLEAN, device = testbed.datagrams.forNewDevice()) {
  const actor = await testbed.join(await testbed.createRoom(), {}, conditions, device);
  actor.script = (_, nowMs) => ({ moveX: Math.sin(nowMs / 200), moveY: Math.cos(nowMs / 130) });
  return actor;
}
const pathOf = ({ session }: Actor) => session.stats.path;
const opened = (actor: Actor, limitMs = 5000) => testbed.until(() => pathOf(actor) === "datagrams", limitMs);

async function longestGapMs({ session }: Actor, ms: number) {
  const times = [performance.now()];
  session.room!.onStateChange(() => void times.push(performance.now()));
  await testbed.run(ms);
  return Math.max(...[...times.slice(1), performance.now()].map((atMs, index) => atMs - times[index]));
}

test("a clean link opens no datagrams, even with slow frames and a hidden tab", async () => {
  const actor = await walker(CLEAN);
  for (const framesPerSecond of [60, 8, undefined, 60]) {
    actor.framesPerSecond = framesPerSecond;
    await testbed.run(2500);
  }
  expect(testbed.datagrams.channels).toBe(0);
  expect(memberOf(actor).connection!.loss).toBeLessThan(0.005);
});

test.each([
  ["far away", LOSSY],
  ["on a LAN", { ...LOSSY, delayMs: 1, jitterMs: 0 }],
])("loss %s opens datagrams, and both ends measure it", async (_, conditions) => {
  const actor = await walker(conditions);
  await opened(actor, 10_000);
  await testbed.run(2000);
  expect(await longestGapMs(actor, 8000)).toBeLessThan(65);
  const { link } = actor.room.summary().members[0];
  expect(link).toMatchObject({ path: "datagrams" });
  expect(Math.abs(link!.roundTripMs - 2 * conditions.delayMs)).toBeLessThan(10);
  for (const loss of [link!.loss!, actor.session.stats.loss])
    expect(Math.abs(loss - 0.05)).toBeLessThan(0.025);
  expect(actor.session.stats.corrections).toBe(0);
});

test("the next match opens them at once, and two clean minutes close them", async () => {
  const device = testbed.datagrams.forNewDevice();
  await opened(await walker(LOSSY, device));
  await testbed.clear();
  await testbed.until(() => testbed.datagrams.channels === 0, 1000);

  const actor = await walker({ delayMs: 0, jitterMs: 0 }, device);
  await opened(actor, 200);
  actor.framesPerSecond = 10;
  await testbed.run(122_000);
  expect([pathOf(actor), device.lastLossAt]).toEqual(["websocket", 0]);
});

test("when UDP dies in mid-match, play goes on with no hitch, and datagrams return after it", async () => {
  const actor = await walker(CLEAN, { ...testbed.datagrams.forNewDevice(), lastLossAt: Date.now() });
  await opened(actor);
  testbed.datagrams.isBlocked = true;
  expect(await longestGapMs(actor, 11_000)).toBeLessThanOrEqual(30 + 2 * CLEAN.jitterMs + 1);
  expect(pathOf(actor)).toBe("websocket");
  testbed.datagrams.isBlocked = false;
  await opened(actor, 12_000);
  await testbed.run(1000);
  expect(testbed.datagrams.channels).toBe(1);
  expect(actor.session.stats.corrections).toBe(0);
});

test("a client that cannot dial plays on, and seldom tries again", async () => {
  const dial = vi.fn().mockRejectedValue(new Error("No binary."));
  const actor = await walker(LOSSY, { dial, lastLossAt: 0 });
  await testbed.run(25_000);
  expect(dial).toHaveBeenCalledTimes(1);
  expect(actor.session.status.is).toBe("connected");
});

test("inputs keep their numbers while the request for datagrams waits for its turn", async () => {
  const actor = await walker({ delayMs: 0, jitterMs: 0 });
  const waiting = vi.spyOn(actor.room["services"], "takeTurn");
  waiting.mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 100)));
  actor.session.simulator.conditions = LOSSY;
  await opened(actor, 10_000).finally(() => waiting.mockRestore());
  await testbed.run(3000);
  expect(actor.session.stats.corrections).toBe(0);
  expect(memberOf(actor).connection!.inputs.ackSeq).toBeLessThanOrEqual(
    actor.session.room!.input().sentCount,
  );
});

test("a player who drops gets datagrams again on the new connection", async () => {
  const actor = await walker(LOSSY);
  await opened(actor);
  const { room } = actor.session;
  cut(actor.room, actor.session);
  await testbed.until(() => actor.session.room !== room && pathOf(actor) === "datagrams", 5000);
  await testbed.run(2000);
  expect([testbed.datagrams.channels, actor.session.stats.corrections]).toEqual([1, 0]);
});
