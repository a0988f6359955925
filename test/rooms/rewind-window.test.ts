import { expect, test } from "vitest";
import { RewindWindow } from "../../src/rooms/input/rewind-window.ts";
import { TICK_MS } from "../../src/sim/units.ts";
import { memberOf, playerOf, put, testbed, useTestbed, visit } from "./testbed.ts";

useTestbed();

test.each([
  // Median, spread, the claim's age, and the age that it is held to.
  [0, 0, 330, 100],
  [0, 0, 60, 60],
  [0, 0, -20, 0],
  [200, 40, 330, 330],
  [200, 40, 400, 340],
  [200, 40, 30, 200],
  [200, 900, 900, 360],
  [900, 0, 1000, 400],
])(
  "at a ping of %i ms that varies by %i, a claim of %i ms ago counts as %i",
  (medianMs, spreadMs, age, held) => {
    const bound = new RewindWindow({ medianMs, spreadMs }).bound(1000 - age / TICK_MS, 1000);
    expect((1000 - bound) * TICK_MS).toBeCloseTo(held);
  },
);

test("a client cannot choose between rewind and none", () => {
  const window = new RewindWindow({ medianMs: 300, spreadMs: 0 });
  expect([0, 989, 0].map((claim) => window.bound(claim, 1000))).toEqual([0, 989, 990]);
});

test.each([
  [11, 0],
  [2, 6],
])("with no lag, six shots at where a runner stood %i ticks ago give %i hits", async (ageTicks, hits) => {
  const room = await testbed.createRoom();
  const [cheat, runner] = [await visit(room, { character: "marksman" }), await testbed.join(room)];
  const shooter = playerOf(room, cheat);
  put(room, shooter, 10, 20);
  put(room, runner.player, 15, 10);
  runner.script = () => ({ moveY: 1 });
  testbed.afterEachTick(room, () => (runner.player.hp = 100));
  const input = cheat.input();
  const seen = new Map<number, { x: number; y: number }>();
  let [shots, landed] = [0, 0];
  cheat.onStateChange((state) => {
    seen.set(state.tick, state.players.get(runner.session.sessionId).toJSON());
    for (let index = 0; index < state.eventCount; index++) landed++;
    const then = seen.get(state.tick - ageTicks);
    const fire =
      then !== undefined && seen.size % (shooter.character.attack.gapSteps + 1) === 0 && shots++ < 6;
    if (fire) shooter.y = then.y;
    Object.assign(input.data, { fire, aimX: 2560, aimY: 0, viewTick: state.tick - ageTicks });
    input.send();
  });
  await testbed.until(() => shots > 6);
  expect([shooter.ammo, landed]).toEqual([0, hits]);
});

test("the server follows a change of round trip within two seconds of its next ping", async () => {
  const actor = await testbed.join(await testbed.createRoom());
  await testbed.run(1000);
  const { roundTrip } = memberOf(actor).connection!;
  expect(roundTrip.medianMs).toBe(0);
  actor.session.simulator.conditions = { ...actor.session.simulator.conditions, delayMs: 100 };
  await testbed.run(4000);
  expect(roundTrip.medianMs).toBeCloseTo(200, -1);
});
