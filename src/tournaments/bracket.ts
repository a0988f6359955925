import type { Pairing, PlayedMatch } from "../wire/tournament.ts";

/* Single elimination, as pure functions. A pairing that does not change stays the same object. */

/** Round by round, with the final last. */
export type Bracket = readonly Pairing[];

/** For two teams or more. The first teams get the byes, which are spread so that no two meet. */
export function createBracket(teamCount: number): Bracket {
  let seeds = [0];
  while (seeds.length < teamCount) seeds = seeds.flatMap((seed, _, all) => [seed, 2 * all.length - 1 - seed]);

  const pairings: Pairing[] = [];
  for (let round = 1, count = seeds.length / 2; count >= 1; round++, count /= 2) {
    for (let place = 0; place < count; place++) {
      const [high, low] = seeds.slice(2 * place);
      pairings.push(unplayed(round, round > 1 ? [null, null] : [high, low < teamCount ? low : null]));
    }
  }
  return pairings.reduce<Bracket>(
    (bracket, { round, sides }, id) =>
      round === 1 && sides[1] === null ? decide(bracket, id, sides[0], "bye") : bracket,
    pairings,
  );
}

/** Sets a winner or, with null, takes one back. Whatever an earlier winner went on to play is undone. */
export function decide(
  bracket: Bracket,
  id: number,
  winner: number | null,
  decidedBy: Pairing["decidedBy"],
): Bracket {
  return advance(bracket.with(id, { ...bracket[id], winner, decidedBy }), id);
}

/** After a draw the pairing is still to be played. */
export function addMatch(bracket: Bracket, id: number, match: PlayedMatch): Bracket {
  const { sides, matches } = bracket[id];
  const played = bracket.with(id, { ...bracket[id], matches: [...matches, match] });
  return match.winner < 0 ? played : decide(played, id, sides[match.winner], "match");
}

export function hasBothSides({ sides }: Pairing): boolean {
  return !sides.includes(null);
}

/** The earliest round that is not decided, or 0 if there is none. */
export function currentRound(bracket: Bracket): number {
  return bracket.find(({ winner }) => winner === null)?.round ?? 0;
}

/** The ids of the pairings of the current round that are still to be played. */
export function duePairings(bracket: Bracket): number[] {
  const round = currentRound(bracket);
  return bracket.flatMap((pairing, id) => (pairing.round === round && pairing.winner === null ? id : []));
}

export function championOf(bracket: Bracket): number | null {
  return bracket.at(-1)?.winner ?? null;
}

function advance(bracket: Bracket, id: number): Bracket {
  const nextId = (bracket.length + 1) / 2 + Math.floor(id / 2);
  const next = bracket.at(nextId);
  const { winner } = bracket[id];
  if (!next || next.sides[id % 2] === winner) return bracket;
  const sides: Pairing["sides"] = id % 2 === 0 ? [winner, next.sides[1]] : [next.sides[0], winner];
  return advance(bracket.with(nextId, unplayed(next.round, sides)), nextId);
}

function unplayed(round: number, sides: Pairing["sides"]): Pairing {
  return { round, sides, winner: null, decidedBy: null, matches: [] };
}
