import { expect, test } from "vitest";
import { tiles } from "../../src/sim/units.ts";
import { put, testbed, useTestbed } from "./testbed.ts";

useTestbed({
  hedge: `
    S.S.S............
    .............""".
    S.S.S........""".`,
});

const firesOf = ({ frame }) => frame.items.filter(({ kind }) => kind === "fire");

async function throwFromBush(aimX: number, aimY = 0) {
  const room = await testbed.createRoom({ mode: "training", map: "hedge", bots: 0 });
  const thrower = await testbed.join(room, { character: "lobber" });
  put(room, thrower.player, 14.5, 1.5);
  thrower.player.charge = thrower.player.character.fullCharge;
  await testbed.run(300);
  thrower.script = () => ({ special: true, aimX, aimY });
  await testbed.until(() => firesOf(thrower).length > 0);
  return { room, thrower };
}

test("someone who joins after the thrower has hidden sees the fire until it goes out", async () => {
  const { room, thrower } = await throwFromBush(tiles(-5));
  await testbed.until(() => thrower.frame!.self!.player.concealed);
  const late = await testbed.join(room);
  await testbed.run(300);
  expect(late.frame!.players).toHaveLength(1);
  const { id, team } = thrower.player;
  const radius = (thrower.player.character.special as any).radius;
  expect(firesOf(late)).toMatchObject([{ x: tiles(9.5), y: tiles(1.5), radius, owner: id, team }]);
  expect(await testbed.until(() => firesOf(late).length === 0)).toBeLessThan(4000);
});

test("one thrown off the map burns at its edge, and goes when its thrower leaves", async () => {
  const { room, thrower } = await throwFromBush(0, tiles(-6));
  const other = await testbed.join(room);
  await testbed.run(300);
  expect(firesOf(other)).toMatchObject([{ x: tiles(14.5), y: 0 }]);
  thrower.session.leave();
  expect(await testbed.until(() => firesOf(other).length === 0)).toBeLessThan(500);
});
