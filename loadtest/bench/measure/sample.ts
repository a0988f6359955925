import { setTimeout as sleep } from "node:timers/promises";
import { Crowd, type Game } from "../crowd/crowd.ts";
import { usedCpuMicros } from "./figures.ts";
import { Subject, type SubjectName } from "./subject-process.ts";

export const DEATHMATCH: Game = { mode: "deathmatch", map: "arena" };

/** What a server and its crowd did over some seconds. */
export interface Sample {
  /** Server CPU time, user and system, for each player and update. */
  cpuMicros: number;
  bytesDown: number;
  bytesUp: number;
  shots: number;
  deaths: number;
  ticksPerSecond: number;
  /** Of patches, by the crowd's one rule for every server. */
  lateShare: number;
  /** The share of a core that the server took, with all its threads. */
  serverShare: number;
  /** The share of a core that the crowd took. */
  driverShare: number;
}

export async function sample(subject: Subject, crowd: Crowd, seconds: number): Promise<Sample> {
  const before = await subject.ask();
  const counted = { ...crowd.counts };
  const driverBefore = usedCpuMicros();
  await sleep(seconds * 1000);
  const after = await subject.ask();
  const gain = (name: keyof typeof counted): number => crowd.counts[name] - counted[name];
  const ms = after.atMs - before.atMs;
  return {
    cpuMicros: (after.cpuMicros - before.cpuMicros) / gain("patches"),
    bytesDown: gain("bytesDown") / gain("patches"),
    bytesUp: gain("bytesUp") / gain("inputs"),
    shots: gain("shots"),
    deaths: gain("deaths"),
    ticksPerSecond: ((after.ticks - before.ticks) * 1000) / ms / crowd.rooms,
    lateShare: gain("latePatches") / gain("patches"),
    serverShare: (after.cpuMicros - before.cpuMicros) / 1000 / ms,
    driverShare: (usedCpuMicros() - driverBefore) / 1000 / ms,
  };
}

/** Starts a server with a crowd, hands both to `use`, and ends them. */
export async function withCrowd<T>(
  name: SubjectName,
  game: Game,
  use: (subject: Subject, crowd: Crowd) => Promise<T>,
  checkout?: string,
): Promise<T> {
  const subject = await Subject.start(name, checkout);
  const crowd = new Crowd(subject, game);
  try {
    const result = await use(subject, crowd);
    if (subject.log) throw new Error(`The ${name} server logged:\n${subject.log}`);
    return result;
  } finally {
    crowd.close();
    await subject.stop();
  }
}
