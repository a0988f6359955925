import { expect, test } from "vitest";
import type { Actor } from "../../loadtest/netlab/testbed.ts";
import { Route } from "../../src/bots/paths.ts";
import { cellsOf, Tile, type TileMap } from "../../src/sim/terrain/tile-map.ts";
import { tiles } from "../../src/sim/units.ts";
import { effectsOf, LAG_200_MS, put, testbed, useTestbed } from "../rooms/testbed.ts";

useTestbed({
  barn: `
    ##############
    #S..........S#
    #.....#......#
    #.....#......#
    #.....#......#
    #.....=......#
    #.....#......#
    #.....=......#
    ##############`,
});

const [GAP, OTHER] = [5 * 14 + 6, 7 * 14 + 6];
const standing = (map: TileMap) => cellsOf(map, Tile.breakable);

/** Someone at 200 ms, in front of the breakable wall with a full special. */
async function beforeTheWall(character: string) {
  const room = await testbed.createRoom({ mode: "training", map: "barn", bots: 0 });
  const actor = await testbed.join(room, { character }, LAG_200_MS);
  await testbed.until(() => actor.frame?.self);
  put(room, actor.player, 5.4, 5.5);
  actor.player.charge = actor.player.character.fullCharge;
  await testbed.run(1500);
  return { room, actor, world: room.controller.world };
}

async function pushEast(actor: Actor, button: "fire" | "special") {
  actor.script = ({ self }) => ({
    moveX: 1,
    aimX: Math.max(100, tiles(6.5) - self!.player.x),
    [button]: true,
  });
  await testbed.run(2000);
  actor.script = () => ({});
  await testbed.run(500);
}

test.each(["marksman", "breacher", "lobber"])(
  "the %s breaks one with the special, and walks through with no correction",
  async (character) => {
    const { actor, world } = await beforeTheWall(character);
    const { prediction } = actor.session.game!.local!;
    const [effects, corrections] = [effectsOf(actor), prediction.corrections];
    await pushEast(actor, "special");
    expect([standing(world.map), standing(actor.frame!.map)]).toEqual([[OTHER], [OTHER]]);
    expect(actor.player.x).toBeGreaterThan(tiles(8));
    expect(prediction.corrections).toBe(corrections);
    expect(effects.filter(({ kind }) => kind === "tile")).toMatchObject([{ x: tiles(6.5), y: tiles(5.5) }]);
  },
);

test.each([
  ["marksman", "fire"],
  ["gunner", "special"],
] as const)("it stands against the %s's %s", async (character, button) => {
  const { actor, world } = await beforeTheWall(character);
  await pushEast(actor, button);
  expect(standing(world.map)).toEqual([GAP, OTHER]);
  expect(actor.player.x).toBeLessThan(tiles(6));
});

test("bots take the gap, a late joiner has it, another room does not, and the next match has the wall back", async () => {
  const { room, actor, world } = await beforeTheWall("marksman");
  const wayEast = () =>
    new Route().heading(world.map, { x: tiles(5.5), y: tiles(5.5) }, { x: tiles(12.5), y: tiles(5.5) }, []);
  expect(wayEast().y).toBeLessThan(-0.9);
  await pushEast(actor, "special");
  expect(wayEast()).toEqual({ x: 1, y: 0 });

  const late = await testbed.join(room);
  const effects = effectsOf(late);
  await testbed.run(500);
  expect(standing(late.frame!.map)).toEqual([OTHER]);
  expect(effects.filter(({ kind }) => kind === "tile")).toEqual([]);
  const elsewhere = await testbed.createRoom({ mode: "training", map: "barn" });
  expect(standing(elsewhere.controller.world.map)).toEqual([GAP, OTHER]);

  room.controller.start();
  await testbed.run(500);
  expect([world.map, actor.frame!.map, late.frame!.map].map(standing)).toEqual(Array(3).fill([GAP, OTHER]));
});
