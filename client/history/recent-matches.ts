import { type Signal, signal } from "@preact/signals";
import { load, save } from "../storage.ts";

/* This browser's own matches. The server keeps no record of whose they are. */

const VERSION = 1;
const KEY = "history";
const MOST_RECENT = 30;
const OUTCOMES = ["won", "lost", "draw", "unfinished"] as const;

export interface RecentMatch {
  id: string;
  mode: string;
  map: string;
  character: string;
  /** When it was last heard of, in milliseconds since 1970. */
  atMs: number;
  outcome: (typeof OUTCOMES)[number];
  /** Only where there were more than two sides. */
  place?: number;
  kills: number;
  deaths: number;
}

export interface WinRecord {
  played: number;
  wins: number;
  /** Wins in a row, up to now and at best. */
  streak: number;
  bestStreak: number;
}

/** By `all`, `mode:ID` and `character:ID`. */
export type WinRecords = Partial<Record<string, WinRecord>>;

export interface History {
  version: number;
  /** Newest first. */
  recent: RecentMatch[];
  /** What the matches before those add up to. */
  earlier: WinRecords;
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

function isMatch(match: RecentMatch | null): boolean {
  return (
    !!match &&
    [match.id, match.mode, match.map, match.character].every((text) => typeof text === "string") &&
    [match.atMs, match.kills, match.deaths, match.place ?? 0].every(isCount) &&
    OUTCOMES.includes(match.outcome)
  );
}

/** Whatever part of it is damaged is left out. */
export function readHistory(saved: unknown): History {
  const { version, recent, earlier } = (saved ?? {}) as Partial<History>;
  if (version !== VERSION)
    return { version: isCount(version) ? Math.max(version!, VERSION) : VERSION, recent: [], earlier: {} };
  const records = Object.entries(earlier ?? {}).filter(
    ([, record]) => record && [record.played, record.wins, record.streak, record.bestStreak].every(isCount),
  );
  return {
    version,
    recent: Array.isArray(recent) ? recent.filter(isMatch) : [],
    earlier: Object.fromEntries(records),
  };
}

function count(records: WinRecords, { mode, character, outcome }: RecentMatch): WinRecords {
  const next = { ...records };
  for (const key of ["all", `mode:${mode}`, `character:${character}`]) {
    const { played = 0, wins = 0, streak: before = 0, bestStreak = 0 } = records[key] ?? {};
    const streak = outcome === "won" ? before + 1 : 0;
    next[key] = {
      played: played + 1,
      wins: wins + Math.sign(streak),
      streak,
      bestStreak: Math.max(bestStreak, streak),
    };
  }
  return next;
}

export function winRecords({ recent, earlier }: History): WinRecords {
  return recent.reduceRight(count, earlier);
}

/** A match is noted when it starts and again as it goes, so it counts once, and counts though the tab is closed. */
export function withMatch({ version, recent, earlier }: History, match: RecentMatch): History {
  const index = recent.findIndex(({ id }) => id === match.id);
  const all = index < 0 ? [match, ...recent] : recent.with(index, match);
  return {
    version,
    recent: all.slice(0, MOST_RECENT),
    earlier: all.slice(MOST_RECENT).reduceRight(count, earlier),
  };
}

export const matchHistory: Signal<History> = signal(readHistory(load("localStorage", KEY)));

/** Another tab may have added to it. A browser that stores nothing keeps what this page has seen. */
export function reloadHistory(): void {
  matchHistory.value = readHistory(load("localStorage", KEY) ?? matchHistory.peek());
}

export function noteMatch(match: RecentMatch): void {
  reloadHistory();
  const history = matchHistory.peek();
  // What a later page has saved is not this one's to overwrite.
  if (history.version > VERSION) return;
  save("localStorage", KEY, (matchHistory.value = withMatch(history, match)));
}
