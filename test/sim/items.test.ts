import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CRATE, dropItem, POWER } from "../../src/sim/items.ts";
import { GEM } from "../../src/sim/modes/gems.ts";
import { startMatch } from "../../src/sim/match.ts";
import { showdown } from "../../src/sim/modes/showdown.ts";
import { cellAt, cellCentre, createTileMap, Tile, walkingSteps } from "../../src/sim/terrain/tile-map.ts";
import { createWorld } from "../../src/sim/world.ts";
import { anyMapForSix, check } from "./arbitraries.ts";
import { arena, place, play } from "./arena.ts";
import { fighter, FIRE_RIGHT, KILLING_RAY, RAY } from "./fighters.ts";

const ARENA = createTileMap("arena", JSON.parse(readFileSync("maps/arena.json", "utf8")));
/** Row 11, columns 9 and 10. */
const SEALED_POCKET = [229, 230];

test("a crate blocks players and shots, charges nothing, and breaks into a power-up", () => {
  const { world, players } = arena("0...1", { characters: fighter(RAY, { ammo: 6 }) });
  dropItem(world, CRATE, { x: 1280, y: 256 });
  play(world, 5 * 17, { ...FIRE_RIGHT, moveX: 127 });
  expect(world.items).toMatchObject([{ kind: "crate", hp: 10 }]);
  expect(players).toMatchObject([{ x: 1280 - 430, charge: 0 }, { hp: 100 }]);
  play(world, 1, FIRE_RIGHT);
  expect(world.items).toMatchObject([{ kind: "power", x: 1280, y: 256 }]);
  expect(world.bodies).toEqual(players);
});

test("a power-up adds a tenth to health and damage, and fills the reserve", () => {
  const { world, players } = arena("0.1", { characters: fighter(RAY, { reserve: 9 }) });
  players[0].reserve = 0;
  dropItem(world, POWER, players[0]);
  play(world, 1);
  play(world, 1, FIRE_RIGHT);
  expect(players).toMatchObject([{ hp: 110, power: 1, reserve: 9 }, { hp: 89 }]);
  expect(world.items).toEqual([]);
});

test("in showdown the fallen drop one power-up, and one more for every two they had", () => {
  const { world, players } = arena("0....1.. 2.......", { mode: showdown, characters: fighter(KILLING_RAY) });
  players[1].power = 5;
  play(world, 1, FIRE_RIGHT);
  expect(world.items.map(({ kind }) => kind)).toEqual(["power", "power", "power"]);
});

test("the nearest player takes an item, unless they are dead or in a bush", () => {
  const { world, players } = arena('0.".12');
  const take = () => (dropItem(world, GEM, { x: 1792, y: 256 }), play(world, 1).map(({ by }) => by));
  place(world, players[0], 2.95, 0.5);
  place(world, players[1], 4.2, 0.5);
  place(world, players[2], 4.1, 0.5);
  expect(take()).toEqual([2]);
  players[2].hp = 0;
  expect(take()).toEqual([1]);
  players[1].hp = 0;
  expect(take()).toEqual([]);
});

test("nothing lands in the arena's sealed pocket, which is next to its middle", () => {
  for (let seed = 0; seed < 30; seed++) {
    const world = createWorld(ARENA, showdown, seed);
    startMatch(world);
    expect(world.items.length).toBeGreaterThan(0);
    for (let count = 0; count < 10; count++) dropItem(world, GEM, cellCentre(ARENA, SEALED_POCKET[seed % 2]));
    const cells = [ARENA.centre, ...world.items].map((point) => cellAt(ARENA, point));
    expect(cells.filter((cell) => SEALED_POCKET.includes(cell) || ARENA.tiles[cell] === Tile.wall)).toEqual(
      [],
    );
  }
});

test("on any map an item lands where everyone can walk, outside bushes, however many there are", () => {
  check(
    fc.property(anyMapForSix, fc.nat(63), (map, near) => {
      const world = createWorld(map, showdown, 1);
      for (let count = 0; count < 50; count++) dropItem(world, GEM, cellCentre(map, near));
      const steps = walkingSteps(map, [cellAt(map, map.spawns[5])]);
      const cells = world.items.map((item) => cellAt(map, item));
      expect(cells.filter((cell) => steps[cell] < 0 || map.tiles[cell] === Tile.bush)).toEqual([]);
      expect(new Set(world.items.map(({ id }) => id)).size).toBe(50);
    }),
    40,
  );
});
