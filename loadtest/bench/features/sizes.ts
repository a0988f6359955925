import { randomBytes } from "node:crypto";
import { pino } from "pino";
import { hugeMap } from "../../../scripts/huge-map.ts";
import { rowsOf } from "../../../src/sim/terrain/tile-map.ts";
import { openStorage } from "../../../src/storage/storage.ts";
import { storedMatch } from "./stored-match.ts";

export const USUAL = {
  rooms: 50,
  matches: 500,
  replayBytes: 50_000,
  replayTicks: 4000,
  maps: 10,
  mapSide: 40,
  entrants: 6,
};
export type Size = typeof USUAL;
/** A map's area is tenfold, and 64 entrants and 40,000 ticks are the most. */
export const TENFOLD: Size = {
  rooms: 500,
  matches: 5000,
  replayBytes: 500_000,
  replayTicks: 40_000,
  maps: 100,
  mapSide: 128,
  entrants: 64,
};

/** In the map file's format, with six spawns. */
export function mapOfSize({ mapSide }: Size): object {
  const rows = rowsOf(hugeMap([4, mapSide / 2, mapSide - 5], [4, mapSide - 5]));
  return { map: rows.slice(0, mapSide).map((row) => row.slice(0, mapSide)) };
}

/** Stores matches, and publishes maps of the usual size. Gives the id of a match that has a replay. */
export async function fillDatabase(folder: string, size: Size): Promise<string> {
  const storage = await openStorage({ folder }, Infinity, pino({ level: "silent" }));
  const records = Array.from({ length: size.matches }, (_, index) => storedMatch(index, size.matches));
  const [first, ...rest] = records;
  await storage.matches.save([{ ...first, replay: randomBytes(size.replayBytes) }], Infinity);
  while (rest.length > 0) await storage.matches.save(rest.splice(0, 500), Infinity);
  const file = JSON.stringify(mapOfSize(USUAL));
  for (let index = 0; index < size.maps; index++) await storage.maps.add(`published-${index}`, file);
  await storage.close();
  return first.result.id;
}
