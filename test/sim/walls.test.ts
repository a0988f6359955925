import fc from "fast-check";
import { assert, describe, expect, test } from "vitest";
import { projectile } from "../../src/sim/attacks/projectile.ts";
import { swing } from "../../src/sim/attacks/swing.ts";
import { pointOnPath } from "../../src/sim/attacks/path.ts";
import { shotPaths } from "../../src/sim/combat/shot.ts";
import { cellAt, Tile, tileAt, walkingSteps } from "../../src/sim/terrain/tile-map.ts";
import { anyInput, anyMap, check, MIRRORS, STARTS } from "./arbitraries.ts";
import { aimAt, arena, play } from "./arena.ts";
import { BULLET, fighter, FIRE_RIGHT, PIERCING_RAY, RAY, SWING } from "./fighters.ts";

const anyProjectile = fc
  .record({
    tilesPerSecond: fc.integer({ min: 5, max: 2000 }),
    radiusTiles: fc.constantFrom(0, 0.01, 0.16, 0.25, 0.42, 0.9),
    pellets: fc.integer({ min: 1, max: 5 }),
    teleports: fc.boolean(),
  })
  .map((row) => projectile({ perSecond: 2, rangeTiles: 8, damage: 10, spread: 0.3, ...row }));
const FULL_CIRCLE = swing({ perSecond: 2, rangeTiles: 8, damage: 10, arcCosine: -1 });
const anyStraightAttack = fc.oneof(anyProjectile, fc.constantFrom(RAY, PIERCING_RAY, FULL_CIRCLE));

/** Each comes with the way that the first player walks to touch the barrier. */
const BARRIERS = [
  ["0#1", 1, 0],
  ["1 # 0", 0, -1],
  ["0# #1", 1, 1],
  ["#0 1#", -1, 1],
  ["...# .0#. .#1. #...", 1, 1],
  ["#... .#0. .1#. ...#", -1, 1],
] as const;

test.each(STARTS)(
  "no shot but a lob hurts anyone across a wall or a diagonal join, from tick %i",
  (start) => {
    const wobble = fc.oneof(fc.constant(0), fc.integer({ min: -600, max: 600 }));
    const approach = fc.constantFrom(0, 1, 15);
    check(
      fc.property(
        fc.constantFrom(...BARRIERS),
        anyStraightAttack,
        fc.tuple(wobble, wobble, approach),
        ([picture, dx, dy], attack, [wobbleX, wobbleY, ticks]) => {
          const { world, players } = arena(picture, { characters: fighter(attack), start });
          play(world, ticks, { moveX: 127 * dx, moveY: 127 * dy }, { moveX: -127 * dx, moveY: -127 * dy });
          const { aimX, aimY } = aimAt(players[0], players[1]);
          expect(play(world, 40, { fire: true, aimX: aimX + wobbleX, aimY: aimY + wobbleY })).toEqual([]);
          expect(players[0].ammo).toBe(0);
        },
      ),
      200,
    );
  },
);

test("on any map, a shot's path enters no wall and stays on its own side of every join", () => {
  check(
    fc.property(anyMap, anyInput, anyStraightAttack, ({ map }, input, attack) => {
      const { world, players } = arena("0");
      world.map = map;
      Object.assign(players[0], map.spawns[0]);
      play(world, 20, { moveX: input.moveX, moveY: input.moveY });
      const drained = { ...map, tiles: map.tiles.map((tile) => (tile === Tile.water ? Tile.ground : tile)) };
      const side = walkingSteps(drained, [cellAt(map, players[0])]);
      const aims = MIRRORS.map((mirror) => mirror(input.aimX || 1, input.aimY));
      for (const [aimX, aimY] of aims) {
        for (const path of shotPaths(map, { ...players[0], attack, aimX, aimY })) {
          for (let flown = path.length; flown >= 0; flown -= 16) {
            const point = pointOnPath(path, flown);
            assert(
              tileAt(map, Math.floor(point.x / 512), Math.floor(point.y / 512)) !== Tile.wall,
              "in a wall",
            );
            assert(side[cellAt(map, point)] >= 0, "through a join");
          }
        }
      }
    }),
    200,
  );
});

test("a projectile of any size can be fired along a wall that its shooter touches", () => {
  check(
    fc.property(anyProjectile, (attack) => {
      const { world, players } = arena("##### 0...1", { characters: fighter({ ...attack, pellets: 1 }) });
      play(world, 5, { moveY: -127 }, { moveY: -127 });
      play(world, 1, FIRE_RIGHT);
      play(world, 30);
      expect(players[1].hp).toBe(90);
    }),
    40,
  );
});

test("a bullet stops its own radius short of a wall", () => {
  const { world } = arena("..... 0...# .....");
  const [path] = shotPaths(world.map, { attack: BULLET, x: 256, y: 768, aimX: 1, aimY: 0 });
  expect(path.length).toBe(2048 - 128 - 256);
});

describe.each([
  ["water", "... 0~1 ..."],
  ["a bush", '... 0"1 ...'],
])("%s", (_name, picture) => {
  test.each([BULLET, RAY, SWING])("lets a $shape through", (attack) => {
    const { world, players } = arena(picture, { characters: fighter(attack) });
    play(world, 10, FIRE_RIGHT);
    expect(players[1].hp).toBe(90);
  });
});
