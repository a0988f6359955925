// A page of the monitor's list among a million matches, over HTTP: `npm run bench -- history [MATCHES]`.
// With DATA_DIR or DATABASE_URL it fills that database, and a second run uses it again.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { startServer } from "../../src/server/server.ts";
import type { MatchPage } from "../../src/wire/result.ts";
import { printTable } from "../table.ts";
import { storedMatch } from "./features/stored-match.ts";
import { median, verdict } from "./measure/figures.ts";

const MATCHES = Number(process.argv[2] ?? 1_000_000);
const BATCH = 2000;
const RUNS = 20;
const LIMIT_MS = 50;
const headers = { authorization: `Basic ${btoa("admin:bench")}` };

const temporary = mkdtempSync(join(tmpdir(), "tickfire-bench-"));
const server = await startServer({
  ...LOCAL_SERVER,
  logLevel: "error",
  monitorPassword: "bench",
  dataDir: process.env.DATA_DIR ?? temporary,
  databaseUrl: process.env.DATABASE_URL,
});

async function time(query: string): Promise<{ found: number; times: number[] }> {
  const times: number[] = [];
  let found = 0;
  for (let run = 0; run < RUNS; run++) {
    const startMs = performance.now();
    const response = await fetch(`${server.url}/monitor/matchmaking/matches?${query}`, { headers });
    found = ((await response.json()) as MatchPage).matches.length;
    times.push(performance.now() - startMs);
  }
  return { found, times };
}

try {
  const { matches } = server.storage;
  for (let stored = (await matches.page({ limit: 1 })).next ?? 0; stored < MATCHES; stored += BATCH)
    await matches.save(
      Array.from({ length: BATCH }, (_, index) => storedMatch(stored + index, MATCHES)),
      Infinity,
    );
  // The first request of a process also loads its HTTP client.
  await fetch(`${server.url}/monitor/matchmaking/rooms`, { headers });
  const queries = {
    "The newest": "",
    "The oldest": "before=60",
    "A name in every match": "name=player",
    "One letter": "name=a",
    "A name in every match, long ago": "name=oldtimer",
    "A name in one match of 20,000": "name=seen",
    "A name in none": "name=nobody+at+all",
  };
  const rows = [["Page", "Matches", "Median", "Slowest"]];
  let slowestMs = 0;
  for (const [title, query] of Object.entries(queries)) {
    const { found, times } = await time(query);
    slowestMs = Math.max(slowestMs, ...times);
    rows.push([title, `${found}`, ...[median(times), Math.max(...times)].map((ms) => `${ms.toFixed(1)} ms`)]);
  }
  printTable(rows);
  verdict(`The slowest page among ${MATCHES} matches`, slowestMs, "≤", LIMIT_MS, " ms");
} finally {
  await server.close();
  rmSync(temporary, { recursive: true });
}
