import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { median } from "../measure/figures.ts";
import type { Timing } from "./server-time.ts";
import { mapOfSize, type Size } from "./sizes.ts";

const RUNS = 3;
const CLI = "dist/src/server/cli.js";
const REPORT_CPU = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => process.stderr.write("\\n" + JSON.stringify(process.cpuUsage())));`;

/** A server is stopped once it has said that it listens. */
async function cpuMsOfRun(args: string[]): Promise<number> {
  const child = spawn(process.execPath, ["--import", REPORT_CPU, ...args]);
  child.stdout.on("data", (output: Buffer) => output.includes("is running") && child.kill("SIGINT"));
  const [log, [code]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  if (code !== 0) throw new Error(`${args.join(" ")} failed:\n${log}`);
  const { user, system }: NodeJS.CpuUsage = JSON.parse(log.slice(log.lastIndexOf("\n")));
  return (user + system) / 1000;
}

/** Times the built command line. `dataDir` holds a database of that size. */
export async function timeCommands(dataDir: string, size: Size): Promise<Timing[]> {
  const mapFile = join(dataDir, "map.json");
  writeFileSync(mapFile, JSON.stringify(mapOfSize(size)));
  const commands = {
    "Node alone": ["-p", "0"],
    "`tickfire --version`": [CLI, "--version"],
    "`tickfire map check`": [CLI, "map", "check", mapFile],
    "`tickfire`, until it listens": [
      CLI,
      "--port",
      "0",
      "--host",
      "127.0.0.1",
      "--udp-port",
      "off",
      "--data-dir",
      dataDir,
    ],
  };
  const timings: Timing[] = [];
  for (const [title, args] of Object.entries(commands)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await cpuMsOfRun(args));
    timings.push({ title, growth: "flat", cpuMs: median(times) });
  }
  return timings;
}
