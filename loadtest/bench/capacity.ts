// How many players one core holds while 99% of a room's ticks begin within 40 ms of the one before.
import { setTimeout as sleep } from "node:timers/promises";
import { printTable } from "../table.ts";
import { isAdmitted, ROOM_SIZE } from "./crowd/crowd.ts";
import { median, verdict } from "./measure/figures.ts";
import { DEATHMATCH, sample, withCrowd } from "./measure/sample.ts";
import type { SubjectName } from "./measure/subject-process.ts";

const RUNS = Number(process.argv[2] ?? 3);
const FIRST_ROOMS = 100;
const STEP_ROOMS = 25;
const MOST_ROOMS = 600;
/** A room can also fall behind evenly, with no long gap. An idle plain interval gives 32.6 to 33.2. */
const LEAST_TICKS_PER_SECOND = 32;

interface Capacity {
  players: number;
  driverShare: number;
}

/** Adds rooms until two steps in a row have been late, or the server refuses more. Gives the most that were on time. */
function capacity(name: SubjectName): Promise<Capacity> {
  return withCrowd(name, DEATHMATCH, async (subject, crowd) => {
    let best = { players: 0, driverShare: 0 };
    await crowd.addRooms(FIRST_ROOMS - STEP_ROOMS);
    await sleep(4000);
    for (let misses = 0; misses < 2 && crowd.rooms < MOST_ROOMS;) {
      if (!(await isAdmitted(crowd.addRooms(STEP_ROOMS)))) break;
      await sleep(1500);
      const { lateShare, ticksPerSecond, driverShare } = await sample(subject, crowd, 2);
      misses = lateShare <= 0.01 && ticksPerSecond >= LEAST_TICKS_PER_SECOND ? 0 : misses + 1;
      if (misses === 0) best = { players: crowd.rooms * ROOM_SIZE, driverShare };
    }
    return best;
  });
}

const runs: Record<"empty" | "game", Capacity>[] = [];
for (let run = 0; run < RUNS; run++)
  runs.push({ empty: await capacity("empty"), game: await capacity("game") });

printTable([
  ["Run", "Empty room", "Tickfire", "The driver's core at those loads"],
  ...runs.map(({ empty, game }, run) => [
    String(run + 1),
    `${empty.players} players`,
    `${game.players} players`,
    [empty, game].map(({ driverShare }) => `${Math.round(driverShare * 100)}%`).join(", "),
  ]),
]);
// A stall of the machine can leave a run with no players at all, and a ratio to that would pass.
const [empty, game] = (["empty", "game"] as const).map((name) =>
  median(runs.map((run) => run[name].players)),
);
verdict("Players on one core, against the empty room", empty > 0 ? game / empty : NaN, "≥", 0.7, "×");
