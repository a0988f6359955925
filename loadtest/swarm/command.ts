import { Command, InvalidArgumentError, Option } from "commander";
import { MODES } from "../../src/sim/modes/index.ts";
import { printTable } from "../table.ts";
import type { Spread, SwarmPlan, SwarmReport } from "./swarm.ts";

interface SwarmOptions extends SwarmPlan {
  maxRoundTrip: number;
  maxPatchGap: number;
  json?: boolean;
}

export function swarmCommand(): Command {
  return new Command("swarm")
    .description("load-test a server with bots that really play")
    .option("--endpoint <url>", "the server", endpoint, "http://localhost:2567")
    .option("--clients <count>", "how many bots", (text) => Math.ceil(within(1, 20_000)(text)), 30)
    .option("--ramp <seconds>", "the time over which they join", within(0, 3600), 3)
    .option("--duration <seconds>", "how long they play once all have joined", within(1, 86_400), 20)
    .addOption(
      new Option("--mode <id>", "what to play").choices(MODES.map(({ id }) => id)).default("deathmatch"),
    )
    .option("--map <id>", "where to play (default: the server's choice)")
    .option("--room <id>", "join this room instead of quick play")
    .option("--max-round-trip <ms>", "fail if p99 is above this", within(0, 60_000), 400)
    .option("--max-patch-gap <ms>", "fail if p99 is above this", within(0, 60_000), 150)
    .option("--json", "print JSON instead of a table")
    .action(swarm);
}

async function swarm(options: SwarmOptions): Promise<void> {
  // The SDK is slow to load, and the other commands do without it.
  const { runSwarm } = await import("./swarm.ts");
  // On a terminal the line rewrites itself. In a log, there is one for every five seconds.
  let loggedSeconds = -Infinity;
  const report = await runSwarm(options, ({ joins, clients, roundTripMs, patchGapMs }, seconds) => {
    if (!process.stderr.isTTY && seconds < loggedSeconds + 5) return;
    loggedSeconds = seconds;
    const line = `${seconds.toFixed(0)} s: ${joins}/${clients} joined, round trip ${roundTripMs.p50} ms, patch gap p99 ${patchGapMs.p99} ms`;
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  });
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");

  const misses = missesOf(report, options);
  if (options.json)
    console.log(JSON.stringify({ passed: misses.length === 0, misses, ...report }, undefined, 2));
  else printReport(report);
  if (report.driver.isBottleneck) {
    console.error(
      "This driver was the bottleneck, so its timings overstate the server's. Run fewer clients in each of several drivers.",
    );
  }
  for (const miss of misses) console.error(`Failed: ${miss}`);
  // A socket that a stuck server never closes would keep the process alive.
  process.stdout.write("", () => process.exit(misses.length === 0 ? 0 : 1));
}

function missesOf(
  { failures, roundTripMs, patchGapMs }: SwarmReport,
  { maxRoundTrip, maxPatchGap }: SwarmOptions,
): string[] {
  return [
    ...Object.entries(failures).map(([cause, count]) => `${count} × ${JSON.stringify(cause)}`),
    ...(roundTripMs.p99 > maxRoundTrip
      ? [`the round trip at p99 is ${roundTripMs.p99} ms, over ${maxRoundTrip}`]
      : []),
    ...(patchGapMs.p99 > maxPatchGap
      ? [`the patch gap at p99 is ${patchGapMs.p99} ms, over ${maxPatchGap}`]
      : []),
  ];
}

function printReport(report: SwarmReport): void {
  const { joins, clients, failures, drops, driver } = report;
  const times = ({ p50, p99, max }: Spread): string => `${p50} / ${p99} / ${max} ms`;
  printTable([
    ["Measure", "Result"],
    ["Joins", `${joins} of ${clients}`],
    ["Failures", String(Object.values(failures).reduce((sum, count) => sum + count, 0))],
    ["Drops", String(drops)],
    ["Join, p50 / p99 / max", times(report.joinMs)],
    ["Round trip", times(report.roundTripMs)],
    ["Patch gap", times(report.patchGapMs)],
    ["Packet loss", `${(100 * report.loss).toFixed(1)}%`],
    ["Clients with datagrams", `${report.datagramClients} of ${joins}`],
    ["Corrections", `${report.corrections} in ${report.patches} patches`],
    ["Shots, deaths", `${report.shots}, ${report.deaths}`],
    ["Bytes for each patch, down and up", `${report.bytesDownPerPatch}, ${report.bytesUpPerPatch}`],
    ["This driver", `${Math.round(driver.busyShare * 100)}% busy, ${driver.delayMsP99} ms loop delay at p99`],
  ]);
}

function within(least: number, most: number): (text: string) => number {
  return (text) => {
    if (text.trim() !== "" && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a number from ${least} to ${most}.`);
  };
}

function endpoint(text: string): string {
  if (/^(http|ws)s?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError("It must look like http://host:2567.");
}
