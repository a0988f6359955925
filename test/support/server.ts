import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import { startServer } from "../../src/server/server.ts";
import type { GivenSettings } from "../../src/server/settings.ts";

export const ROOT = join(import.meta.dirname, "../..");
export const PASSWORD = "test-password";
/** A browser that opens a peer connection announces itself by multicast, so only tests of datagrams allow one. */
const NO_UDP = { UDP_PORT: "off" };
/** Headers for the monitor and the metrics. */
export const ADMIN = { authorization: `Basic ${btoa(`admin:${PASSWORD}`)}` };

/**
 * The real server in this process, on a free port: `const server = await testServer()`. One runs at a time, so
 * `close()` it. `maps` adds map files by id, and `server.rooms` has the rooms themselves.
 */
export async function testServer({
  maps,
  ...settings
}: GivenSettings & { maps?: Record<string, object> } = {}) {
  const mapsDir = maps && createMapsFolder(maps);
  const server = await startServer({ ...LOCAL_SERVER, monitorPassword: PASSWORD, mapsDir, ...settings });
  const close = async () => {
    await server.close();
    if (mapsDir) rmSync(mapsDir, { recursive: true, force: true });
  };
  return { ...server, close };
}
export type TestServer = Awaited<ReturnType<typeof testServer>>;

/** Starts a program in a process group of its own, so that `close()` also ends what it started. */
export function launch([program, ...args]: string[], env: NodeJS.ProcessEnv = {}, cwd = ROOT) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...NO_UDP, DATA_DIR: "off", DATABASE_URL: "", ...env },
    detached: true,
  });
  const output = { stdout: "", stderr: "" };
  child.stdout.on("data", (chunk) => (output.stdout += chunk));
  child.stderr.on("data", (chunk) => (output.stderr += chunk));
  /** The exit code, or null after a signal. */
  const exited = once(child, "close").then(([code]) => code as number | null);

  /** Waits until standard output matches. */
  const printed = (pattern: RegExp) =>
    new Promise<RegExpExecArray>((resolve, reject) => {
      const look = () => {
        const match = pattern.exec(output.stdout);
        if (match) resolve(match);
        else child.stdout.once("data", look);
      };
      look();
      exited.then(() => reject(new Error(`${program} ended:\n${output.stdout}${output.stderr}`)), reject);
    });

  const close = async () => {
    try {
      process.kill(-child.pid!, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
    await exited;
  };
  return { child, output, exited, printed, close };
}

export const CLI = [process.execPath, join(ROOT, "src/server/cli.ts")];

/** The real server in a process of its own, with settings as variables: `await spawnServer({ MAX_ROOMS: "2" })`. */
export async function spawnServer(env: NodeJS.ProcessEnv = {}, command = CLI, cwd = ROOT) {
  const server = launch(command, { PORT: "0", HOST: "127.0.0.1", MONITOR_PASSWORD: PASSWORD, ...env }, cwd);
  const [, url, port] = await server.printed(/Play: +(http:\S+:(\d+))\n[^]*Monitor.*\n/);
  return { ...server, url, port: Number(port) };
}
export type SpawnedServer = Awaited<ReturnType<typeof spawnServer>>;

/** For a program that must be told its port before it starts. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Builds the page if it is out of date. `npm test` has done so already; a lone `vitest` has not. */
export function buildPage() {
  // Vitest sets NODE_ENV to "test", with which Vite would build for development.
  execFileSync(process.execPath, ["scripts/set-up.js"], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: undefined },
  });
}
