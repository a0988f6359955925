import { expect, test } from "vitest";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { startMatch } from "../../src/sim/match.ts";
import { duos } from "../../src/sim/modes/duos.ts";
import { isOut, placeOf } from "../../src/sim/placings.ts";
import { addPlayer, removePlayer } from "../../src/sim/players.ts";
import { distance, seconds, tiles } from "../../src/sim/units.ts";
import { createWorld } from "../../src/sim/world.ts";
import { arena, play } from "./arena.ts";

function match() {
  const mode = { ...duos, gas: undefined };
  const { world, players } = arena("0.....1 2.....3 4.....5", { mode, teams: [0, 0, 1, 1, 2, 2] });
  const fell = (seat: number) => {
    players[seat].hp = 0;
    mode.onKill!(world, players[seat], undefined);
    play(world, 1);
  };
  return { world, players, fell };
}

test("five teams start in pairs, well apart", () => {
  const world = createWorld(
    shippedMaps().find(({ id }) => id === "wilds")!,
    duos,
    1,
  );
  const players = Array.from({ length: 10 }, () => addPlayer(world, CHARACTERS[0]));
  expect(players.map(({ team }) => team)).toEqual([0, 1, 0, 1, 2, 2, 3, 3, 4, 4]);
  startMatch(world);
  for (const one of players) {
    const near = players.filter((other) => other !== one && distance(one, other) < tiles(5));
    expect(near.map(({ team }) => team)).toEqual([one.team]);
  }
});

test("a fallen player returns beside their partner after 10 s, without their power-ups", () => {
  const { world, players, fell } = match();
  players[0].power = 4;
  fell(0);
  world.items.length = 0;
  play(world, seconds(10) - 2);
  expect([players[0].hp, isOut(world, 0)]).toEqual([0, false]);
  play(world, 1);
  expect(players[0]).toMatchObject({ hp: CHARACTERS[0].hp, power: 0 });
  expect(distance(players[0], players[1])).toBeLessThan(tiles(1));
});

test.each(["falls", "leaves"])("nobody returns once the partner %s", (fate) => {
  const { world, players, fell } = match();
  fell(0);
  if (fate === "falls") fell(1);
  else removePlayer(world, players[1]);
  play(world, seconds(11));
  expect([players[0].hp, isOut(world, 0), placeOf(world, 0)]).toEqual([0, true, 3]);
});

test("teams are placed in the order that they went out", () => {
  const { world, fell } = match();
  [0, 2, 3, 4, 1].forEach(fell);
  expect(world).toMatchObject({ phase: "ended", winner: 2, endReason: "lastStanding" });
  expect([0, 1, 2].map((team) => placeOf(world, team))).toEqual([2, 3, 1]);
});
