import { setTimeout as sleep } from "node:timers/promises";
import { printTable } from "../../table.ts";
import { median, verdict } from "../measure/figures.ts";
import type { Subject } from "../measure/subject-process.ts";

const BATCHES = 5;
/** Ten times the size may cost this many times as much: with room for noise, the same, or ten times. */
const MOST_GROWTH = { flat: 3, linear: 15 };
/** A time below this is lost in the noise, and counts as this. */
const NOISE_MS = 1;

/** The CPU time of one job, and how the job itself grows with the size. */
export interface Timing {
  title: string;
  growth: keyof typeof MOST_GROWTH;
  cpuMs: number;
}

/** The server's CPU time, with all its threads, for each run of `work`: the median of some batches, after one more. */
export async function cpuMsOf(subject: Subject, runs: number, work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let batch = 0; batch <= BATCHES; batch++) {
    const before = await subject.ask();
    for (let run = 0; run < runs; run++) await work();
    times.push(((await subject.ask()).cpuMicros - before.cpuMicros) / 1000 / runs);
  }
  return median(times.slice(1));
}

export function cpuMsAtRest(subject: Subject): Promise<number> {
  return cpuMsOf(subject, 1, () => sleep(1000));
}

/** Prints the same jobs at two sizes, and fails the run if one grows faster than it should. */
export function compare(head: string[], small: Timing[], large: Timing[]): void {
  const pairs = small.map((timing, at) => ({ ...timing, largeMs: large[at].cpuMs }));
  printTable([
    head,
    ...pairs.map(({ title, cpuMs, largeMs }) => [
      title,
      `${cpuMs.toFixed(1)} ms`,
      `${largeMs.toFixed(1)} ms`,
    ]),
  ]);
  for (const [growth, limit] of Object.entries(MOST_GROWTH)) {
    const [worst] = pairs
      .filter((pair) => pair.growth === growth)
      .map(({ title, cpuMs, largeMs }) => ({ title, ratio: largeMs / Math.max(cpuMs, NOISE_MS) }))
      .sort((a, b) => b.ratio - a.ratio);
    verdict(`The most growth in a ${growth} job (${worst.title})`, worst.ratio, "≤", limit, "×");
  }
}
