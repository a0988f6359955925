// The page's budget, in Chromium: start-up, draw calls, script time, growth over ten matches, and the download.
// `--baseline URL` compares the start-up with another server's, and `--start-up` measures nothing else.
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Browser, CDPSession, Request } from "playwright-core";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { Autopilot } from "../../scripts/autopilot.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import { probeWebGl, skipDraws } from "../../scripts/webgl-probe.ts";
import { MAX_SIDE } from "../../src/maps/limits.ts";
import { type RunningServer, startServer } from "../../src/server/server.ts";
import { hasRoom } from "../../src/sim/terrain/collision.ts";
import { warp } from "../../src/sim/players.ts";
import { cellCentre, nearestOpenTile, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { distanceSquared, TICK_MS, tiles } from "../../src/sim/units.ts";
import { MAX_SEATS } from "../../src/sim/world.ts";
import { median, verdict } from "./measure/figures.ts";
import { measureStartUp } from "./page/start-up.ts";

const MAPS = ["wilds", "huge"];
const FIGHT_SECONDS = 15;
const MATCHES = 10;
const MATCH_SECONDS = 3;
/** Anyone further than this from the page's player is brought back, so all ten stay in the picture. */
const FIGHT_RADIUS = tiles(8);
/** The heap of a page that leaks nothing wanders by about this much, with what is in flight and in caches. */
const HEAP_NOISE_KB = 100;

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  tid: number;
  /** Microseconds: the start and the length by the wall clock, and the length in the thread's CPU time. */
  ts: number;
  dur: number;
  tdur?: number;
}

/** Starts a new match on the map, and fights it for a while. */
async function playMatch(pilot: Autopilot, map: string, seconds: number): Promise<void> {
  const { room } = pilot;
  const { world } = room.controller;
  room.command({ type: "end" });
  await pilot.page.getByRole("button", { name: "Play again" }).waitFor();
  room.command({ type: "setup", map });
  room.command({ type: "start" });
  if (world.players.length !== MAX_SEATS)
    throw new Error(`${map} seats only ${world.players.length} players.`);
  world.phaseEndTick = world.tick + 1;
  await fight(pilot, seconds);
}

async function fight(pilot: Autopilot, seconds: number): Promise<void> {
  const { world } = pilot.room.controller;
  const isFree = (cell: number): boolean => hasRoom(cellCentre(world.map, cell), world.map, world.bodies);
  for (const endMs = performance.now() + 1000 * seconds; performance.now() < endMs; await sleep(TICK_MS)) {
    for (const player of world.players) {
      if (player.hp === 0 || distanceSquared(player, pilot.player) < FIGHT_RADIUS ** 2) continue;
      const near = {
        x: pilot.player.x + tiles(8 * Math.random() - 4),
        y: pilot.player.y + tiles(8 * Math.random() - 4),
      };
      warp(world, player, nearestOpenTile(world.map, near, isFree) ?? player);
    }
    await pilot.steer();
  }
}

/** The CPU time of all script from the start of each frame to the next: drawing, netcode, patches, HUD and sound. */
function scriptMsByFrame(trace: Buffer): number[] {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const { pid, tid } = traceEvents.find(({ name }) => name === "FireAnimationFrame")!;
  const scripts = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.ph === "X")
    .filter(({ name }) => ["FireAnimationFrame", "FunctionCall", "RunMicrotasks"].includes(name))
    .sort((a, b) => a.ts - b.ts || b.dur - a.dur);
  const frames = [0];
  let countedUntil = 0;
  for (const { name, ts, dur, tdur = dur } of scripts) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    if (name === "FireAnimationFrame") frames.push(0);
    frames[frames.length - 1] += tdur / 1000;
  }
  return frames.sort((a, b) => a - b);
}

/**
 * The script's objects and array buffers that are still reachable. Compiled code is left out, since it grows for as
 * long as the engine finds more to optimise, and so are the browser's own records, such as its frame timings.
 */
async function heapKb(devtools: CDPSession): Promise<number> {
  const chunks: string[] = [];
  const collect = ({ chunk }: { chunk: string }): number => chunks.push(chunk);
  devtools.on("HeapProfiler.addHeapSnapshotChunk", collect);
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  devtools.off("HeapProfiler.addHeapSnapshotChunk", collect);
  const { snapshot, nodes, strings } = JSON.parse(chunks.join("")) as {
    snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
    nodes: number[];
    strings: string[];
  };
  const { node_fields: fields, node_types: types } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const [type, name, size] = ["type", "name", "self_size"].map(
      (field) => nodes[node + fields.indexOf(field)],
    );
    if (!["code", "native"].includes(types[0][type]) || strings[name].includes("ArrayBufferData"))
      bytes += size;
  }
  return bytes / 1000;
}

async function measure(server: RunningServer, browser: Browser): Promise<void> {
  console.log(
    `The page in a ten-player fight, on the largest shipped map and on a generated ${MAX_SIDE}×${MAX_SIDE} one`,
  );
  // Any 16:9 window shows the same tiles, and a small one spares a software GPU.
  const page = await browser.newPage({ viewport: { width: 640, height: 360 } });
  const requests: Request[] = [];
  const addresses: string[] = [];
  page.on("request", (request) => requests.push(request) && addresses.push(request.url()));
  page.on("websocket", (socket) => addresses.push(socket.url()));
  await probeWebGl(page);
  const pilot = await Autopilot.join(
    server,
    page,
    { mode: "deathmatch", map: MAPS[0] },
    { name: "Bench" },
    "medium",
  );

  // With the draws skipped, the page runs at the frame rate that a real GPU would give it.
  await skipDraws(page, true);
  for (const map of MAPS) {
    await playMatch(pilot, map, FIGHT_SECONDS / 2);
    await page.evaluate(() => (probe.mostDraws = 0));
    await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    await fight(pilot, FIGHT_SECONDS);
    const frames = scriptMsByFrame(await browser.stopTracing());
    console.log(
      `${map}: ${(frames.length / FIGHT_SECONDS).toFixed(0)} frames a second, with a median of ${median(frames).toFixed(2)} ms of script`,
    );
    verdict(`${map}: most draw calls in a frame`, await page.evaluate(() => probe.mostDraws), "≤", 60);
    verdict(`${map}: script in a frame, p95`, frames[Math.floor(0.95 * frames.length)], "≤", 2, " ms");
  }

  const devtools = await page.context().newCDPSession(page);
  const held = async (): Promise<number[]> => [
    await heapKb(devtools),
    ...(await page.evaluate(() => [probe.buffers, probe.textures])),
  ];
  const before = await held();
  for (let match = 0; match < MATCHES; match++)
    await playMatch(pilot, MAPS[match % MAPS.length], MATCH_SECONDS);
  const [heap, buffers, textures] = (await held()).map((after, index) => after - before[index]);
  verdict(`Growth of a heap of ${before[0].toFixed(0)} kB in ten matches`, heap, "≤", HEAP_NOISE_KB, " kB");
  verdict("Growth in geometry buffers", buffers, "≤", 0);
  verdict("Growth in textures", textures, "≤", 0);

  const sizes = await Promise.all(
    requests.filter((request) => request.url().startsWith("http")).map((request) => request.sizes()),
  );
  verdict(
    "Download, compressed",
    sizes.reduce((sum, size) => sum + size.responseBodySize, 0) / 1000,
    "≤",
    300,
    " kB",
  );
  const hosts = addresses.map((address) => new URL(address).host);
  verdict(
    "Requests to another host",
    hosts.filter((host) => host && host !== new URL(server.url).host).length,
    "≤",
    0,
  );
}

const { values: asked } = parseArgs({
  options: { baseline: { type: "string" }, "start-up": { type: "boolean" } },
});
// The spawns are far inland, so that scenery fills the picture.
const mapsDir = createMapsFolder({ huge: toMapFile(hugeMap([38, 51, 64, 77, 90], [51, 77])) });
const browser = await launchChromium();
const server = await startServer({ ...LOCAL_SERVER, mapsDir });
try {
  await measureStartUp(browser, server.url, asked.baseline);
  if (!asked["start-up"]) await measure(server, browser);
} finally {
  await browser.close();
  await server.close();
  rmSync(mapsDir, { recursive: true });
}
