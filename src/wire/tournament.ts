/* What the server says of a tournament, and what entrants and the organiser may ask of it. */

/** The type of the room where a tournament's people gather between matches. */
export const HALL_NAME: string = "tournament";
export const MAX_ENTRANTS: number = 64;
export const MAX_TITLE_LENGTH: number = 60;
export const MAX_ANNOUNCEMENT_LENGTH: number = 140;
export const DEFAULT_FORFEIT_SECONDS: number = 45;
export const DEFAULT_BREAK_SECONDS: number = 10;

const HALL_PREFIX = "t-";

export function hallIdOf(tournamentId: string): string {
  return HALL_PREFIX + tournamentId;
}

/** Unset for the id of any other room. */
export function tournamentIdOf(roomId: string): string | undefined {
  const id = roomId.slice(HALL_PREFIX.length);
  return roomId.startsWith(HALL_PREFIX) && /^[\da-f]{32}$/.test(id) ? id : undefined;
}

/** One match that a pairing played to its end. */
export interface PlayedMatch {
  matchId: string;
  map: string;
  /** By side. */
  scores: number[];
  /** The side that won, or -1 for a draw. */
  winner: number;
}

/** One place in the bracket. A team is its index in `teams`, and in a duel has one entrant. */
export interface Pairing {
  /** From 1. */
  round: number;
  /** Null for a bye, and until the pairing before is decided. */
  sides: [number | null, number | null];
  winner: number | null;
  decidedBy: "match" | "bye" | "forfeit" | "organiser" | null;
  matches: PlayedMatch[];
}

/** A pairing's room, while it has one. */
export interface LiveMatch {
  roomId: string;
  phase: string;
  scores: number[];
  /** The entrants that it waits for, and how long they have left. */
  missing: number[];
  secondsLeft: number;
}

export interface ServedPairing extends Pairing {
  /** Its index in `pairings`. */
  id: number;
  live: LiveMatch | null;
}

export interface ServedEntrant {
  id: number;
  name: string;
  character: string;
  /** Shared by those who asked to be one team. */
  party: number;
  present: boolean;
  removed: boolean;
}

export interface TournamentSettings {
  name: string;
  mode: string;
  /** Each round is on the next. */
  maps: string[];
  forfeitSeconds: number;
  breakSeconds: number;
}

export type TournamentStatus = "gathering" | "running" | "finished" | "cancelled";

/** An entry of `GET /monitor/matchmaking/tournaments`. */
export interface ListedTournament {
  id: string;
  name: string;
  status: TournamentStatus;
  createdAt: string;
}

/** What `GET /api/tournaments/:id` answers. */
export interface ServedTournament extends TournamentSettings, ListedTournament {
  roomId: string;
  paused: boolean;
  /** The earliest that is not decided, or 0 if there is none. */
  round: number;
  /** Until that round begins, during the break before it. */
  breakSecondsLeft: number;
  announcement: { text: string; at: string } | null;
  entrants: ServedEntrant[];
  /** The ids of each team's entrants. */
  teams: number[][];
  /** Round by round, with the final last. */
  pairings: ServedPairing[];
  /** The winner's name, or a team's names with commas between. */
  champion: string | null;
}

/** Sent to the hall as the message or request `command`. A refused request is answered with a `HallRefusal`. */
export type HallCommand =
  | { type: "enter"; name?: string; character?: string }
  | { type: "withdraw" }
  | { type: "character"; character: string }
  /** Joins an entrant's party or, with null, leaves one's own. */
  | { type: "party"; with: number | null }
  /** Asks for another `move` to one's match. */
  | { type: "play" };

export type HallRefusal =
  | "badCommand"
  | "noKey"
  | "full"
  | "started"
  | "removed"
  | "notEntered"
  | "partyFull";

/** `POST /monitor/matchmaking/tournaments/:id/:type`, with the rest as its body. */
export type OrganiserCommand =
  | { type: "start" | "pause" | "resume" | "cancel" }
  | { type: "announce"; text: string }
  | { type: "rename"; entrant: number; name: string }
  | { type: "remove"; entrant: number }
  | { type: "correct"; pairing: number; winner: number }
  | { type: "replay"; pairing: number };

/** The names of those in a team. Those who were removed count only if nobody else is left. */
export function namesOf(
  { teams, entrants }: { teams: number[][]; entrants: Pick<ServedEntrant, "id" | "name" | "removed">[] },
  team: number | null,
): string[] {
  const members = team === null ? [] : entrants.filter(({ id }) => teams[team].includes(id));
  const left = members.filter(({ removed }) => !removed);
  return (left.length > 0 ? left : members).map(({ name }) => name);
}
