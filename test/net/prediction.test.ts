import { describe, expect, test } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { random } from "../../src/sim/random.ts";
import { shotPaths } from "../../src/sim/combat/shot.ts";
import { TICK_MS, tiles } from "../../src/sim/units.ts";
import { effectsOf, LAG_200_MS, put, shotsIn, testbed, useTestbed, WALLED } from "../rooms/testbed.ts";

useTestbed({ walled: WALLED });

const USUAL = { delayMs: 40, jitterMs: 10 };
const predicted = ({ session }: Actor) => session.game!.local!.prediction.pawn;

/** Runs about and shoots, with a change of mind five times a second. */
function rampage(seed: number): Actor["script"] {
  const startMs = performance.now();
  return (_, nowMs) => {
    const draw = (which: number) => 2 * random(seed + which, Math.floor((nowMs - startMs) / 200)) - 1;
    const [moveX, moveY, aimX, aimY] = [draw(0), draw(1), tiles(4) * draw(2), tiles(4) * draw(3)];
    return { moveX, moveY, aimX, aimY, fire: draw(4) > -0.3, reload: draw(5) > 0.9, special: draw(6) > 0 };
  };
}

async function rest(actors: Actor[]) {
  for (const actor of actors) actor.script = () => ({});
  await testbed.run(1500);
}

describe("a lone player needs no correction", () => {
  test("as any character among walls, through a countdown, and both sides agree on every shot", async () => {
    const plays = [];
    for (const [seed, { id, fullCharge }] of CHARACTERS.entries()) {
      const room = await testbed.createRoom({ mode: "deathmatch", map: "walled", bots: 0 });
      const actor = await testbed.join(room, { character: id }, USUAL);
      actor.player.charge = fullCharge;
      actor.script = rampage(10 * seed);
      const { prediction } = actor.session.game!.local!;
      const steps: number[] = [];
      const step = prediction.step.bind(prediction);
      prediction.step = (...args) => {
        const shot = step(...args);
        if (shot) steps.push(shot.step);
        return shot;
      };
      expect(room.controller.world.phase).toBe("countdown");
      plays.push({ actor, steps, effects: effectsOf(actor), onServer: shotsIn(room) });
    }
    await testbed.run(12_000);
    await rest(testbed.actors);

    for (const { actor, steps, effects, onServer } of plays) {
      const { map } = actor.room.controller.world;
      const shown = effects.filter((effect) => effect.kind === "shot");
      expect(actor.session.stats.corrections, actor.player.character.id).toBe(0);
      expect(predicted(actor)).toMatchObject({ x: actor.player.x, y: actor.player.y });
      expect(new Set(onServer.map(({ shot }) => shot.weapon)).size).toBe(2);
      expect(steps).toEqual(onServer.map(({ shot }) => shot.step));
      expect(shown.map(({ paths }) => paths)).toEqual(onServer.map(({ shot }) => shotPaths(map, shot)));
    }
  });

  test("where ticks and steps pass 2^8, 2^16, 2^31 and 2^32", async () => {
    const plays = [];
    for (const edge of [2 ** 8, 2 ** 16, 2 ** 31, 2 ** 32]) {
      for (const character of ["gunner", "marksman"]) {
        const room = await testbed.createRoom({ mode: "training", map: "walled" });
        room.controller.world.tick = edge - 80;
        const actor = await testbed.join(room, { character }, USUAL);
        actor.player.step = edge - 80;
        plays.push({ actor, edge, effects: effectsOf(actor), onServer: shotsIn(room) });
      }
    }
    await testbed.run(300);
    const before = plays.map(({ actor }) => actor.session.stats.corrections);
    for (const { actor } of plays) actor.script = rampage(3);
    await testbed.run(5000);
    await rest(testbed.actors);
    expect(plays.map(({ actor }) => actor.session.stats.corrections)).toEqual(before);
    for (const { edge, effects, onServer } of plays) {
      expect(onServer[0].shot.step).toBeLessThan(edge);
      expect(onServer.at(-1)!.shot.step).toBeGreaterThan(edge);
      expect(effects.filter(({ kind }) => kind === "shot")).toHaveLength(onServer.length);
    }
  });
});

test.each(["gunner", "marksman"])(
  "a %s's shot is seen to strike the wall where the server stops it",
  async (character) => {
    const room = await testbed.createRoom({ mode: "training", map: "walled" });
    const actor = await testbed.join(room, { character }, USUAL);
    put(room, actor.player, 1.5, 1.5);
    await testbed.run(500);
    const effects = effectsOf(actor);
    actor.script = () => ({ fire: true, aimX: tiles(3) });
    await testbed.run(100);
    await rest([actor]);
    // The wall's face is at 5 tiles, and a gunner's shot has a radius of a quarter.
    const impact = effects.find(({ kind }) => kind === "impact")!;
    expect(impact).toMatchObject({ on: "wall", y: tiles(1.5) });
    expect(impact.x / tiles(1)).toBeCloseTo(character === "gunner" ? 4.75 : 5, 1);
  },
);

test.each([0, 200])(
  "ammo altered on the client is put right and buys no shot, at %i ms",
  async (roundTripMs) => {
    const room = await testbed.createRoom();
    const actor = await testbed.join(
      room,
      { character: "marksman" },
      { delayMs: roundTripMs / 2, jitterMs: 0 },
    );
    const onServer = shotsIn(room);
    Object.assign(actor.player, { ammo: 1, reserve: 6 });
    await testbed.run(1000);
    predicted(actor).ammo = 99;
    expect(await testbed.until(() => predicted(actor).ammo === 1)).toBeLessThanOrEqual(
      roundTripMs + 2 * TICK_MS,
    );

    // The rifle could fire twice in this time, but its one round is followed by a reload of 1.65 s.
    actor.script = () => {
      Object.assign(predicted(actor), { ammo: 6, refillStep: 0, weapon: 0 });
      return { fire: true, aimX: 1000 };
    };
    await testbed.run(1550);
    expect(onServer).toHaveLength(1);
  },
);

test("a 5 ms click fires exactly once, where it was aimed, wherever in a step it falls", async () => {
  const room = await testbed.createRoom();
  const actor = await testbed.join(room, { character: "lobber" }, USUAL);
  const onServer = shotsIn(room);
  actor.framesPerSecond = 240;
  await testbed.run(500);
  const aimed = [];
  for (let click = 0; click < 6; click++) {
    actor.player.ammo = 3;
    let target: object | undefined;
    actor.script = ({ self }) => {
      target ??= { x: self!.player.x + 1000, y: self!.player.y - 700 };
      return { moveY: 1, fire: true, aimX: 1000, aimY: -700 };
    };
    await testbed.run(5);
    aimed.push(target as { x: number; y: number });
    actor.script = () => ({ moveY: 1, aimX: -2000, aimY: 2000 });
    await testbed.run(780);
  }
  expect(onServer).toHaveLength(aimed.length);
  for (const [index, { x, y }] of aimed.entries()) {
    const { shot } = onServer[index];
    expect(Math.hypot(shot.x + shot.aimX - x, shot.y + shot.aimY - y)).toBeLessThan(1);
  }
});

test("distance and shots a second are the same at 20, 60 and 240 frames a second", async () => {
  const plays = [];
  for (const framesPerSecond of [20, 60, 240]) {
    const room = await testbed.createRoom();
    const actor = Object.assign(await testbed.join(room, { character: "marksman" }), { framesPerSecond });
    put(room, actor.player, 2, 2);
    plays.push({ actor, onServer: shotsIn(room) });
  }
  await testbed.run(2000);
  for (const { actor } of plays) actor.script = () => ({ moveX: 1, fire: true, aimY: 1000 });
  await testbed.run(6000);
  await rest(testbed.actors);
  for (const { actor, onServer } of plays) {
    // 2.73 tiles and 0.81 shots a second, to within the two steps that a slow frame spans.
    expect(Math.abs(actor.player.x - tiles(2 + 6 * 2.73))).toBeLessThan(tiles(0.25));
    expect(onServer).toHaveLength(5);
    expect(actor.session.stats.corrections).toBe(0);
  }
});

test("a replay repeats no effect", async () => {
  const room = await testbed.createRoom();
  const actor = await testbed.join(room, { character: "marksman" }, LAG_200_MS);
  const [effects, onServer] = [effectsOf(actor), shotsIn(room)];
  const { player } = actor;
  player.ammo = 2;
  await testbed.run(500);
  testbed.afterEachTick(room, () => player.y++);
  actor.script = () => ({ fire: true, aimX: 1000 });
  await testbed.run(3500);
  await rest([actor]);
  expect(actor.session.stats.corrections).toBeGreaterThan(100);
  expect(onServer).toHaveLength(3);
  expect(effects.map(({ kind }) => kind).join(" ")).toBe("shot impact reload shot impact loaded shot impact");
});

test("a shot that only a replay predicts is shown once, on the server's word", async () => {
  const room = await testbed.createRoom();
  const actor = await testbed.join(room, { character: "marksman" }, LAG_200_MS);
  Object.assign(actor.player, { ammo: 0, refillStep: 60_000 });
  actor.script = () => ({ fire: true, aimX: 1000 });
  await testbed.run(1000);
  const [effects, onServer] = [effectsOf(actor), shotsIn(room)];
  Object.assign(actor.player, { ammo: 6, refillStep: 0 });
  await testbed.run(500);
  await rest([actor]);
  expect(onServer).toHaveLength(1);
  expect(effects.filter(({ kind }) => kind === "shot")).toHaveLength(1);
});

test("a shot that the server never fires is taken off the screen", async () => {
  const actor = await testbed.join(await testbed.createRoom(), { character: "lobber" }, LAG_200_MS);
  await testbed.run(1000);
  const effects = effectsOf(actor);
  actor.script = () => ({ fire: true, aimX: 2000 });
  await testbed.until(() => actor.frame!.flights.length === 1);
  actor.player.hp = 0;
  await rest([actor]);
  expect(effects.map(({ kind }) => kind)).toEqual(["shot"]);
});
