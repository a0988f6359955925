import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { safeRadius } from "../../src/sim/gas.ts";
import { endMatch, startMatch } from "../../src/sim/match.ts";
import { deathmatch } from "../../src/sim/modes/deathmatch.ts";
import { duel } from "../../src/sim/modes/duel.ts";
import { gems } from "../../src/sim/modes/gems.ts";
import { knockout } from "../../src/sim/modes/knockout.ts";
import { showdown } from "../../src/sim/modes/showdown.ts";
import { training } from "../../src/sim/modes/training.ts";
import { addPlayer, removePlayer } from "../../src/sim/players.ts";
import { createWorld, NOBODY } from "../../src/sim/world.ts";
import { anyMapForSix, check, STARTS } from "./arbitraries.ts";
import { arena, drawMap, play } from "./arena.ts";
import { BULLET, fighter, FIRE_LEFT, FIRE_RIGHT, KILLING_RAY } from "./fighters.ts";

const killer = fighter(KILLING_RAY);
const ONE_A_SIDE = "S.......S 0.......1 S.......S";
/** Wide enough that no gem lands at anyone's feet. */
const THREE_A_SIDE = "0.............1 2.............3 4.............5";
const COUNTDOWN = 100;
const BETWEEN_ROUNDS = 50 + COUNTDOWN;

function match(mode, picture = ONE_A_SIDE, start = 0) {
  return arena(picture, { mode, characters: killer, start });
}

/** The listed seats each shoot one enemy. */
function strike(world, ...seats) {
  const inputs = world.players.map((player) => {
    const enemy = world.players.find(({ team }) => team !== player.team);
    return { fire: seats.includes(player.id), aimX: enemy.x - player.x, aimY: enemy.y - player.y };
  });
  play(world, 1, ...inputs);
}

function playRounds(world, ...rounds) {
  for (const seats of rounds) {
    expect(world.phase).not.toBe("ended");
    if (world.phase === "countdown") play(world, BETWEEN_ROUNDS);
    strike(world, ...seats);
  }
}

/** Plays on, and checks that the match ends on exactly the last of these ticks. */
function expectEndAfter(world, ticks, winner) {
  play(world, ticks - 1);
  expect(world.phase).toBe("playing");
  play(world, 1);
  expect(world).toMatchObject({ phase: "ended", winner });
}

test.each(STARTS)("from tick %i, nobody moves or fires in the 3 s countdown", (start) => {
  const { world, players } = match(duel, ONE_A_SIDE, start);
  startMatch(world);
  const { x } = players[0];
  play(world, COUNTDOWN - 1, { moveX: -127, ...FIRE_LEFT });
  expect(world.phase).toBe("countdown");
  play(world, 1, { moveX: -127, ...FIRE_LEFT });
  expect(world.phase).toBe("playing");
  expect(players[0]).toMatchObject({ x, ammo: 3 });
});

test("the next match starts from a clean slate", () => {
  const { world, players } = match(deathmatch);
  strike(world, 0);
  endMatch(world);
  startMatch(world);
  expect(world).toMatchObject({ winner: NOBODY, round: 1, scores: Array(10).fill(0) });
  const fresh = { hp: 100, ammo: 3, kills: 0, deaths: 0, damage: 0, charge: 0, respawnTick: 0 };
  expect(players).toMatchObject([fresh, fresh]);
});

describe.each([showdown, duel, knockout, gems])("$id", (mode) => {
  test.each(["playing", "countdown"])(
    "goes at once to the side that stays when the other leaves in %s",
    (phase) => {
      const { world, players } = match(mode);
      if (phase === "countdown") startMatch(world);
      removePlayer(world, players[0]);
      play(world, 1);
      expect(world).toMatchObject({ phase: "ended", winner: 1 });
    },
  );

  test("is a draw when everyone leaves", () => {
    const { world, players } = match(mode);
    for (const player of players) removePlayer(world, player);
    expectEndAfter(world, 1, NOBODY);
  });
});

describe("showdown", () => {
  test("goes to the last one standing", () => {
    const { world } = match(showdown, "1..0..2");
    play(world, 17, FIRE_LEFT);
    expect(world.phase).toBe("playing");
    play(world, 1, FIRE_RIGHT);
    expect(world).toMatchObject({ phase: "ended", winner: 0 });
  });

  test.each([KILLING_RAY, { ...BULLET, damage: 100 }])(
    "is a draw when both fall to a $shape on one tick",
    (attack) => {
      const { world } = arena("0...1", { mode: showdown, characters: fighter(attack) });
      play(world, 12, FIRE_RIGHT, FIRE_LEFT);
      expect(world).toMatchObject({ phase: "ended", winner: NOBODY });
    },
  );

  test.each([
    [100, NOBODY],
    [101, 1],
  ])("at 150 s, with health 100 against %i, goes to %i", (hp, winner) => {
    const characters = [fighter(), fighter(BULLET, { hp })];
    expectEndAfter(arena("0.1", { mode: { ...showdown, gas: undefined }, characters }).world, 5000, winner);
  });

  test("has gas that closes from the far corner to nothing between 15 s and 95 s", () => {
    const map = drawMap("S.... ..... ..... ..... .....");
    // The corner is 1,280 × √2 from the centre.
    const radii = [0, 500, 1833.5, 3167, 9000].map((ticks) => safeRadius(showdown, map, ticks));
    expect(radii).toEqual([1810, 1810, 905, 0, 0]);
  });

  test.each(STARTS)("from tick %i, the gas takes the outer player first", (start) => {
    const { world } = match(showdown, "0...1....", start);
    const events = play(world, 1200);
    // The radius starts at 2,318, and passes 2,048 at tick 811. Breaths come every 33 ticks.
    expect(events[0]).toMatchObject({ tick: start + 825, by: NOBODY, to: 0, damage: 11 });
    expect(world).toMatchObject({ phase: "ended", winner: 1 });
  });

  test("the gas outdoes a great deal of health before time is up", () => {
    const { world, players } = arena("0.1", { mode: showdown, characters: fighter(BULLET, { hp: 1500 }) });
    play(world, 4999);
    expect(players.map(({ hp }) => hp)).toEqual([0, 0]);
  });
});

describe("deathmatch", () => {
  test.each([
    [[1], 1],
    [[0, 1], NOBODY],
  ])("after kills by %j goes at 150 s to %i", (seats, winner) => {
    const { world } = match(deathmatch);
    strike(world, ...seats);
    expectEndAfter(world, 4999, winner);
  });

  test("plays on when the leader leaves, and whoever takes the seat starts from nothing", () => {
    const { world, players } = match(deathmatch);
    strike(world, 0);
    removePlayer(world, players[0]);
    play(world, 10);
    expect(addPlayer(world, killer).id).toBe(0);
    expectEndAfter(world, 4989, NOBODY);
  });

  test("a leaver's shots go with them", () => {
    const { world, players } = arena("0...1", { mode: deathmatch, characters: fighter() });
    play(world, 2, FIRE_RIGHT);
    removePlayer(world, players[0]);
    expect(play(world, 20)).toEqual([]);
  });
});

test("training starts at once, and outlasts kills, leavers and the clock", () => {
  const { world, players } = match(training);
  startMatch(world);
  strike(world, 0);
  expect(players[0].kills).toBe(1);
  removePlayer(world, players[0]);
  play(world, 10_000);
  expect(world.phase).toBe("playing");
});

describe.each([duel, knockout])("$id", (mode) => {
  test.each([
    [[[0], [0]], 0],
    [[[0], [1], [1]], 1],
    [[[0, 1], [0, 1], [1], [0, 1], [0, 1]], 1],
    [[[0], [1], [0, 1], [0, 1], [0, 1]], NOBODY],
  ])("after rounds with kills by %j goes to %i", (rounds, winner) => {
    const { world } = match(mode);
    playRounds(world, ...rounds);
    expect(world).toMatchObject({ phase: "ended", winner, round: rounds.length });
  });

  test.each([
    [100, [0, 0]],
    [101, [0, 1]],
  ])("scores a round at 90 s, with health 100 against %i, as %j", (hp, scores) => {
    const characters = [fighter(), fighter(BULLET, { hp })];
    const { world } = arena(ONE_A_SIDE, { mode: { ...mode, gas: undefined }, characters });
    play(world, 3000);
    expect(world).toMatchObject({ phase: "countdown", phaseStartTick: 3000 });
    expect(world.scores.slice(0, 2)).toEqual(scores);
  });

  test("is lost by a side that leaves between rounds, even when ahead", () => {
    const { world, players } = match(mode);
    playRounds(world, [0]);
    removePlayer(world, players[0]);
    play(world, 1);
    expect(world).toMatchObject({ phase: "ended", winner: 1 });
  });

  test("cut short, goes to the side with more rounds, not more health", () => {
    const { world, players } = match(mode);
    playRounds(world, [0]);
    play(world, BETWEEN_ROUNDS);
    players[0].hp = 1;
    endMatch(world);
    expect(world.winner).toBe(0);
  });
});

test("a knockout round lasts until a whole team is down, and nobody comes back within it", () => {
  const { world } = match(knockout, THREE_A_SIDE);
  play(world, 200, FIRE_RIGHT, {}, FIRE_RIGHT);
  expect(world.phase).toBe("playing");
  play(world, 1, {}, {}, {}, {}, FIRE_RIGHT);
  expect(world).toMatchObject({ phase: "countdown", winner: 0 });
});

describe("gems", () => {
  function holding(...counts) {
    const { world, players } = match(gems, THREE_A_SIDE);
    counts.forEach((count, seat) => (players[seat].loot = count));
    return { world, players };
  }

  test("appear at the centre every 5 s", () => {
    const { world } = holding();
    play(world, 167);
    expect(world.items).toMatchObject([{ kind: "gem", x: 3840, y: 768 }]);
    play(world, 1);
    expect(world.items).toHaveLength(2);
  });

  test("ten between a team, held for 15 s, win", () => expectEndAfter(holding(6, 9, 4).world, 501, 0));

  test.each([
    [[3, 4], 1],
    [[4, 4], NOBODY],
    [[10, 10], NOBODY],
  ])("%j at 210 s goes to %i", (counts, winner) => expectEndAfter(holding(...counts).world, 7000, winner));

  test("the 15 s start again when the lead changes sides", () => {
    const { world, players } = holding(10);
    play(world, 400);
    players[1].loot = 11;
    expectEndAfter(world, 501, 1);
  });

  test.each(["dies", "leaves"])("a carrier who %s drops them all, and the count stops", (fate) => {
    const { world, players } = holding(10);
    play(world, 10);
    if (fate === "leaves") removePlayer(world, players[0]);
    play(world, 1, {}, FIRE_LEFT);
    expect(world.items.length + world.scores[0]).toBe(10 + 1);
    expect(world.holdEndTick).toBe(0);
  });
});

test("on any map with room, a line along the rows or columns parts the two teams at the start", () => {
  check(
    fc.property(anyMapForSix, fc.constantFrom(duel, knockout, gems), fc.nat(), (map, mode, seed) => {
      const world = createWorld(map, mode, seed);
      for (let seat = 0; seat < 2 * mode.teamSize!; seat++) addPlayer(world, killer);
      startMatch(world);
      const along = (axis, side) =>
        world.players.filter(({ team }) => team === side).map((player) => player[axis]);
      const isParted = (axis) => Math.min(...along(axis, 0)) >= Math.max(...along(axis, 1));
      expect(isParted("x") || isParted("y")).toBe(true);
      expect(new Set(world.players.map(({ x, y }) => `${x},${y}`)).size).toBe(world.players.length);
    }),
    100,
  );
});

test.each([
  ["SSS...... ......... ......SSS", "x"],
  ["S...S...S ......... S...S...S", "y"],
])("teams on %s face each other along %s", (picture, axis) => {
  const world = createWorld(drawMap(picture), knockout, 1);
  const players = [0, 0, 0, 1, 1, 1].map((team) => addPlayer(world, killer, team)[axis]);
  expect(Math.min(...players.slice(0, 3)) - Math.max(...players.slice(3))).toBeGreaterThanOrEqual(1024);
});
