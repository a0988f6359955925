import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { onTestFinished } from "vitest";
import type { Location } from "../../src/storage/database.ts";
import type { MatchRecord } from "../../src/storage/match-store.ts";
import { openStorage } from "../../src/storage/storage.ts";

export const SILENT = pino({ level: "silent" });

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tickfire-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function open(location: Location, replayCapBytes = 1e9) {
  const storage = await openStorage(location, replayCapBytes, SILENT);
  onTestFinished(() => storage.close());
  return storage;
}

/** A match of some people, placed in the order given. */
export function record(names = ["Ada", "Bea"], rest: Partial<MatchRecord> = {}): MatchRecord {
  const players = names.map((name, seat) => ({
    name,
    character: "gunner",
    team: seat,
    seat,
    bot: false,
    left: false,
    place: seat + 1,
    kills: names.length - seat - 1,
    deaths: seat,
    damage: 1000,
    figures: {},
  }));
  const result = {
    id: randomBytes(16).toString("hex"),
    mode: "deathmatch",
    map: "arena",
    endedAt: "2027-01-02T12:00:00.000Z",
    durationMs: 150_000,
    reason: "time",
    winner: 0,
    best: 0,
    scores: players.map(({ kills }) => kills),
    players,
  };
  return { result, private: false, ...rest };
}

export const VERSION_1_DIR = join(import.meta.dirname, "../fixtures/database/version-1");
