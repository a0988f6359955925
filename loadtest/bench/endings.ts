// 200 matches end within one second, each with a replay of 100 kB, while a bystander times its patches.
// `npm run bench -- endings [BOTS [MATCHES]]`. With DATABASE_URL they go to that database.
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { MonitoredRoom } from "../../src/wire/monitor.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import type { MatchPage, StorageHealth } from "../../src/wire/result.ts";
import { verdict } from "./measure/figures.ts";
import { withCrowd } from "./measure/sample.ts";

const MATCHES = Number(process.argv[3] ?? 200);
const PEOPLE = 2;
/** In each match. Up to 4, for a heavier load. */
const BOTS = Number(process.argv[2] ?? 0);
process.env.REPLAY_BYTES = "100000";

await withCrowd("game", { mode: "gems", map: "arena" }, async (subject, crowd) => {
  const listRooms = (): Promise<MonitoredRoom[]> => subject.request("/monitor/matchmaking/rooms");
  const countStored = async (): Promise<number> =>
    (await subject.request<MatchPage>("/monitor/matchmaking/matches?limit=1")).next ?? 0;

  const bystander = await new Client(subject.url).create(ROOM_NAME, { mode: "training" });
  while (crowd.rooms < MATCHES) {
    await crowd.addRooms(1, PEOPLE);
    await subject.command(crowd.roomIds[crowd.rooms - 1], { type: "setup", bots: BOTS });
  }
  while ((await listRooms()).some(({ phase }) => phase !== "playing")) await sleep(500);
  const storedBefore = await countStored();

  let gaps: number[] = [];
  let lastMs = performance.now();
  bystander.onStateChange(() => {
    gaps.push(performance.now() - lastMs);
    lastMs = performance.now();
  });
  const { cpuMicros } = await subject.ask();
  await sleep(3000);
  const corePercent = Math.round(((await subject.ask()).cpuMicros - cpuMicros) / 30_000);
  console.log(
    `In the 3 s before: a longest gap of ${Math.max(...gaps).toFixed(1)} ms, and ${corePercent}% of a core`,
  );
  gaps = [];

  await subject.ask({ endMatches: true });
  await sleep(1000);
  const endedMs = performance.now();
  while ((await subject.request<{ storage: StorageHealth }>("/healthz")).storage.waiting > 0) await sleep(10);
  const storedMs = performance.now() - endedMs;
  await sleep(1000);

  verdict("Matches stored", (await countStored()) - storedBefore, "≥", MATCHES);
  verdict("The bystander's longest patch gap", Math.max(...gaps), "≤", 60, " ms");
  verdict("From the last end until all were written", storedMs, "≤", 1000, " ms");
  await bystander.leave();
});
