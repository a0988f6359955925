import fc from "fast-check";
import { expect, test } from "vitest";
import { reachOf } from "../../client/view/combat/aim-guide.ts";
import { Bot } from "../../src/bots/bot.ts";
import { sightOf } from "../../src/bots/sight.ts";
import { endOf, pointOnPath } from "../../src/sim/attacks/path.ts";
import { ricochet } from "../../src/sim/attacks/ricochet.ts";
import { shotPaths } from "../../src/sim/combat/shot.ts";
import { cellAt, walkingSteps } from "../../src/sim/terrain/tile-map.ts";
import { arena, play } from "./arena.ts";
import { fighter } from "./fighters.ts";

const ROW = { perSecond: 2, rangeTiles: 8, damage: 10 };
const BALL = ricochet({ ...ROW, bounces: 1 });
const near = (units: number) => expect.toSatisfy((value: number) => Math.abs(value - units) <= 16);
const fire = (picture: string, aim: object, attack = BALL) => {
  const { world } = arena(picture, { characters: fighter(attack) });
  return [...play(world, 1, { fire: true, ...aim }), ...play(world, 60)].map(({ to }) => to);
};

test("a ball comes straight back off a wall, and flies its range in all", () => {
  const { world } = arena(".......... ...0....#. ..........");
  const [path] = shotPaths(world.map, { attack: BALL, x: 1792, y: 768, aimX: 1, aimY: 0 });
  // It turns at 4096 - 128, after 2176 of its 4096 units.
  expect(path.legs).toMatchObject([{ length: near(2176), wall: { column: 8, row: 1 } }, { dirX: -1 }]);
  expect(endOf(path)).toMatchObject({ x: near(2048), y: 768 });
});

test("it hurts nobody behind the wall, and whoever stands where it comes back", () => {
  expect(fire("...... 2.0.#1 ......", { aimX: 1 })).toEqual([2]);
});

// From (256, 1280) it meets the map's top at y = 128, so the target's image is at (2304, -1024).
const ROUND_A_WALL = "..... ..... 0.#.1";

test("it reaches a target round a wall, if it has a bounce left, and the aim guide shows the way", () => {
  const aim = { aimX: 2048, aimY: -2304 };
  expect(fire(ROUND_A_WALL, aim)).toEqual([1]);
  expect(fire(ROUND_A_WALL, aim, ricochet({ ...ROW, bounces: 0 }))).toEqual([]);
  const { world, players } = arena(ROUND_A_WALL);
  expect(reachOf(world.map, BALL, players[0], { x: aim.aimX, y: aim.aimY })).toMatchObject({
    paths: [{ legs: [{}, { x: near(1280), y: near(128) }] }],
  });
});

test("a bot that cannot walk banks its shots round a wall", () => {
  const { world, players } = arena(ROUND_A_WALL, { characters: fighter(BALL) });
  const bot = new Bot("hard", 1);
  for (let tick = 0; tick < 600 && players[0].damage === 0; tick++)
    play(world, 1, { ...bot.think(sightOf(world, players[0])), moveX: 0, moveY: 0 });
  expect(players[0].damage).toBeGreaterThan(0);
});

test("no bounce passes into a wall or through a diagonal join", () => {
  const { world, players } = arena("...#.... .0.#.... ....#... .#...#.. .....#.. ##.##...");
  const side = walkingSteps(world.map, [cellAt(world.map, players[0])]);
  const attack = ricochet({ ...ROW, rangeTiles: 30, bounces: 12, radiusTiles: 0 });
  const aim = fc.integer({ min: -300, max: 300 });
  fc.assert(
    fc.property(aim, aim, (aimX, aimY) => {
      const [path] = shotPaths(world.map, { ...players[0], attack, aimX: aimX || 1, aimY });
      for (let flown = 0; flown < path.length; flown += 16)
        if (!(side[cellAt(world.map, pointOnPath(path, flown))] >= 0)) return false;
      return true;
    }),
    { seed: 1, numRuns: 300 },
  );
});
