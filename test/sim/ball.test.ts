import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startMatch } from "../../src/sim/match.ts";
import { ball } from "../../src/sim/modes/ball.ts";
import { kickPath } from "../../src/sim/modes/ball-physics.ts";
import { modeEventName } from "../../src/sim/modes/mode.ts";
import { addPlayer, removePlayer } from "../../src/sim/players.ts";
import { isConcealed } from "../../src/sim/sight.ts";
import { cellAt, createTileMap, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { seconds, tiles } from "../../src/sim/units.ts";
import { createWorld, NOBODY } from "../../src/sim/world.ts";
import { anyMapForSix, check } from "./arbitraries.ts";
import { arena, place, play } from "./arena.ts";
import { fighter, FIRE_LEFT, FIRE_RIGHT, KILLING_RAY } from "./fighters.ts";

/** Team 0 defends the right end and team 1 the left. The ball starts in the middle, at 12.5 tiles. */
const PITCH = `
  .........................
  ..1..........."".......0.
  ...3...................2.
  ...S.........#........S..
  .........................`;

function match() {
  const { world, players } = arena(PITCH, { mode: ball, characters: fighter(KILLING_RAY) });
  const places = [0, 24].map((x) => ({ kind: "goal" as const, x, y: 1, width: 1, height: 3 }));
  world.map = createTileMap("pitch", { ...toMapFile(world.map), places });
  ball.beginRound!(world as any);
  /** Puts seat 0 somewhere, with the ball. */
  const give = (x: number, y: number) => {
    place(world, players[0], x, y);
    Object.assign(world.items[0], { x: players[0].x, y: players[0].y });
    play(world, 1);
  };
  const score = () => {
    give(1.5, 3.5);
    while (world.phase === "playing") play(world, 1, { moveX: -127 });
  };
  const resume = () => play(world, world.phaseEndTick - world.tick);
  return { world, players, thing: world.items[0], give, score, resume };
}

test("walking into the ball carries it, and a bush does not hide its carrier", () => {
  const { world, players, thing } = match();
  expect(thing).toMatchObject({ x: tiles(12.5), y: tiles(2.5), carried: false });
  place(world, players[0], 11, 2.5);
  play(world, 40, { moveX: 127 });
  expect(thing).toMatchObject({ x: players[0].x, carried: true, owner: 0 });
  place(world, players[0], 14.5, 1.5);
  place(world, players[2], 15.5, 1.5);
  expect([0, 2].map((seat) => isConcealed(world, players[seat]))).toEqual([false, true]);
});

test("an attack kicks it six and a half tiles, and one click fires nothing", () => {
  const { world, players, thing, give } = match();
  give(12.5, 0.5);
  const { ammo } = players[0];
  play(world, 5, FIRE_LEFT);
  play(world, 60);
  expect(thing.x / 512).toBeCloseTo(6, 1);
  expect(players[0].ammo).toBe(ammo);
  play(world, 1, FIRE_LEFT);
  expect(players[0].ammo).toBe(ammo - 1);
});

test("the special kicks it eleven tiles, and needs and spends the charge", () => {
  const { world, players, thing, give } = match();
  give(12.5, 0.5);
  const special = { special: true, aimX: -512 };
  play(world, 1, special);
  expect(thing.carried).toBe(true);
  players[0].charge = players[0].character.fullCharge;
  play(world, 60, special);
  expect(thing.x / 512).toBeCloseTo(1.5, 1);
  expect(players[0].charge).toBe(0);
});

test("it bounces off a wall, where the aim guide says", () => {
  const { world, players, thing, give } = match();
  give(11.5, 3.5);
  const foreseen = kickPath(world.map, players[0], { x: 512, y: 0 }, false).at(-1);
  play(world, 1, FIRE_RIGHT);
  place(world, players[0], 20, 0.5);
  play(world, 60);
  // It has 1.22 tiles to go to the wall, and rolls the other 5.28 back.
  expect(thing.x / 512).toBeCloseTo(12.72 - 5.28, 1);
  expect(thing).toMatchObject(foreseen!);
});

test("whoever stands in its way takes it", () => {
  const { world, players, thing, give } = match();
  give(12.5, 0.5);
  place(world, players[1], 9, 0.9);
  play(world, 1, FIRE_LEFT);
  play(world, 30);
  expect(thing).toMatchObject({ carried: true, owner: 1 });
});

test.each(["dies", "leaves"])("a carrier who %s drops it there", (fate) => {
  const { world, players, thing, give } = match();
  give(7.5, 1.5);
  if (fate === "leaves") removePlayer(world, players[0]);
  play(world, 5, {}, FIRE_RIGHT);
  expect(thing).toMatchObject({ carried: false, x: tiles(7.5), y: tiles(1.5) });
});

describe("a goal", () => {
  test("is an event, stops the clock, and puts everything back", () => {
    const { world, players, give, resume } = match();
    give(4.5, 3.5);
    const events = [...play(world, 1, FIRE_LEFT), ...play(world, 30)];
    expect(events.map(({ kind, by }) => [modeEventName(ball, kind), by])).toEqual([["goal", 0]]);
    expect(world).toMatchObject({ phase: "countdown", winner: 0 });
    expect(players[0].figures).toEqual({ goals: 1 });
    resume();
    expect(world.phaseEndTick - world.tick).toBe(seconds(150) - events[0].tick);
    expect(world.items).toMatchObject([{ x: tiles(12.5), owner: NOBODY }]);
    expect(players[0].x).toBeGreaterThan(tiles(20));
  });

  test("against oneself takes a kick from outside, and is nobody's to count", () => {
    const { world, players, give } = match();
    give(24.5, 3.5);
    play(world, 1, FIRE_LEFT);
    play(world, 60);
    expect(world.phase).toBe("playing");
    give(22.5, 3.5);
    play(world, 10, FIRE_RIGHT);
    expect(world.scores.slice(0, 2)).toEqual([0, 1]);
    expect(players[0].figures).toEqual({});
  });

  test("wins when it is the second", () => {
    const { world, score, resume } = match();
    score();
    resume();
    score();
    expect(world).toMatchObject({ phase: "ended", winner: 0, endReason: "goals" });
  });

  test("is enough when time runs out", () => {
    const { world, score, resume } = match();
    score();
    resume();
    resume();
    expect(world).toMatchObject({ phase: "ended", winner: 0, endReason: "time" });
  });
});

describe("a tie at 150 s", () => {
  test("goes to the next goal", () => {
    const { world, score } = match();
    play(world, seconds(150));
    expect(world).toMatchObject({ phase: "playing", modeState: { suddenDeath: 1 } });
    score();
    expect(world).toMatchObject({ phase: "ended", winner: 0, endReason: "suddenDeath" });
    startMatch(world);
    expect(world).toMatchObject({ limitTicks: seconds(150), modeState: { suddenDeath: 0 } });
  });

  test("is a draw a minute later", () => {
    const { world } = match();
    play(world, seconds(210) - 1);
    expect(world.phase).toBe("playing");
    play(world, 1);
    expect(world).toMatchObject({ phase: "ended", winner: NOBODY, endReason: "time" });
  });
});

test("on any map, no kick takes the ball where nobody can walk", () => {
  const aim = fc.record({ x: fc.integer({ min: -999, max: 999 }), y: fc.integer({ min: -999, max: 999 }) });
  check(
    fc.property(anyMapForSix, aim, fc.boolean(), (map, towards, isHard) => {
      const world = createWorld(map, ball, 1);
      const player = addPlayer(world, fighter(KILLING_RAY));
      startMatch(world);
      for (const from of [player, world.items[0]]) {
        const path = kickPath(map, from, towards, isHard);
        expect(path.filter((point) => !(map.walk[cellAt(map, point)] >= 0))).toEqual([]);
      }
    }),
    100,
  );
});
