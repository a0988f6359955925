import { expect, test } from "vitest";
import { playOut, shippedMaps, thinkAll } from "../../scripts/bot-match.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import { idleInput } from "../../src/sim/input.ts";
import { startMatch } from "../../src/sim/match.ts";
import { duel } from "../../src/sim/modes/duel.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { showdown } from "../../src/sim/modes/showdown.ts";
import { tickWorld } from "../../src/sim/tick.ts";
import { seconds } from "../../src/sim/units.ts";
import { EventKind, MAX_SEATS } from "../../src/sim/world.ts";
import { mixedMatch, referee } from "./referee.ts";

const maps = shippedMaps();

test.for(MODES.filter((mode) => mode.limitTicks))(
  "$id ends in time, with no rule broken and no bot stuck",
  (mode) => {
    referee(mixedMatch(maps[MODES.indexOf(mode) % maps.length], mode, 1));
  },
);

test("bots find each other on the biggest size of map", () => {
  referee(mixedMatch(hugeMap(), showdown, 1));
});

test.for([
  { moveX: 0, fault: /seat 0 is doing nothing/ },
  { moveX: -127, fault: /seat 0 is walking on the spot/ },
])("the referee notices that $fault", ({ moveX, fault }) => {
  const { world } = mixedMatch(maps[0], duel, 1);
  const bots = [{ think: () => ({ ...idleInput(), moveX }) }, { think: () => idleInput() }];
  expect(() => referee({ world, bots: bots as any })).toThrow(fault);
});

test("the same seed plays the same match, and another seed does not", () => {
  const ending = (seed: number) => {
    const match = mixedMatch(maps[0], showdown, seed);
    playOut(match);
    return match.world.players.map(({ x, y, damage }) => [match.world.tick, x, y, damage]);
  };
  expect(ending(3)).toEqual(ending(3));
  expect(ending(3)).not.toEqual(ending(6));
});

test("bots play on when the map changes under them", () => {
  const match = mixedMatch(maps.at(-1)!, duel, 1);
  for (let tick = 0; tick < seconds(6); tick++) {
    thinkAll(match);
    tickWorld(match.world);
  }
  match.world.map = maps[0];
  startMatch(match.world);
  referee(match);
});

test.for(maps)("in a showdown on $id someone is hit within five seconds", (map) => {
  const match = mixedMatch(map, showdown, 1);
  const { world } = match;
  while (
    world.phase !== "ended" &&
    !world.events.some(({ kind, to }) => kind === EventKind.hit && to < MAX_SEATS)
  ) {
    thinkAll(match);
    tickWorld(world);
  }
  expect(world.phase).toBe("playing");
  expect(world.tick - world.phaseStartTick).toBeLessThan(seconds(5));
});

test("bots turn a few times a second, and seldom turn right round", () => {
  const match = mixedMatch(maps[0], MODES[1], 2);
  const { world } = match;
  let before = world.players.map(() => idleInput());
  let turns = 0;
  let reversals = 0;
  for (let tick = 0; tick < seconds(60); tick++) {
    thinkAll(match);
    const inputs = world.players.map((player) => player.inputs[0]);
    inputs.forEach(({ moveX, moveY }, seat) => {
      if (moveX !== before[seat].moveX || moveY !== before[seat].moveY) turns++;
      if (moveX * before[seat].moveX + moveY * before[seat].moveY < -0.5 * 127 * 127) reversals++;
    });
    before = inputs;
    tickWorld(world);
  }
  const botSeconds = 60 * world.players.length;
  expect(turns / botSeconds).toBeGreaterThan(1);
  expect(turns / botSeconds).toBeLessThan(4);
  expect(reversals / botSeconds).toBeLessThan(0.7);
});
