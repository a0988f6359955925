import { expect, test } from "vitest";
import { Camera } from "../../client/view/camera.ts";
import { findCharacter } from "../../src/sim/characters.ts";
import { tiles } from "../../src/sim/units.ts";
import { effectsOf, playerOf, put, testbed, useTestbed, visit, type Guest } from "./testbed.ts";

useTestbed();

const seenBy = ({ state }: Guest) => [...state.players.values()].map(({ name }): string => name).sort();

function fire(shooter: Guest, aimX: number) {
  const input = shooter.input();
  Object.assign(input.data, { fire: true, aimX });
  input.send();
  return testbed.run(100);
}

test("a living player is sent teammates and nearby enemies, and the fallen and spectators everyone", async () => {
  const room = await testbed.createRoom({ mode: "gems", map: "field", bots: 0, hold: true });
  const places = {
    Self: [0, 30, 30],
    Mate: [0, 2, 2],
    Near: [1, 42, 39],
    Wide: [1, 46, 30],
    Deep: [1, 30, 43],
  };
  const guests: Record<string, Guest> = {};
  for (const [name, [team]] of Object.entries(places)) guests[name] = await visit(room, { name, team });
  for (const [name, [, x, y]] of Object.entries(places)) put(room, playerOf(room, guests[name]), x, y);
  const spectator = await visit(room, { spectate: true });
  await testbed.run(60);
  expect(seenBy(guests.Self)).toEqual(["Mate", "Near", "Self"]);
  expect(seenBy(spectator)).toHaveLength(5);
  playerOf(room, guests.Self).hp = 0;
  await testbed.run(60);
  expect(seenBy(guests.Self)).toHaveLength(5);
});

test("a shot is sent to those whose screen it can reach, also if they join after it", async () => {
  const room = await testbed.createRoom();
  const [viewer, shooter] = [await visit(room), await visit(room, { character: "marksman" })];
  put(room, playerOf(room, viewer), 20, 5);
  put(room, playerOf(room, shooter), 40, 5);
  const shotsOf = ({ state }: Guest) => [...state.projectiles.values()].map(({ aimX }) => aimX);
  expect(shotsOf(viewer)).toEqual([]);
  await fire(shooter, 100);
  expect([shotsOf(viewer), shotsOf(shooter)]).toEqual([[], [100]]);
  playerOf(room, shooter).weapon = 0;
  await fire(shooter, -100);
  expect(shotsOf(viewer)).toEqual([-100]);
  playerOf(room, shooter).weapon = 0;
  await fire(shooter, 200);
  expect(shotsOf(viewer)).toEqual([]);
  expect(shotsOf(await visit(room))).toEqual([]);
  expect(shotsOf(await visit(room, { spectate: true }))).toEqual([200]);
});

test("a kill far away is still in the feed", async () => {
  const room = await testbed.createRoom();
  const viewer = await testbed.join(room);
  const [killer, victim] = [await visit(room, { character: "marksman" }), await visit(room, { name: "Far" })];
  put(room, viewer.player, 5, 5);
  put(room, playerOf(room, killer), 50, 50);
  put(room, playerOf(room, victim), 53, 50);
  playerOf(room, victim).hp = 1;
  await testbed.run(200);
  const effects = effectsOf(viewer);
  await fire(killer, 100);
  await testbed.run(200);
  expect(effects).toMatchObject([{ kind: "kill", to: { name: "Far" } }]);
});

test.each([
  ["stalker", 1, 0],
  ["stalker", 0, 1],
  ["breacher", 1, 0],
  ["breacher", 0, -1],
])("at 200 ms, nobody pops onto the screen of a %s who rushes along (%i, %i)", async (character, x, y) => {
  const room = await testbed.createRoom();
  const runner = await testbed.join(room, { character }, { delayMs: 100, jitterMs: 30 });
  put(room, runner.player, 32 - 14 * x, 32 - 14 * y);
  for (let index = 0; index < 5; index++) {
    const ahead = 6 + 1.3 * index;
    put(room, playerOf(room, await visit(room)), 32 + ahead * x + 3 * y, 32 + ahead * y + 3 * x);
  }
  await testbed.run(3000);
  const camera = new Camera();
  camera.resize({ left: 0, top: 0, width: 1200, height: 728 });
  const appeared: boolean[] = [];
  runner.watchers.push((frame, before) => {
    camera.jumpTo(camera.centreFor(frame.map, frame.self!.player));
    for (const { member, x, y } of frame.players) {
      if (!before.players.some((then) => then.member.sessionId === member.sessionId))
        appeared.push(camera.sees(x / tiles(1), y / tiles(1), 0.5));
    }
  });
  testbed.afterEachTick(room, () => (runner.player.charge = findCharacter(character)!.fullCharge));
  runner.script = () => ({ moveX: x, moveY: y, special: true, aimX: 999 * x, aimY: 999 * y });
  await testbed.until(() => appeared.length === 5);
  expect(appeared).toEqual([false, false, false, false, false]);
});
