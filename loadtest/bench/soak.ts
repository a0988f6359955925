// Bots join, drop, come back, finish matches and leave, with storage, datagrams and tournaments, while memory is watched.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CloseCode } from "@colyseus/sdk";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { pick, random } from "../../src/sim/random.ts";
import { Pilot } from "../swarm/pilot.ts";
import { printTable } from "../table.ts";
import { request, requestJson } from "./crowd/request.ts";
import { Cup } from "./crowd/cup.ts";
import { verdict } from "./measure/figures.ts";
import { DEATHMATCH, withCrowd } from "./measure/sample.ts";
import type { Subject } from "./measure/subject-process.ts";

const CLIENTS = 12;
const ENTRANTS = 4;
const PERIODS = 6;
const CHANGE_MS = 700;
/** One join in this many opens datagrams. */
const LOSSY_EVERY = 3;
/** Caches fill by less than this. Five leaked rooms are more. */
const DATA_NOISE_MB = 1;
/** The allocators' free lists vary by less than this. Fifty leaked WebRTC peers are more. */
const RSS_NOISE_MB = 20;

const minutes = Number(parseArgs({ options: { minutes: { type: "string", default: "30" } } }).values.minutes);
const counts = { joins: 0, drops: 0, champions: 0, failures: 0 };
const peers = new Set<string | undefined>();

function join(url: string): Pilot {
  const seed = counts.joins++;
  const options = { mode: pick(MODES, seed, 0).id, character: pick(CHARACTERS, seed, 1).id };
  const onChange = (): void => {
    const { status } = pilot.session;
    if (status.is !== "failed") return;
    counts.failures++;
    console.error(`A client failed: ${JSON.stringify(status)}`);
  };
  const pilot: Pilot = new Pilot(url, { options }, seed, onChange, seed % LOSSY_EVERY ? 0 : Date.now());
  return pilot;
}

async function comeAndGo(url: string, endMs: number): Promise<void> {
  const pilots = Array.from({ length: CLIENTS }, () => join(url));
  for (let change = 0; performance.now() < endMs; change++) {
    await sleep(CHANGE_MS);
    for (const { session } of pilots) if (session.stats.path === "datagrams") peers.add(session.token);
    const index = Math.floor(random(counts.joins, change) * CLIENTS);
    const { session } = pilots[index];
    if (session.status.is !== "connected") continue;
    if (change % 2 === 0) {
      counts.drops++;
      session.room?.connection.close(CloseCode.MAY_TRY_RECONNECT);
    } else {
      pilots[index].stop();
      pilots[index] = join(url);
    }
  }
  while (pilots.some(({ session }) => session.status.is.endsWith("connecting"))) await sleep(100);
  for (const pilot of pilots) pilot.stop();
}

/** One after another. The last is cancelled. */
async function holdTournaments(url: string, endMs: number): Promise<void> {
  while (performance.now() < endMs) {
    const cup = await Cup.create(url);
    await cup.enter(ENTRANTS);
    let { champion } = await cup.order("start");
    while (!champion && performance.now() < endMs) ({ champion } = await sleep(1000).then(() => cup.read()));
    if (champion) counts.champions++;
    else await cup.order("cancel");
    cup.leave();
    counts.failures += cup.failures;
  }
}

/** Plays for a time, then empties the server, so that each reading is of the same state. */
async function period(subject: Subject, ms: number): Promise<Record<string, number>> {
  const { url } = subject;
  const endMs = performance.now() + ms;
  await Promise.all([comeAndGo(url, endMs), holdTournaments(url, endMs)]);
  const busy = await subject.ask();
  while ((await requestJson<{ rooms: unknown[] }>(`${url}/monitor/api`)).rooms.length > 0) await sleep(1000);
  const csv = await (await request(`${url}/monitor/matchmaking/matches.csv`)).text();
  const matches = new Set(csv.match(/^[^,]+/gm)).size - 1;
  await subject.ask({ collect: true });
  const { heapUsed, arrayBuffers, rss, youngBytes, codeBytes, timers } = await subject.ask({ collect: true });
  const megabytes = (bytes: number): number => Number((bytes / 1e6).toFixed(1));
  return {
    Joins: counts.joins,
    Drops: counts.drops,
    Peers: peers.size,
    "Matches stored": matches,
    Champions: counts.champions,
    Timers: timers,
    "Data MB": megabytes(heapUsed + arrayBuffers - codeBytes),
    "Code MB": megabytes(codeBytes),
    "Young MB": megabytes(youngBytes),
    "RSS MB": megabytes(rss),
    "RSS MB in play": megabytes(busy.rss),
  };
}

const readings = await withCrowd("game", DEATHMATCH, async (subject) => {
  const rows: Record<string, number>[] = [];
  for (let count = 1; count <= PERIODS; count++) {
    const reading = await period(subject, (minutes * 60_000) / PERIODS);
    rows.push({ Minute: (count * minutes) / PERIODS, ...reading });
    console.error(JSON.stringify(rows.at(-1)));
  }
  return rows;
});

const [middle, last] = [readings[PERIODS / 2 - 1], readings[PERIODS - 1]];
const growth = (column: string): number => last[column] - middle[column];
printTable([Object.keys(last), ...readings.map((row) => Object.values(row).map(String))]);
verdict("Growth of live data in the second half", growth("Data MB"), "≤", DATA_NOISE_MB, " MB");
verdict(
  "Growth of RSS, less the young generation",
  growth("RSS MB") - growth("Young MB"),
  "≤",
  RSS_NOISE_MB,
  " MB",
);
verdict("Growth in timers", growth("Timers"), "≤", 0);
verdict("Clients that failed", counts.failures, "≤", 0);
for (const column of ["Peers", "Matches stored", "Champions"]) verdict(column, last[column], "≥", 1);
// The bots can leave a handle open, which would keep the process alive.
process.exit();
