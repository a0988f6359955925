import { expect, test } from "vitest";
import { sightOf } from "../../src/bots/sight.ts";
import { duel } from "../../src/sim/modes/duel.ts";
import { aimAt, arena, play } from "../sim/arena.ts";

function seatsSeen(picture: string, hiderAt: number, teams: number[]) {
  const { world, players } = arena(picture, { mode: duel, teams });
  players[1].x = (hiderAt + 0.5) * 512;
  return sightOf(world, players[0]).others.map(({ id }) => id);
}

test("a bot sees into a bush only from within two tiles, its own or a friend's", () => {
  expect(seatsSeen(`0.""..1`, 3, [0, 1])).toEqual([]);
  expect(seatsSeen(`0.""..1`, 2, [0, 1])).toEqual([1]);
  expect(seatsSeen(`0."".21`, 3, [0, 1, 0])).toEqual([1, 2]);
});

test("it sees no further than the screen", () => {
  expect(seatsSeen("0.............1", 12, [0, 1])).toEqual([1]);
  expect(seatsSeen("0.............1", 13, [0, 1])).toEqual([]);
});

test("it sees how another moves and what they fire, but not their ammo or charge", () => {
  const { world, players } = arena("0.......1.");
  play(world, 2, undefined, { moveX: -127, fire: true, ...aimAt(players[1], players[0]) });
  const { others, flights } = sightOf(world, players[0]);
  expect(others).toMatchObject([{ velocityX: -players[1].character.speed, velocityY: 0 }]);
  for (const secret of ["ammo", "reserve", "charge", "refillStep"])
    expect(others[0]).not.toHaveProperty(secret);
  expect(flights).toHaveLength(1);
  expect(flights[0]).not.toHaveProperty("owner");
  expect(sightOf(world, players[1]).flights).toEqual([]);
});
