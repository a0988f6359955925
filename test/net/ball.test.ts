import { expect, test } from "vitest";
import { FIELD } from "../../loadtest/netlab/fields.ts";
import { warp } from "../../src/sim/players.ts";
import { tiles } from "../../src/sim/units.ts";
import { testbed, useTestbed } from "../rooms/testbed.ts";

useTestbed();

test("a spectator sees a kick once, the ball roll on every frame, and the goal, which outlasts its scorer", async () => {
  const room = await testbed.createRoom({ mode: "ball", map: FIELD.id, bots: 0, hold: true });
  const [kicker, , spectator] = [
    await testbed.join(room, {}, { delayMs: 100, jitterMs: 0 }),
    await testbed.join(room),
    await testbed.join(room, { spectate: true }),
  ];
  const { world } = room.controller;
  room.controller.start();
  await testbed.until(() => world.phase === "playing");
  const { team } = kicker.player;
  const goal = world.map.places.goal[1 - team].centre;
  const way = Math.sign(goal.x - world.map.centre.x);
  warp(world, kicker.player, { x: goal.x - way * tiles(5), y: goal.y + tiles(1) });
  Object.assign(world.items[0], { x: kicker.player.x, y: kicker.player.y });
  await testbed.until(() => spectator.frame?.items[0].carried && kicker.frame?.self?.carrying);

  const heard = [kicker, spectator].map((actor) => {
    const kinds: string[] = [];
    actor.watchers.push(({ effects }) => {
      for (const effect of effects)
        if (effect.kind === "release" || effect.kind === "mode") kinds.push(effect.kind);
    });
    return kinds;
  });
  const moves: number[] = [];
  spectator.watchers.push(({ items: [now] }, { items: [then] }) => {
    if (then.velocityX !== 0) moves.push(way * (now.x - then.x));
  });
  kicker.script = ({ self }) => ({ fire: self?.carrying !== undefined, aimX: way * tiles(4) });
  await testbed.until(() => world.phase === "countdown");
  await testbed.run(300);
  expect(heard).toEqual([
    ["release", "mode"],
    ["release", "mode"],
  ]);
  expect(moves.length).toBeGreaterThan(20);
  expect(Math.min(...moves)).toBeGreaterThan(0);

  kicker.session.leave();
  await testbed.until(() => spectator.frame?.match.phase === "ended");
  expect(spectator.frame?.match.scores[team]).toBe(1);
});
