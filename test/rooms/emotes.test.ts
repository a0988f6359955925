import { expect, onTestFinished, test, vi } from "vitest";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { playerOf, put, testbed, useTestbed, visit } from "./testbed.ts";

useTestbed({
  long: `
    S.S.S.......................................................
    ........."""................................................
    S.S.S...."""................................................`,
});

async function listener(room: GameRoom, options: object) {
  const client = Object.assign(await visit(room, options), { heard: [] as any[] });
  client.onMessage("emote", (emote) => client.heard.push(emote));
  client.send("emotes");
  return client;
}

async function match() {
  const room = await testbed.createRoom({ mode: "gems", map: "long", bots: 0, hold: true });
  const [sender, mate, enemy] = [
    await listener(room, { team: 0 }),
    await listener(room, { team: 0 }),
    await listener(room, { team: 1 }),
  ];
  const stock = await visit(room, { team: 0 });
  const watcher = await listener(room, { spectate: true });
  room.command({ type: "start" });
  await testbed.until(() => room.state.phase === "playing");
  /** How many of them reach the sender, the mate, the enemy and the watcher. */
  const send = async (emotes: unknown[], from = sender) => {
    await testbed.run(90);
    for (const emote of emotes) from.send("emote", emote);
    await testbed.run(150);
    return [sender, mate, enemy, watcher].map(({ heard }) => heard.splice(0).length);
  };
  return { room, sender, mate, enemy, watcher, stock, send };
}

const HAPPY = { kind: "happy" };
const PING = { kind: "ping", x: 700, y: 800 };

test("a face reaches only those who see its player, and a ping only their team", async () => {
  const { room, sender, enemy, send } = await match();
  put(room, playerOf(room, enemy), 4.5, 1.5);
  put(room, playerOf(room, sender), 7.5, 1.5);
  expect(await send([HAPPY])).toEqual([1, 1, 1, 1]);
  expect(await send([PING])).toEqual([1, 1, 0, 0]);
  put(room, playerOf(room, sender), 10.5, 1.5);
  expect(await send([HAPPY])).toEqual([1, 1, 0, 0]);
  put(room, playerOf(room, sender), 55.5, 1.5);
  expect(await send([HAPPY])).toEqual([1, 1, 0, 1]);
});

test("three go at once and then one in two seconds, and faces use up no pings", async () => {
  const { send } = await match();
  expect((await send(Array(20).fill(HAPPY)))[1]).toBe(3);
  expect((await send(Array(20).fill(PING)))[1]).toBe(3);
  await testbed.run(2000);
  expect((await send(Array(20).fill(HAPPY)))[1]).toBe(1);
});

test("nothing but a known emote of a player's is passed on, and a ping stays on the map", async () => {
  const { sender, mate, watcher, send } = await match();
  const wrong = [undefined, "happy", { kind: "<b>" }, { kind: "ping" }, { ...PING, x: NaN }];
  expect(await send(wrong)).toEqual([0, 0, 0, 0]);
  expect(await send([HAPPY, PING], watcher)).toEqual([0, 0, 0, 0]);
  sender.send("emote", { kind: "ping", x: -5, y: 1e9, text: "hello", sessionId: "other" });
  await testbed.until(() => mate.heard.length);
  expect(mate.heard).toEqual([{ kind: "ping", x: 0, y: 3 * 512, sessionId: sender.sessionId }]);
});

test("a stock client is sent none, so it warns of nothing", async () => {
  const warn = vi.spyOn(console, "warn");
  onTestFinished(() => warn.mockRestore());
  const { stock, send } = await match();
  expect((await send([HAPPY, PING]))[1]).toBe(2);
  expect(stock.received.filter((frame) => frame.includes("emote"))).toEqual([]);
  expect(warn).not.toHaveBeenCalled();
});
