import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { startProcess, startRedis } from "../server/cluster.ts";
import {
  ask,
  asHost,
  enter,
  expectTicking,
  hostRoom,
  ROOMS,
  type Served,
  until,
} from "../server/visitors.ts";
import { needs } from "../support/programs.ts";
import { CLI, spawnServer } from "../support/server.ts";
import { usePostgres } from "./postgres.ts";
import { tempFolder } from "./records.ts";

async function start(...args: Parameters<typeof spawnServer>) {
  const server = await spawnServer(...args);
  onTestFinished(server.close);
  return server;
}

/** A match in play. `end` gives its result, as the player was sent it. */
async function underWay(server: Served) {
  const roomId = await hostRoom(server, { mode: "deathmatch", bots: 1 });
  const player = await enter(server, roomId, { name: "Ada" });
  await until(() => expect(player.state.phase).toBe("playing"));
  const end = async () => {
    await asHost(server, `${ROOMS}/${roomId}/command`, { type: "end" });
    return until(() => JSON.parse(player.state.result));
  };
  return { player, end };
}

const health = async (server: Served) => (await ask(server, "/healthz")).json.storage;
const expectHealth = (server: Served, expected: object) =>
  until(async () => expect(await health(server)).toMatchObject(expected));
const served = async (server: Served, { id }: { id: string }) =>
  (await ask(server, `/api/matches/${id}`)).json;

test("with no setting, a match is in the working folder 2 s after its end, whatever then kills the server", async () => {
  const folder = tempFolder();
  const first = await start({ DATA_DIR: "" }, CLI, folder);
  const result = await (await underWay(first)).end();
  // The promise is one of time.
  await sleep(2000);
  await first.close();
  expect(existsSync(join(folder, "tickfire-data/tickfire.db"))).toBe(true);
  expect(await served(await start({ DATA_DIR: "" }, CLI, folder), result)).toMatchObject(result);
});

test("a match that a stopping server cuts off is stored too", async () => {
  const env = { DATA_DIR: tempFolder() };
  const first = await start(env);
  const id = (await underWay(first)).player.state.matchId;
  first.child.kill("SIGINT");
  expect(await first.exited).toBe(0);
  const { reason, winner, players } = await served(await start(env), { id });
  expect([reason, winner]).toEqual(["closed", -1]);
  expect(players).toContainEqual(expect.objectContaining({ name: "Ada", left: false }));
});

needs("prlimit")("a full disk", () => {
  test("stops no match, and what waited is written once there is room", async () => {
    const env = { DATA_DIR: tempFolder() };
    const server = await start(env);
    const limitFiles = (bytes: string) =>
      execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    const { player, end } = await underWay(server);
    limitFiles("1");
    const result = await end();
    await expectHealth(server, { status: "failing", waiting: 1 });
    await expectTicking(player);
    limitFiles("unlimited");
    await expectHealth(server, { status: "ok", waiting: 0, lost: 0 });
    await server.close();
    expect(await served(await start(env), result)).toMatchObject(result);
  });
});

needs("postgres", "redis")("two processes on PostgreSQL", () => {
  const postgres = usePostgres();

  test("answer for each other, play through an outage, and a drain waits for its end", async () => {
    const [redis, url] = await Promise.all([startRedis(), postgres.database()]);
    const a = await startProcess(redis, { DATABASE_URL: url });
    const [first, second] = await Promise.all([underWay(a), underWay(a)]);
    const b = await startProcess(redis, { DATABASE_URL: url });
    const early = await first.end();
    await until(async () => expect(await served(b, early)).toMatchObject(early));

    await postgres.stop();
    const late = await second.end();
    await expectHealth(a, { status: "failing", waiting: 1 });
    await expectTicking(second.player);
    expect((await ask(a, "/healthz")).status).toBe(200);
    expect((await ask(b, `/api/matches/${early.id}`)).status).toBe(503);
    expect((await asHost(b, "/monitor/matchmaking/storage")).json).toMatchObject({
      status: "failing",
      waiting: 1,
    });

    a.child.kill("SIGTERM");
    await until(() => expect([first.player.closeCode, second.player.closeCode]).not.toContain(0));
    // Longer than a plain stop waits for the queue.
    await sleep(4000);
    expect(a.child.exitCode).toBe(null);
    await postgres.start();
    expect(await a.exited).toBe(0);
    expect(await served(b, late)).toMatchObject(late);
  });
});
