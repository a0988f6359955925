import { afterEach, expect, test, vi } from "vitest";
import {
  noteMatch,
  readHistory,
  type RecentMatch,
  winRecords,
  withMatch,
} from "../../client/history/recent-matches.ts";
import SAVED from "../fixtures/browser/history-1.json" with { type: "json" };

const played = (id: string, outcome: RecentMatch["outcome"]) => ({ ...SAVED.recent[0], id, outcome });
afterEach(() => vi.unstubAllGlobals());

test("a history of version 1 opens whole, with wins and streaks by mode and character", () => {
  expect(readHistory(SAVED)).toEqual(SAVED);
  expect(winRecords(readHistory(SAVED))).toEqual({
    all: { played: 7, wins: 5, streak: 1, bestStreak: 3 },
    "mode:gems": { played: 6, wins: 5, streak: 4, bestStreak: 4 },
    "mode:showdown": { played: 1, wins: 0, streak: 0, bestStreak: 0 },
    "character:gunner": { played: 6, wins: 4, streak: 0, bestStreak: 3 },
    "character:lobber": { played: 1, wins: 1, streak: 1, bestStreak: 1 },
  });
});

test("a match counts once however often it is noted, and still counts after it leaves the list", () => {
  let history = readHistory(null);
  for (let number = 0; number < 100; number++)
    for (const outcome of ["unfinished", number === 59 ? "unfinished" : "won"] as const)
      history = withMatch(history, played(`${number}`, outcome));
  expect(history.recent).toHaveLength(30);
  expect(winRecords(history).all).toEqual({ played: 100, wins: 99, streak: 40, bestStreak: 59 });
});

test("what is damaged is left out, and a later version's history is left alone", () => {
  for (const junk of [7, "text", [], { version: 1, recent: 3, earlier: { all: null, x: { wins: "1" } } }])
    expect(readHistory(junk)).toEqual({ version: 1, recent: [], earlier: {} });
  expect(readHistory({ ...SAVED, recent: [null, {}, SAVED.recent[0]] }).recent).toEqual([SAVED.recent[0]]);

  const localStorage = { getItem: () => '{"version":2}', setItem: vi.fn() };
  vi.stubGlobal("window", { localStorage });
  noteMatch(played("a", "won"));
  expect(localStorage.setItem).not.toHaveBeenCalled();
});
