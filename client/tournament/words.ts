import { type HallRefusal, MAX_ENTRANTS, namesOf, type ServedTournament } from "../../src/wire/tournament.ts";

const LAST_ROUNDS = ["Final", "Semi-finals", "Quarter-finals"];

const REFUSALS: Record<HallRefusal, string> = {
  badCommand: "The server did not accept that.",
  noKey: "The server did not accept that.",
  full: `The tournament is full. It takes ${MAX_ENTRANTS} people.`,
  started: "The tournament has already started.",
  removed: "The organiser removed you from this tournament.",
  notEntered: "That person is no longer in the tournament.",
  partyFull: "That team is full.",
};

export function refusalInWords(code: unknown): string {
  return REFUSALS[code as HallRefusal] ?? "The server is not answering. Try again in a moment.";
}

export function roundTitle({ pairings }: ServedTournament, round: number): string {
  return LAST_ROUNDS[(pairings.at(-1)?.round ?? 0) - round] ?? `Round ${round}`;
}

/** Each name is isolated, so that one written right to left does not turn the words around it. */
export function listOfNames(names: readonly string[]): string {
  return names.map((name) => `\u2068${name}\u2069`).join(", ");
}

export function teamTitle(tournament: ServedTournament, team: number | null): string {
  return listOfNames(namesOf(tournament, team));
}

/** How things stand, for everyone alike. */
export function progressInWords(tournament: ServedTournament): string {
  const { status, paused, round, breakSecondsLeft, pairings, entrants } = tournament;
  if (status === "cancelled") return "The organiser cancelled this tournament.";
  if (status === "finished") return "The tournament is over.";
  if (status === "gathering") return `Entered so far: ${entrants.length}`;
  const isLive = pairings.some(({ live }) => live);
  if (paused)
    return isLive ? "There will be a pause after these matches." : "The organiser has paused the tournament.";
  if (breakSecondsLeft > 0) return `${roundTitle(tournament, round)} in ${breakSecondsLeft} s`;
  return roundTitle(tournament, round);
}
