import { createHash, randomBytes } from "node:crypto";
import { findMode } from "../sim/modes/index.ts";
import {
  hallIdOf,
  type LiveMatch,
  namesOf,
  type ServedEntrant,
  type ServedTournament,
  type TournamentSettings,
  type TournamentStatus,
} from "../wire/tournament.ts";
import { type Bracket, championOf, currentRound } from "./bracket.ts";

export interface Entrant extends Omit<ServedEntrant, "present"> {
  keyHash: string;
}

/** The room that a pairing is being played in. With `matchId`, the result can be found once the room is gone. */
export interface Fixture {
  pairing: number;
  roomId: string;
  matchId?: string;
}

/** All that is stored of a tournament. A change to its shape needs a new `version`, and a way up from the old. */
export interface Tournament extends TournamentSettings {
  version: 1;
  id: string;
  createdAt: string;
  paused: boolean;
  cancelled: boolean;
  announcement: ServedTournament["announcement"];
  /** The next id for an entrant or a party. */
  nextId: number;
  entrants: Entrant[];
  teams: number[][];
  /** Empty until the start. */
  pairings: Bracket;
  fixtures: Fixture[];
}

/** What only the process that runs a tournament knows. */
export interface Happenings {
  present: ReadonlySet<number>;
  live: ReadonlyMap<number, LiveMatch>;
  breakSecondsLeft: number;
}

const NOTHING_HAPPENS: Happenings = { present: new Set(), live: new Map(), breakSecondsLeft: 0 };

export function createTournament(settings: TournamentSettings): Tournament {
  return {
    version: 1,
    id: randomBytes(16).toString("hex"),
    createdAt: new Date().toISOString(),
    ...settings,
    paused: false,
    cancelled: false,
    announcement: null,
    nextId: 1,
    entrants: [],
    teams: [],
    pairings: [],
    fixtures: [],
  };
}

/** With the tournament's id in it, so that a person cannot be traced from one to the next. */
export function hashKey(tournamentId: string, playerKey: string): string {
  return createHash("sha256").update(`${tournamentId}:${playerKey}`).digest("hex");
}

export function statusOf({ cancelled, pairings }: Tournament): TournamentStatus {
  if (cancelled) return "cancelled";
  if (pairings.length === 0) return "gathering";
  return championOf(pairings) === null ? "running" : "finished";
}

export function isOver(tournament: Tournament): boolean {
  return ["finished", "cancelled"].includes(statusOf(tournament));
}

export function teamSizeOf({ mode }: Tournament): number {
  return findMode(mode)?.teamSize ?? 1;
}

/** By side, those who are to play a pairing. */
export function lineUpOf({ pairings, teams, entrants }: Tournament, pairing: number): Entrant[][] {
  return pairings[pairing].sides.map((team) =>
    entrants.filter(({ id, removed }) => team !== null && !removed && teams[team].includes(id)),
  );
}

/** Each field is named, so that nothing secret is served by being added to the record. */
export function serve(tournament: Tournament, now: Happenings = NOTHING_HAPPENS): ServedTournament {
  const { id, name, mode, maps, forfeitSeconds, breakSeconds, createdAt, paused, announcement } = tournament;
  const { teams, pairings } = tournament;
  const entrants = tournament.entrants.map((entrant) => ({
    id: entrant.id,
    name: entrant.name,
    character: entrant.character,
    party: entrant.party,
    removed: entrant.removed,
    present: now.present.has(entrant.id),
  }));
  return {
    id,
    roomId: hallIdOf(id),
    name,
    mode,
    maps,
    forfeitSeconds,
    breakSeconds,
    createdAt,
    status: statusOf(tournament),
    paused,
    round: currentRound(pairings),
    breakSecondsLeft: now.breakSecondsLeft,
    announcement,
    entrants: entrants.filter(({ removed }) => !removed || pairings.length > 0),
    teams,
    pairings: pairings.map((pairing, index) => ({
      id: index,
      ...pairing,
      live: now.live.get(index) ?? null,
    })),
    champion: namesOf(tournament, championOf(pairings)).join(", ") || null,
  };
}
