import { expect, test } from "vitest";
import { knockout } from "../../src/sim/modes/knockout.ts";
import { teamSees } from "../../src/sim/sight.ts";
import { NOBODY } from "../../src/sim/world.ts";
import { arena, place, play } from "./arena.ts";
import { fighter, FIRE_RIGHT, RAY } from "./fighters.ts";

/** Seats 0 and 2 look for seat 1, who is in the bush at x = 5.5. */
function ambush() {
  const setup = { mode: knockout, characters: fighter(RAY) };
  const { world, players } = arena('0...."... 2.......1 SSS......', setup);
  place(world, players[1], 5.5, 0.5);
  return { world, players, isSeen: (team = 0) => teamSees(world, team, players[1]) };
}

test("a bush hides a player from enemies and spectators, and not from their own team", () => {
  const { isSeen } = ambush();
  expect([isSeen(0), isSeen(NOBODY), isSeen(1)]).toEqual([false, false, true]);
});

test("a player whose centre has left the bush is seen by all", () => {
  const { world, players, isSeen } = ambush();
  place(world, players[1], 6, 0.5);
  expect([isSeen(0), isSeen(NOBODY)]).toEqual([true, true]);
});

test("anyone within two tiles spots them for the whole team, but not for spectators", () => {
  const { world, players, isSeen } = ambush();
  place(world, players[2], 3.5, 0.5);
  expect([isSeen(0), isSeen(NOBODY)]).toEqual([true, false]);
  players[2].x--;
  expect(isSeen()).toBe(false);
});

test("the dead spot nobody", () => {
  const { world, players, isSeen } = ambush();
  place(world, players[2], 4.5, 0.5);
  players[2].hp = 0;
  expect(isSeen()).toBe(false);
});

test.each([
  ["attacking", [{}, FIRE_RIGHT]],
  ["being hit", [FIRE_RIGHT]],
])("%s shows them for 1.2 s", (_name, inputs) => {
  const { world, isSeen } = ambush();
  play(world, 1, ...inputs);
  play(world, 39);
  expect(isSeen()).toBe(true);
  play(world, 1);
  expect(isSeen()).toBe(false);
});
