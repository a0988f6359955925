import { describe, expect, test } from "vitest";
import { fillSeats, playOut, randomCharacter, shippedMaps, startBotMatch } from "../../scripts/bot-match.ts";
import { duos } from "../../src/sim/modes/duos.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { isMarked } from "../../src/sim/terrain/places.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { NOBODY, seatCount } from "../../src/sim/world.ts";
import type { Skill } from "../../src/wire/protocol.ts";

const maps = shippedMaps();

/** The share of matches that `team` wins, with a draw as half. Seats 0 and 1 share a character, as do 2 and 3, and so on. */
function shareWon(
  mode: Mode,
  on: TileMap[],
  matches: number,
  team: (seed: number) => number,
  skills: Skill[],
) {
  let wins = 0;
  for (let seed = 0; seed < matches; seed++) {
    const map = on[(seed >> 1) % on.length];
    const entrants = fillSeats(map, mode, (seat) => ({
      character: randomCharacter(seed, seat >> 1),
      skill: skills[seat < 2 * (mode.teamSize ?? 1) && seat % 2 === team(seed) ? 0 : 1],
    }));
    const winner = playOut(startBotMatch(map, mode, entrants, seed));
    wins += winner === team(seed) ? 1 : winner === NOBODY ? 0.5 : 0;
  }
  return wins / matches;
}

describe.each(MODES.filter(({ places }) => places))("$id", (mode) => {
  const marked = maps.filter((map) => mode.places!.every((kind) => isMarked(map.places, kind)));

  test("hard bots beat easy ones in at least 85% of matches, over every shipped map", () => {
    expect(shareWon(mode, maps, 60, (seed) => seed % 2, ["hard", "easy"])).toBeGreaterThanOrEqual(0.85);
  });

  test.for(marked)("the first team wins 40% to 60% on $id", (map) => {
    const share = shareWon(mode, [map], 200, () => 0, ["normal", "normal"]);
    expect(Math.abs(share - 0.5)).toBeLessThanOrEqual(0.1);
  });
});

test("in duos a pair of hard bots beats four easy pairs in at least 85% of matches", () => {
  const large = maps.filter((map) => seatCount(duos, map) === 10);
  expect(shareWon(duos, large, 100, (seed) => seed % 2, ["hard", "easy"])).toBeGreaterThanOrEqual(0.85);
});
