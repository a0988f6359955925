// Bots join, drop, come back, finish matches and leave, while the server's live heap is watched.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CloseCode } from "@colyseus/sdk";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { pick, random } from "../../src/sim/random.ts";
import { Pilot } from "../swarm/pilot.ts";
import { printTable } from "../table.ts";
import { verdict } from "./figures.ts";
import { DEATHMATCH, withCrowd } from "./sample.ts";
import type { Counters, Subject } from "./subject-process.ts";

const CLIENTS = 36;
const PERIODS = 5;
const CHANGE_MS = 700;
/** Compiled code and Colyseus's caches creep up by less than this. One leaked room is a tenth of it. */
const NOISE_KB = 1000;

const minutes = Number(parseArgs({ options: { minutes: { type: "string", default: "15" } } }).values.minutes);
const counts = { joins: 0, drops: 0, matches: 0, failures: 0 };
const endedMatches = new Set<string>();

function join(subject: Subject): Pilot {
  const seed = counts.joins++;
  const options = { mode: pick(MODES, seed, 0).id, character: pick(CHARACTERS, seed, 1).id };
  const pilot: Pilot = new Pilot(
    subject.url,
    { options },
    seed,
    () => pilot.session.status.is === "failed" && counts.failures++,
  );
  return pilot;
}

/** Plays for a time, then empties the server, so that each reading of the heap is of the same state. */
async function period(subject: Subject, ms: number): Promise<Counters> {
  const pilots = Array.from({ length: CLIENTS }, () => join(subject));
  for (let change = 0; change < ms / CHANGE_MS; change++) {
    await sleep(CHANGE_MS);
    for (const { room } of pilots.map(({ session }) => session)) {
      if (room?.state.phase === "ended") endedMatches.add(`${room.roomId} ${room.state.phaseStartTick}`);
    }
    const index = Math.floor(random(counts.joins, change) * CLIENTS);
    const { session } = pilots[index];
    if (session.status.is !== "connected") continue;
    if (change % 2 === 0) {
      counts.drops++;
      session.room?.connection.close(CloseCode.MAY_TRY_RECONNECT);
    } else {
      pilots[index].stop();
      pilots[index] = join(subject);
    }
  }
  while (pilots.some(({ session }) => session.status.is.endsWith("connecting"))) await sleep(100);
  for (const pilot of pilots) pilot.stop();
  while (((await (await fetch(`${subject.url}/api/rooms`)).json()) as unknown[]).length > 0) await sleep(500);
  counts.matches = endedMatches.size;
  await subject.ask({ collect: true });
  return subject.ask({ collect: true });
}

const readings = await withCrowd("game", DEATHMATCH, async (subject) => {
  const rows = [];
  for (let count = 0; count < PERIODS; count++) {
    const { heapUsed, arrayBuffers, timers } = await period(subject, (minutes * 60_000) / PERIODS);
    rows.push({ ...counts, timers, liveKb: Math.round((heapUsed + arrayBuffers) / 1000) });
  }
  return rows;
});

printTable([
  ["Minute", "Joins", "Drops", "Matches finished", "Live heap", "Timers"],
  ...readings.map(({ joins, drops, matches, liveKb, timers }, index) =>
    [((index + 1) * minutes) / PERIODS, joins, drops, matches, `${liveKb} kB`, timers].map(String),
  ),
]);
verdict(
  "Heap growth after the second reading",
  readings[PERIODS - 1].liveKb - readings[1].liveKb,
  "≤",
  NOISE_KB,
  " kB",
);
verdict("Clients that failed", counts.failures, "≤", 0);
