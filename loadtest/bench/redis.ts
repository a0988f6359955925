// One process's CPU time beside 1,000 and 10,000 rooms of other processes, which are listings in a real Redis.
// `--baseline FOLDER` measures another built checkout instead.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { parseArgs } from "node:util";
import { initializeRoomCache, subscribeIPC } from "@colyseus/core";
import { Redis } from "ioredis";
import { findProgram, howToInstall } from "../../scripts/programs.ts";
import { QuietPresence } from "../../src/colyseus/redis-presence.ts";
import { RedisRoomList } from "../../src/colyseus/redis-room-list.ts";
import { channelOf } from "../../src/server/cluster/process-questions.ts";
import { beatKey } from "../../src/server/cluster/redis-cluster.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import { request } from "./crowd/request.ts";
import { compare, cpuMsAtRest, cpuMsOf, type Timing } from "./features/server-time.ts";
import { DEATHMATCH, withCrowd } from "./measure/sample.ts";
import type { Subject } from "./measure/subject-process.ts";

const ROOMS_PER_PROCESS = 100;
const { baseline } = parseArgs({ options: { baseline: { type: "string" } } }).values;

const program = findProgram("redis");
if (!program) throw new Error(howToInstall("redis"));
const probe = createServer().listen(0, "127.0.0.1");
await once(probe, "listening");
const { port } = probe.address() as AddressInfo;
await once(probe.close(), "close");
const server = spawn(program, ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""], {
  stdio: "ignore",
});
process.on("exit", () => server.kill());
const redis = new Redis((process.env.REDIS_URL = `redis://127.0.0.1:${port}`)).on("error", () => {});
const [list, presence] = [new RedisRoomList(redis), new QuietPresence(redis)];

/** It takes no new rooms. One of its rooms in ten is open, in a mode that nobody here asks for. */
async function addProcess(processId: string): Promise<void> {
  const rooms = Array.from({ length: ROOMS_PER_PROCESS }, (_, index) => {
    const open = index % 10 === 0;
    const mode = open ? "gems" : DEATHMATCH.mode;
    const metadata = { mode, map: "arena", phase: "playing", people: 5, bots: 1, seats: 6, open };
    return initializeRoomCache({ name: ROOM_NAME, roomId: `${processId}-${index}`, processId, metadata });
  });
  const summaries = rooms.map(({ roomId, metadata }) => [roomId, { ...metadata, members: [] }]);
  await subscribeIPC(presence, `p:${processId}`, () => true);
  await subscribeIPC(presence, channelOf("summaries", processId), () => summaries);
  await redis.set(
    beatKey(processId),
    JSON.stringify({ processId, rooms: 0, takesRooms: false, unusedRooms: 0 }),
  );
  await Promise.all(rooms.map((room) => list.put(room)));
}

async function timeAll(subject: Subject, rooms: number): Promise<Timing[]> {
  const time = (path: string, runs: number, body?: object): Promise<number> =>
    cpuMsOf(subject, runs, async () => (await request(subject.url + path, body)).arrayBuffer());
  const atRest = await cpuMsAtRest(subject);
  const listed = (await subject.request<unknown[]>("/api/rooms")).length;
  if (listed !== rooms) throw new Error(`${listed} of ${rooms} rooms are listed.`);
  return [
    { title: "A second at rest, with its beat", growth: "flat", cpuMs: atRest },
    {
      title: "The page's list, `/api/rooms?limit=24`",
      growth: "flat",
      cpuMs: await time("/api/rooms?limit=24", 10),
    },
    { title: "The whole of `/api/rooms`", growth: "linear", cpuMs: await time("/api/rooms", 2) },
    { title: "The monitor's list", growth: "linear", cpuMs: await time("/monitor/matchmaking/rooms", 2) },
    {
      title: "Quick play, with a new room for every sixth",
      growth: "flat",
      cpuMs: await time(`/matchmake/joinOrCreate/${ROOM_NAME}`, 12, DEATHMATCH),
    },
  ];
}

const columns: Timing[][] = [];
for (const rooms of [1000, 10_000]) {
  await redis.flushall();
  for (let index = 0; index < rooms / ROOMS_PER_PROCESS; index++) await addProcess(`${rooms}-${index}`);
  columns.push(await withCrowd("game", DEATHMATCH, (subject) => timeAll(subject, rooms), baseline));
}
compare(["CPU time", "1,000 rooms", "10,000 rooms"], columns[0], columns[1]);
presence.shutdown();
server.kill();
