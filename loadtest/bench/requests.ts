// Start-up, and what players and hosts wait for over HTTP, with one room and with 500.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Session } from "../../client/net/connection/session.ts";
import { printTable } from "../table.ts";
import { median } from "./figures.ts";
import { withCrowd } from "./sample.ts";

const RUNS = 15;
const TRAINING = { mode: "training", map: "arena" };
const PATHS = ["/healthz", "/api/rooms", "/monitor/api", "/monitor/matchmaking/rooms", "/metrics"];
const headers = { authorization: `Basic ${btoa("admin:bench")}` };

async function medianMs(runs: number, work: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const startMs = performance.now();
    await work();
    times.push(performance.now() - startMs);
  }
  return `${median(times).toFixed(1)} ms`;
}

/** Until the first line, which for the server comes once it is listening. */
async function run(...args: string[]): Promise<void> {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "ignore"] });
  await once(child.stdout, "data");
  child.kill("SIGKILL");
}

const cli = "dist/src/server/cli.js";
printTable([
  ["Command", "Median"],
  ["Node alone", await medianMs(5, () => run("-p", "0"))],
  ["tickfire --version", await medianMs(5, () => run(cli, "--version"))],
  ["tickfire map check", await medianMs(5, () => run(cli, "map", "check", "maps/arena.json"))],
  [
    "tickfire, until it listens",
    await medianMs(5, () => run(cli, "--port", "0", "--data-dir", "off", "--host", "127.0.0.1")),
  ],
]);

const columns = await withCrowd("game", TRAINING, async ({ url }, crowd) => {
  const get = async (path: string): Promise<void> => {
    const response = await fetch(url + path, { headers });
    if (!response.ok) throw new Error(`${path}: ${response.status}`);
    await response.arrayBuffer();
  };
  const join = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const session = new Session(url, { options: TRAINING }, () => {
        if (session.status.is === "failed") reject(new Error(session.status.detail));
        session.leave();
        resolve();
      });
    });
  const timeAll = async (rooms: number): Promise<string[]> => {
    await crowd.addRooms(rooms - crowd.rooms, 1);
    const times = [await medianMs(RUNS, join)];
    for (const path of PATHS) times.push(await medianMs(RUNS, () => get(path)));
    return times;
  };
  return [await timeAll(1), await timeAll(500)];
});
console.log();
printTable([
  ["With a player in each room", "1 room", "500 rooms"],
  ...["A join, to the first state", ...PATHS].map((title, row) => [
    title,
    ...columns.map((times) => times[row]),
  ]),
]);
