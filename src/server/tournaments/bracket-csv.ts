import { namesOf, type PlayedMatch, type ServedTournament } from "../../wire/tournament.ts";
import { asText, csvHeader, csvLines } from "../monitor/match-csv.ts";

const COLUMNS: string[] = "round pairing sideA sideB scoreA scoreB winner decidedBy map match".split(" ");

/** One row for each match, and one for each pairing that no match decided. */
export function bracketCsv(tournament: ServedTournament): string {
  const name = (team: number | null): string => asText(namesOf(tournament, team).join(", "));
  const rows = tournament.pairings.flatMap(({ id, round, sides, winner, decidedBy, matches }) => {
    const pairing = { round, pairing: id, sideA: name(sides[0]), sideB: name(sides[1]) };
    const outcome = { winner: name(winner), decidedBy };
    const decider = decidedBy === "match" ? matches.at(-1) : undefined;
    const rowOf = (match: PlayedMatch): object => ({
      ...pairing,
      scoreA: match.scores[0],
      scoreB: match.scores[1],
      map: asText(match.map),
      match: match.matchId,
      ...(match === decider ? outcome : { decidedBy: match.winner < 0 ? "draw" : "overruled" }),
    });
    return [...matches.map(rowOf), ...(decider ? [] : [{ ...pairing, ...outcome }])];
  });
  return csvHeader(COLUMNS) + csvLines(rows, COLUMNS);
}
