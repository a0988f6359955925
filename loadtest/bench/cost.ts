// CPU and bytes for each player and update: the real server, interleaved with the two baselines.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { printTable } from "../table.ts";
import { median, verdict } from "./figures.ts";
import { DEATHMATCH, sample, type Sample, withCrowd } from "./sample.ts";
import type { SubjectName } from "./subject-process.ts";

const TITLES: Record<SubjectName, string> = { ws: "Bare ws", empty: "Empty Colyseus room", game: "Tickfire" };
const NAMES = Object.keys(TITLES) as SubjectName[];

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "50" },
    runs: { type: "string", default: "3" },
    // For the compiler, and for the countdown to end and the fighting to begin.
    warm: { type: "string", default: "10" },
    seconds: { type: "string", default: "10" },
  },
});
const [rooms, runs, warmSeconds, seconds] = [values.rooms, values.runs, values.warm, values.seconds].map(
  Number,
);

const samples: Record<SubjectName, Sample[]> = { ws: [], empty: [], game: [] };
for (let run = 0; run < runs; run++) {
  for (const name of NAMES) {
    await withCrowd(name, DEATHMATCH, async (subject, crowd) => {
      await crowd.addRooms(rooms);
      await sleep(warmSeconds * 1000);
      samples[name].push(await sample(subject, crowd, seconds));
    });
  }
}

const middle = (name: SubjectName, key: keyof Sample): number =>
  median(samples[name].map((each) => each[key]));
const ratio = (name: SubjectName): number =>
  median(samples[name].map(({ cpuMicros }, run) => cpuMicros / samples.empty[run].cpuMicros));

console.log(`${rooms} rooms of 6 in deathmatch; medians of ${runs} interleaved runs of ${seconds} s`);
printTable([
  [
    "",
    "Updates a second",
    "CPU for each player and update",
    "Against the empty room",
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
    `${middle(name, "bytesDown").toFixed(1)} B`,
    `${middle(name, "bytesUp").toFixed(1)} B`,
    String(middle(name, "shots")),
    String(middle(name, "deaths")),
  ]),
]);
verdict("CPU against the empty room", ratio("game"), "≤", 1.35, "×");
verdict("Payload down", middle("game", "bytesDown"), "≤", 60, " B");
verdict("Payload up", middle("game", "bytesUp"), "≤", 12, " B");
verdict("Deaths", middle("game", "deaths"), "≥", 1);
