import { describe, expect, test } from "vitest";
import { ray } from "../../src/sim/attacks/ray.ts";
import { swing } from "../../src/sim/attacks/swing.ts";
import { respawn } from "../../src/sim/players.ts";
import { STARTS } from "./arbitraries.ts";
import { arena, place, play } from "./arena.ts";
import { fighter, FIRE_RIGHT } from "./fighters.ts";

const BASICS = { perSecond: 30, rangeTiles: 8, damage: 10 };
const RIFLE = ray(BASICS);

describe.each(STARTS)("from tick %i", (start) => {
  /**
   * A runner goes down 200 units a tick, and is on the line of fire, y = 8,448, at tick `crossing`.
   * A ray hits them within 215 units of it: 1.075 ticks either way. The next tick is 30.
   */
  function runner(crossing: number, attack: any = RIFLE) {
    const picture = `..1 ${"... ".repeat(15)} 0.. ${"... ".repeat(15)}`;
    const { world, players } = arena(picture, { characters: fighter(attack, { speed: 200 }), start });
    place(world, players[1], 2.5, (8448 - 200 * crossing) / 512);
    const run = (ticks, input = {}) => play(world, ticks, input, { moveY: 127 });
    run(29);
    return { world, players, run, hits: (viewTick) => run(1, { ...FIRE_RIGHT, viewTick }).length > 0 };
  }

  test.each([
    [24, true],
    [25.05, true],
    [25.1, false],
    [22.95, true],
    [22.9, false],
  ])("a ray claimed at %f hits a runner who crossed at 24: %s", (claim, hits) => {
    expect(runner(24).hits(start + claim)).toBe(hits);
  });

  test("a swing is rewound too", () => {
    const blade = swing({ ...BASICS, rangeTiles: 2, arcCosine: 0.5 });
    expect([runner(20, blade).hits(start + 20), runner(20, blade).hits(0)]).toEqual([true, false]);
  });

  test("a claim from far back is held to 540 ms, which is tick 12", () => {
    const crossings = [1, 10.9, 11, 13, 13.1];
    expect(crossings.map((crossing) => runner(crossing).hits(start + 1))).toEqual([
      false,
      false,
      true,
      true,
      false,
    ]);
  });

  test.each([0, -5, Number.NaN, Infinity, start + 30.5, start + 1e6])(
    "a claim of %f gets no rewind",
    (claim) => {
      expect([30, 28, 17].map((crossing) => runner(crossing).hits(claim))).toEqual([true, false, false]);
    },
  );

  test("a rewind stops at a teleport", () => {
    const { world, players, hits } = runner(24);
    place(world, players[1], 2.5, 25);
    expect(hits(start + 24)).toBe(false);
  });

  test.each(["down", "back"])("a rewind does not reach the earlier life of someone who is %s", (state) => {
    const { world, players, hits } = runner(24);
    players[1].hp = 0;
    if (state === "back") respawn(world, players[1]);
    expect(hits(start + 24)).toBe(false);
  });
});
