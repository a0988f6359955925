// 200 matches end within one second, each with a replay of 100 kB, while a bystander times its patches.
// `npm run bench -- endings [BOTS [MATCHES]]`. With DATABASE_URL they go to that database.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import type { MonitoredRoom } from "../../src/wire/monitor.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import type { MatchPage, StorageHealth } from "../../src/wire/result.ts";
import { verdict } from "./figures.ts";
import { withCrowd } from "./sample.ts";

const MATCHES = Number(process.argv[3] ?? 200);
const PEOPLE = 2;
/** In each match. Up to 4, for a heavier load. */
const BOTS = Number(process.argv[2] ?? 0);
const headers = { authorization: `Basic ${btoa("admin:bench")}` };
const dataDir = mkdtempSync(join(tmpdir(), "tickfire-bench-"));
Object.assign(process.env, { DATA_DIR: dataDir, REPLAY_BYTES: "100000" });

await withCrowd("game", { mode: "gems", map: "arena" }, async (subject, crowd) => {
  const { url } = subject;
  async function ask<Answer>(path: string, body?: object): Promise<Answer> {
    const post = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(url + path, { ...post, headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }
  const listRooms = (): Promise<MonitoredRoom[]> => ask("/monitor/matchmaking/rooms");
  const countStored = async (): Promise<number> =>
    (await ask<MatchPage>("/monitor/matchmaking/matches?limit=1")).next ?? 0;

  const bystander = await new Client(url).create(ROOM_NAME, { mode: "training" });
  const setUp = new Set([bystander.roomId]);
  while (crowd.rooms < MATCHES) {
    await crowd.addRooms(10, PEOPLE);
    for (const { roomId } of (await listRooms()).filter((room) => !setUp.has(room.roomId))) {
      await ask(`/monitor/matchmaking/rooms/${roomId}/command`, { type: "setup", bots: BOTS });
      setUp.add(roomId);
    }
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
  while ((await ask<{ storage: StorageHealth }>("/healthz")).storage.waiting > 0) await sleep(10);
  const storedMs = performance.now() - endedMs;
  await sleep(1000);

  verdict("Matches stored", (await countStored()) - storedBefore, "≥", MATCHES);
  verdict("The bystander's longest patch gap", Math.max(...gaps), "≤", 60, " ms");
  verdict("From the last end until all were written", storedMs, "≤", 1000, " ms");
  await bystander.leave();
}).finally(() => rmSync(dataDir, { recursive: true }));
