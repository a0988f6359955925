// CPU and bytes for each player and update: the real server, interleaved with the two baselines.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { TICK_MS } from "../../src/sim/units.ts";
import { deathmatch } from "../../src/sim/modes/deathmatch.ts";
import type { MatchPage } from "../../src/wire/result.ts";
import { printTable } from "../table.ts";
import type { Crowd } from "./crowd/crowd.ts";
import { median, verdict } from "./measure/figures.ts";
import { DEATHMATCH, sample, type Sample, withCrowd } from "./measure/sample.ts";
import type { Subject, SubjectName } from "./measure/subject-process.ts";

const TITLES: Record<SubjectName, string> = { ws: "Bare ws", empty: "Empty Colyseus room", game: "Tickfire" };
const NAMES = Object.keys(TITLES) as SubjectName[];

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "50" },
    runs: { type: "string", default: "7" },
    // For the compiler, and for the countdown to end and the fighting to begin.
    warm: { type: "string", default: "15" },
    seconds: { type: "string", default: "5" },
  },
});
const [rooms, runs, warmSeconds, seconds] = [values.rooms, values.runs, values.warm, values.seconds].map(
  Number,
);

/** After a pause, the game races through some of the ticks that it missed. */
const CATCH_UP_MS = 700;
/** As many as would run out of time in one run. */
const endingsEachRun = Math.ceil((rooms * seconds * 1000) / (deathmatch.limitTicks! * TICK_MS));

const samples: Record<SubjectName, Sample[]> = { ws: [], empty: [], game: [] };
let replaysStored = 0;

/** Each starts again at once, so that no time on the results lowers the figures. */
async function endMatches(subject: Subject, crowd: Crowd, run: number): Promise<void> {
  for (let count = 0; count < endingsEachRun; count++) {
    const roomId = crowd.roomIds[(run * endingsEachRun + count) % rooms];
    await subject.command(roomId, { type: "end" });
    await subject.command(roomId, { type: "start" });
  }
}

async function countReplays(subject: Subject): Promise<number> {
  const { matches } = await subject.request<MatchPage>("/monitor/matchmaking/matches");
  const replays = await Promise.all(
    matches.map(({ id }) => fetch(`${subject.url}/api/matches/${id}/replay`)),
  );
  return replays.filter(({ ok }) => ok).length;
}

/** Warms each server and pauses it. When all are up, they take turns on the core. */
async function measure(paused: [Subject, Crowd][]): Promise<void> {
  if (paused.length < NAMES.length)
    return withCrowd(NAMES[paused.length], DEATHMATCH, async (subject, crowd) => {
      await crowd.addRooms(rooms);
      await sleep(warmSeconds * 1000);
      await subject.ask({ pause: true });
      await measure([...paused, [subject, crowd]]);
    });
  for (let run = 0; run < runs; run++) {
    for (const [subject, crowd] of paused) {
      const isGame = subject.name === "game";
      subject.resume();
      await sleep(CATCH_UP_MS);
      const [taken] = await Promise.all([
        sample(subject, crowd, seconds),
        isGame && endMatches(subject, crowd, run),
      ]);
      samples[subject.name].push(taken);
      if (isGame && run === runs - 1) replaysStored = await countReplays(subject);
      await subject.ask({ pause: true });
    }
  }
}
await measure([]);

const middle = (name: SubjectName, key: keyof Sample): number =>
  median(samples[name].map((each) => each[key]));
const ratios = (name: SubjectName): number[] =>
  samples[name].map(({ cpuMicros }, run) => cpuMicros / samples.empty[run].cpuMicros);
const ratio = (name: SubjectName): number => median(ratios(name));

console.log(`${rooms} rooms of 6 in deathmatch; medians of ${runs} interleaved runs of ${seconds} s`);
printTable([
  [
    "",
    "Updates a second",
    "CPU for each player and update",
    "Against the empty room",
    "Least and most",
    "Down",
    "Up",
    "Shots",
    "Deaths",
  ],
  ...NAMES.map((name) => [
    TITLES[name],
    middle(name, "ticksPerSecond").toFixed(2),
    `${middle(name, "cpuMicros").toFixed(1)} µs`,
    `${ratio(name).toFixed(2)}×`,
    `${Math.min(...ratios(name)).toFixed(2)}× to ${Math.max(...ratios(name)).toFixed(2)}×`,
    `${middle(name, "bytesDown").toFixed(1)} B`,
    `${middle(name, "bytesUp").toFixed(1)} B`,
    String(middle(name, "shots")),
    String(middle(name, "deaths")),
  ]),
]);
verdict("CPU against the empty room", ratio("game"), "≤", 1.1, "×");
verdict("Payload down", middle("game", "bytesDown"), "≤", 60, " B");
verdict("Payload up", middle("game", "bytesUp"), "≤", 12, " B");
verdict("Deaths", middle("game", "deaths"), "≥", 1);
verdict("Matches stored with a replay", replaysStored, "≥", Math.min(runs * endingsEachRun, 20));
