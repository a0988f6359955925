import { expect, test } from "vitest";
import { zone } from "../../src/sim/modes/zone.ts";
import { seconds } from "../../src/sim/units.ts";
import { NOBODY } from "../../src/sim/world.ts";
import { arena, place, play } from "./arena.ts";

function match() {
  const { world, players } = arena("3.......2 1.......0 S.......S", { mode: zone });
  expect(world.map.places.zone[0].mark).toMatchObject({ x: 3, y: 1, width: 3, height: 1 });
  const enter = (seat: number) => place(world, players[seat], 3.5 + seat, 1.5);
  return { world, players, enter, scores: () => world.scores.slice(0, 2) };
}

test("a side scores while any of it stands in the zone, and no faster with two", () => {
  const { world, players, enter, scores } = match();
  play(world, seconds(6));
  expect(scores()).toEqual([0, 0]);
  enter(0);
  expect(play(world, seconds(6))).toMatchObject([{ kind: 16, by: 0 }]);
  expect(scores()).toEqual([10, 0]);
  enter(1);
  enter(2);
  play(world, seconds(6));
  expect(scores()).toEqual([20, 10]);
  players[1].hp = 0;
  play(world, seconds(6));
  expect(scores()).toEqual([30, 10]);
  expect(players.map(({ figures }) => figures.zoneSeconds)).toEqual([18, 6, 12, undefined]);
});

test.each([
  [[1], 1],
  [[0, 1], NOBODY],
])("with seats %j in it for a minute, the winner is %i", (seats, winner) => {
  const { world, enter } = match();
  seats.forEach(enter);
  play(world, seconds(60) - 1);
  expect(world.phase).toBe("playing");
  play(world, 1);
  expect(world).toMatchObject({ phase: "ended", winner, endReason: "zoneFull" });
});
