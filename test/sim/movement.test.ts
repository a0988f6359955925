import fc from "fast-check";
import { assert, describe, expect, test } from "vitest";
import { sanitizeInput } from "../../src/sim/input.ts";
import { startMatch } from "../../src/sim/match.ts";
import { training } from "../../src/sim/modes/training.ts";
import { addPlayer, warp } from "../../src/sim/players.ts";
import { cellAt, cellCentre } from "../../src/sim/terrain/tile-map.ts";
import { createWorld } from "../../src/sim/world.ts";
import { anyInput, anyMap, anyMapForSix, check, clearance, MIRRORS, STARTS } from "./arbitraries.ts";
import { arena, place, play } from "./arena.ts";
import { BULLET, DASH, EVERY_SHAPE, fighter } from "./fighters.ts";

const walker = fighter();
const dasher = fighter(BULLET, { special: DASH, fullCharge: 0 });
const OPEN = "..... ..... ..0.. ..... .....";

function expectOnTheFloor({ map, players }) {
  for (const player of players) {
    assert(clearance(map, player) >= 215, "inside a wall or water");
    assert(map.walk[cellAt(map, player)] >= 0, "got through a wall or a diagonal join");
    assert(Number.isInteger(player.x) && Number.isInteger(player.y), "between two units");
  }
}

function expectApart({ players }) {
  for (const a of players) {
    for (const b of players) assert(a === b || Math.hypot(a.x - b.x, a.y - b.y) >= 430, "two overlap");
  }
}

/** A lone player's way through a square map, all seen in a mirror. Positions count from the map's centre. */
function mirroredWalk(map, from, inputs, mirror) {
  const half = map.width * 256;
  const flip = (point) => {
    const [x, y] = mirror(point.x - half, point.y - half);
    return { x: x + half, y: y + half };
  };
  const tiles = map.tiles.slice();
  map.tiles.forEach((tile, cell) => (tiles[cellAt(map, flip(cellCentre(map, cell)))] = tile));
  const world = createWorld({ ...map, tiles }, training, 1);
  const player = addPlayer(world, dasher);
  startMatch(world);
  warp(world, player, flip(from));
  [player.faceX, player.faceY] = mirror(0, 512);
  return inputs.map((input) => {
    const [moveX, moveY] = mirror(input.moveX, input.moveY);
    const [aimX, aimY] = mirror(input.aimX, input.aimY);
    play(world, 12, { ...input, moveX, moveY, aimX, aimY });
    return [player.x - half, player.y - half];
  });
}

describe.each(STARTS)("from tick and step %i", (start) => {
  test("nobody ends a tick in a wall or water, through dashes, darts and respawns", () => {
    const turns = fc.array(fc.array(anyInput, { minLength: 6, maxLength: 6 }), {
      minLength: 12,
      maxLength: 12,
    });
    let warps = 0;
    check(
      fc.property(anyMapForSix, turns, (map, turns) => {
        const world = createWorld(map, training, 1, start);
        for (const character of EVERY_SHAPE) addPlayer(world, character).step = start;
        startMatch(world);
        for (const inputs of turns) {
          for (let tick = 0; tick < 15; tick++) {
            play(world, 1, ...inputs);
            expectOnTheFloor(world);
          }
        }
        warps += world.players[5].warps - world.players[5].deaths - 2;
      }),
      40,
    );
    expect(warps).toBeGreaterThan(10);
  });

  test("six players crowding and dashing into a corner stay out of the walls and of each other", () => {
    const push = fc.record({
      x: fc.integer({ min: -127, max: 0 }),
      y: fc.integer({ min: -127, max: 0 }),
      special: fc.boolean(),
    });
    check(
      fc.property(fc.array(push, { minLength: 6, maxLength: 6 }), (pushes) => {
        const { world } = arena("#~~# #012 #345 #...", { characters: dasher, start });
        const inputs = pushes.map(({ x, y, special }) => ({ moveX: x, moveY: y, aimX: x, aimY: y, special }));
        for (let tick = 0; tick < 60; tick++) {
          play(world, 1, ...inputs);
          expectOnTheFloor(world);
          expectApart(world);
        }
      }),
      20,
    );
  });

  test("no direction is faster than straight ahead", () => {
    check(
      fc.property(anyInput, ({ moveX, moveY }) => {
        const { world, players } = arena(OPEN, { characters: walker, start });
        play(world, 21, { moveX, moveY });
        expect(Math.hypot(players[0].x - 1280, players[0].y - 1280)).toBeLessThanOrEqual(21 * 46);
      }),
      60,
    );
  });

  test.each(MIRRORS)("sliding along a wall covers 32 units a step in mirror %#", (mirror) => {
    const { world, players } = arena("##### #...# #.0.# #...# #####", { characters: walker, start });
    const [x, y] = mirror(-500, -553);
    warp(world, players[0], { x: 1280 + x, y: 1280 + y });
    const [moveX, moveY] = mirror(127, -127);
    play(world, 30, { moveX, moveY });
    expect([players[0].x - 1280, players[0].y - 1280]).toEqual(mirror(-500 + 30 * 32, -553));
  });

  test("a one-tile corridor can be entered from up to 0.3 tile off centre, from every side", () => {
    const picture = "....... ....... ..#.#.. ...0... ..#.#.. ....... .......";
    for (const mirror of MIRRORS) {
      for (const offset of [0, 42, 100, 154]) {
        const { world, players } = arena(picture, { characters: walker, start });
        const [x, y] = mirror(-1300, offset);
        warp(world, players[0], { x: 1792 + x, y: 1792 + y });
        const [moveX, moveY] = mirror(127, 0);
        play(world, 36, { moveX, moveY });
        const along = ((players[0].x - 1792) * moveX + (players[0].y - 1792) * moveY) / 127;
        expect(along).toBeGreaterThan(0);
      }
    }
  });
});

test("any walk or dash on any map is the same in all eight mirror images", () => {
  check(
    fc.property(anyMap, fc.array(anyInput, { minLength: 8, maxLength: 8 }), ({ map }, inputs) => {
      const plain = mirroredWalk(map, map.spawns[0], inputs, MIRRORS[0]);
      for (const mirror of MIRRORS) {
        expect(mirroredWalk(map, map.spawns[0], inputs, mirror)).toEqual(plain.map(([x, y]) => mirror(x, y)));
      }
    }),
    100,
  );
});

test.each([
  [127, 0, 460, 0],
  [127, 127, 320, 320],
  [-64, 0, -230, 0],
])("ten steps of (%i, %i) cover (%i, %i)", (moveX, moveY, x, y) => {
  const { world, players } = arena(OPEN, { characters: walker });
  play(world, 10, { moveX, moveY });
  expect(players[0]).toMatchObject({ x: 1280 + x, y: 1280 + y });
});

test.each(["0.#", "0.~", "0."])("a player stops a radius short of the end of %s", (picture) => {
  const { world, players } = arena(picture, { characters: walker });
  play(world, 30, { moveX: 127 });
  expect(players[0].x).toBe(1024 - 215);
});

test("the living block the way and are not pushed, and the dead do not block it", () => {
  const { world, players } = arena("0.1..", { characters: walker });
  play(world, 30, { moveX: 127 });
  expect(players.map(({ x }) => x)).toEqual([1280 - 430, 1280]);
  players[1].hp = 0;
  play(world, 20, { moveX: 127 });
  expect(players[0].x).toBe(850 + 920);
});

test("two on one spot can walk apart", () => {
  const { world, players } = arena(".0.1.", { characters: walker });
  place(world, players[1], 1.5, 0.5);
  play(world, 10, {}, { moveX: 127 });
  expect(players.map(({ x }) => x)).toEqual([768, 768 + 460]);
});

test("any value at all becomes an input within its limits", () => {
  const raw = { moveX: 1e9, moveY: Number.NaN, aimX: -1e9, aimY: 2.6, fire: 1, reload: true, viewTick: "7" };
  const clean = {
    moveX: 127,
    moveY: 0,
    aimX: -32_767,
    aimY: 3,
    fire: false,
    reload: true,
    special: false,
    viewTick: 0,
  };
  expect(sanitizeInput(raw)).toEqual(clean);
});
