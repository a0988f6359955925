import fc from "fast-check";
import { expect, test } from "vitest";
import { bestMatch } from "../../client/tournament/best-match.ts";
import {
  addMatch,
  type Bracket,
  championOf,
  createBracket,
  decide,
  duePairings,
  hasBothSides,
} from "../../src/tournaments/bracket.ts";
import { drawTeams } from "../../src/tournaments/draw.ts";

const SEEDED = { seed: 16, numRuns: 60 };
const match = (winner: number) => ({ matchId: "", map: "", scores: [0, 0], winner });

function playOut(bracket: Bracket, pickSide: () => number) {
  while (championOf(bracket) === null)
    bracket = addMatch(bracket, duePairings(bracket)[0], match(pickSide()));
  return bracket;
}

/** Each later side is the winner of the pairing that leads to it, and each winner is one of its pairing's sides. */
function expectSound(bracket: Bracket) {
  const rounds = Map.groupBy(bracket, ({ round }) => round);
  for (const [round, pairings] of rounds)
    if (round > 1)
      expect(pairings.flatMap(({ sides }) => sides)).toEqual(
        rounds.get(round - 1)!.map(({ winner }) => winner),
      );
  expect(bracket.filter(({ winner, sides }) => winner !== null && !sides.includes(winner))).toEqual([]);
  expect(bracket.filter((each) => each.winner !== null && each.round > 1 && !hasBothSides(each))).toEqual([]);
}

test("gives 13 teams three byes, in different quarters", () => {
  expect(
    createBracket(13)
      .map(({ sides }) => sides.join("v"))
      .slice(0, 12)
      .join(" "),
  ).toBe("0v 7v8 3v12 4v11 1v 6v9 2v 5v10 0v v 1v 2v");
});

test("ends, for any number of teams and any results, with all but the champion beaten once", () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 64 }),
      fc.infiniteStream(fc.noBias(fc.integer({ min: -1, max: 1 }))),
      (count, sides) => {
        const bracket = playOut(createBracket(count), () => sides.next().value);
        const losers = bracket.flatMap(({ sides: teams, winner }) =>
          teams.filter((team) => team !== winner && team !== null),
        );
        expect([...losers, championOf(bracket)].sort((a, b) => a! - b!)).toEqual([...Array(count).keys()]);
        expect(bracket.at(-1)!.round).toBe(Math.ceil(Math.log2(count)));
        expectSound(bracket);
      },
    ),
    SEEDED,
  );
});

test("lets a correction or a replay undo only what followed from it", () => {
  const ruling = fc.tuple(fc.nat(), fc.constantFrom(0, 1, null));
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 64 }), fc.array(ruling, { maxLength: 8 }), (count, rulings) => {
      let bracket = playOut(createBracket(count), () => 0);
      for (const [pick, side] of rulings) {
        const before = bracket;
        const open = before.filter(hasBothSides);
        const id = before.indexOf(open[pick % open.length]);
        bracket = decide(before, id, side === null ? null : before[id].sides[side], "organiser");
        expectSound(bracket);
        const changedRounds = bracket
          .filter((pairing, at) => pairing !== before[at])
          .map(({ round }) => round);
        expect(changedRounds).toEqual(changedRounds.map((_, step) => before[id].round + step));
      }
      expectSound(playOut(bracket, () => 1));
    }),
    SEEDED,
  );
});

test("draws everyone onto one team, with parties whole and strangers spread evenly", () => {
  const parties = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 21 });
  fc.assert(
    fc.property(parties, fc.infiniteStream(fc.nat()), (sizes, dice) => {
      const entrants = sizes
        .flatMap((size, party) => Array<number>(size).fill(party))
        .map((party, id) => ({ id, party }));
      const draw = (people: typeof entrants) => drawTeams(people, 3, (bound) => dice.next().value % bound);
      const teams = draw(entrants);
      expect(teams.flat().sort((a, b) => a - b)).toEqual(entrants.map(({ id }) => id));
      expect(teams.filter(({ length }) => length < 1 || length > 3)).toEqual([]);
      expect(teams.flatMap((team) => [...new Set(team.map((id) => entrants[id].party))])).toHaveLength(
        sizes.length,
      );

      const lengths = draw(entrants.map(({ id }) => ({ id, party: id }))).map(({ length }) => length);
      expect(lengths).toHaveLength(Math.max(2, Math.ceil(entrants.length / 3)));
      expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1);
    }),
    SEEDED,
  );
});

test("shows the projector the closest match that is under way", () => {
  const live = (phase: string, ...scores: number[]) => ({ live: { phase, scores } }) as any;
  const pairings = [
    { live: null },
    live("playing", 5, 1),
    live("playing", 0, 0),
    live("countdown", 1, 1),
    live("ended", 2, 2),
  ];
  expect(bestMatch(pairings as any)).toBe(pairings[3]);
});
