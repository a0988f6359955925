import { findMode } from "../sim/modes/index.ts";

/* A match's one result: the results screen, the monitor, the log and `GET /api/matches/:id` all show this record. */

/** 128 random bits, in hex. */
export const MATCH_ID: RegExp = /^[\da-f]{32}$/;

export interface PlayerResult {
  name: string;
  character: string;
  team: number;
  /** Someone who left shares it with whoever took it over. */
  seat: number;
  bot: boolean;
  /** They went before the match was decided for them. */
  left: boolean;
  /** From 1. Teammates share theirs, and so do those who tie. */
  place: number;
  kills: number;
  deaths: number;
  damage: number;
  /** The mode's own, by id, such as `gems`. */
  figures: Record<string, number>;
}

export interface MatchResult {
  id: string;
  mode: string;
  map: string;
  /** ISO 8601, in UTC. */
  endedAt: string;
  /** From the start of play. */
  durationMs: number;
  /** Why it ended. */
  reason: string;
  /** The team that won, or -1 for none. */
  winner: number;
  /** By team. */
  scores: number[];
  /** The best player's index in `players`, or -1 for none. */
  best: number;
  /** In order of place. */
  players: PlayerResult[];
}

/** What `GET /api/matches/:id` answers. */
export interface ServedMatch extends MatchResult {
  /** Whether `GET /api/matches/:id/replay` has one. */
  replay: boolean;
}

export interface ListedMatch extends ServedMatch {
  private: boolean;
}

/** What `GET /monitor/matchmaking/matches` answers, newest first. */
export interface MatchPage {
  matches: ListedMatch[];
  /** As `?before=`, it gives the next page. Unset on the last. */
  next?: number;
}

export interface StorageHealth {
  /** `failing`: the latest write failed. `memory`: nothing outlives the process. */
  status: "ok" | "failing" | "memory";
  /** Matches that have ended and are not yet written. */
  waiting: number;
  /** Matches that the queue had no room for, since the process started. */
  lost: number;
  /** Replays that it gave up to keep their results. */
  lostReplays: number;
}

/** Every match that a person played is stored, training aside. */
export function isKept({ mode, players }: MatchResult): boolean {
  return !findMode(mode)?.practice && players.some(({ bot }) => !bot);
}
