// A replay's size, what recording costs a room, and how soon the page plays and seeks: `npm run bench -- replays [PART…]`.
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { readReplay } from "../../client/replay/file/read-replay.ts";
import { inflateStreams } from "../../client/replay/file/streams.ts";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { recordBotMatch, RecordedMatch, type Steer } from "../../scripts/recorded-match.ts";
import { probeWebGl, skipDraws } from "../../scripts/webgl-probe.ts";
import { toBlock } from "../../src/rooms/replay/stream-writer.ts";
import { startServer } from "../../src/server/server.ts";
import { FULL_MOVE } from "../../src/sim/input.ts";
import { deathmatch } from "../../src/sim/modes/deathmatch.ts";
import { random } from "../../src/sim/random.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import { median, usedCpuMicros, verdict } from "./measure/figures.ts";
import { DEATHMATCH, sample, withCrowd } from "./measure/sample.ts";

/** The window of a page with `&debug`. */
interface Page {
  tickfire?: { frame(): { nowMs: number } };
}

const ROOMS = 50;
const SEEKS = 30;

const mapOf = (id: string | undefined): TileMap => shippedMaps().find((map) => map.id === id)!;
const blobOf = (bytes: Uint8Array): Blob => new Blob([bytes as BlobPart]);
const FOR_TEN = mapOf("wilds");

let draws = 0;
const wobble = (most: number): number => most * (2 * random(1, draws++) - 1);
/** Steady movement compresses best, so two of these have none, and never stop firing. */
const STEERS: Record<string, Steer> = {
  bots: (input) => input,
  "shaky thumbs": (input) => ({
    ...input,
    moveX: input.moveX + wobble(16),
    moveY: input.moveY + wobble(16),
    fire: true,
  }),
  "a random stick on every tick": (input) => ({
    ...input,
    moveX: wobble(FULL_MOVE),
    moveY: wobble(FULL_MOVE),
    fire: true,
  }),
};

async function size(): Promise<void> {
  for (const [title, steer] of Object.entries(STEERS)) {
    const { length } = await recordBotMatch(FOR_TEN, deathmatch, 1, { steer });
    verdict(`150 s of ten players, ${title}`, length / 1000, "≤", 100, " kB");
  }
}

/** What letting go of the recorders frees, at the end of a match, when they hold the most. */
async function memory(): Promise<void> {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as () => void;
  const usedBytes = async (): Promise<number> => {
    // Code that has not run for several collections is freed too, and must be gone before the first reading.
    for (let round = 0; round < 12; round++) await sleep(10).then(() => collect());
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  for (const [title, steer] of Object.entries(STEERS)) {
    const matches = Array.from({ length: 12 }, (_, seed) => new RecordedMatch(FOR_TEN, deathmatch, seed));
    for (const match of matches) for (match.record(); !match.result; match.record()) match.play(steer);
    const withRecorders = await usedBytes();
    for (const match of matches) Object.assign(match, { recorder: undefined });
    const kilobytes = (withRecorders - (await usedBytes())) / matches.length / 1000;
    if (kilobytes <= 0) throw new Error("The recorders were not collected.");
    verdict(`A room's memory, ${title}`, kilobytes, "≤", 200, " kB");
  }
}

/** Rooms take turns, as in a server, so each finds its recorder out of the processor's cache. */
async function cpu(): Promise<void> {
  const TICKS = 1500;
  const map = mapOf(DEATHMATCH.map);
  const matches = Array.from({ length: ROOMS }, (_, seed) => new RecordedMatch(map, deathmatch, seed));
  let recordMs = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    for (const match of matches) {
      match.play(STEERS["shaky thumbs"]);
      const startMs = performance.now();
      match.recorder.record(match.seating.members);
      recordMs += performance.now() - startMs;
    }
  }
  const file = await recordBotMatch(map, deathmatch, 1, { steer: STEERS["shaky thumbs"], mostTicks: TICKS });
  const streams = await inflateStreams(blobOf(file));
  await sleep(500);
  const before = usedCpuMicros();
  for (let room = 0; room < ROOMS; room++)
    await Promise.all(streams.map((bytes, stream) => toBlock(stream, bytes)));
  const updates = ROOMS * TICKS * map.maxPlayers;
  const [recording, compressing] = [(1000 * recordMs) / updates, (usedCpuMicros() - before) / updates];
  const { cpuMicros } = await withCrowd("game", DEATHMATCH, async (subject, crowd) => {
    await crowd.addRooms(ROOMS);
    await sleep(10_000);
    return sample(subject, crowd, 10);
  });
  const added = recording + compressing;
  console.log(
    `For each player and update: ${recording.toFixed(2)} µs to record and ${compressing.toFixed(2)} µs to compress, of ${cpuMicros.toFixed(1)} µs`,
  );
  verdict("Added to a player's CPU", (100 * added) / (cpuMicros - added), "≤", 5, "%");
}

/** Each time runs until the frame has been drawn. */
async function page(): Promise<void> {
  const replay = await recordBotMatch(FOR_TEN, deathmatch, 1, { steer: STEERS["shaky thumbs"] });
  const { result } = await readReplay(blobOf(replay));
  const server = await startServer({ ...LOCAL_SERVER, logLevel: "error" });
  const browser = await launchChromium();
  try {
    server.storage.queue.add({ result, private: false, replay });
    // A visitor's browser is already running, and so are its network and GPU processes.
    const blank = await browser.newPage();
    await blank.goto(`${server.url}/healthz`);
    await blank.evaluate(() => void document.createElement("canvas").getContext("webgl2"));
    await blank.close();
    const [firstFrames, seeks]: number[][] = [[], []];
    for (let visit = 0; visit < 3; visit++) {
      const tab = await browser.newPage({ viewport: { width: 640, height: 360 } });
      // Drawing is in software, for which the page would choose this by itself after a few seconds.
      await tab.addInitScript(() => localStorage.setItem("tickfire.quality", '"low"'));
      await probeWebGl(tab);
      await tab.addInitScript(timeFirstFrame);
      const logged = tab.waitForEvent("console", (message) => message.type() === "info");
      await tab.goto(`${server.url}/?match=${result.id}&t=140&debug`, { waitUntil: "commit" });
      firstFrames.push(Number((await logged).text()));
      await tab.getByRole("button", { name: "Pause" }).click();
      // A software GPU would otherwise set the wait for the next frame.
      await skipDraws(tab, true);
      for (let seek = 0; seek < SEEKS / 3; seek++) {
        // Going back to a late moment passes the most ticks.
        const seconds = seek % 2 === 0 ? 149 - seek : 140 * random(visit, seek);
        seeks.push(await tab.getByLabel("Seek").evaluate(timeSeek, seconds));
      }
      await tab.close();
    }
    console.log(
      `First frames: ${firstFrames.map(Math.round).join(", ")} ms. Median: ${median(seeks).toFixed(0)} ms to seek`,
    );
    verdict("The slowest first frame, with nothing cached", Math.max(...firstFrames), "≤", 1000, " ms");
    verdict("The slowest seek", Math.max(...seeks), "≤", 100, " ms");
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Runs in the page, and logs the time once the animation frame that drew the match is over. */
async function timeFirstFrame(): Promise<void> {
  while (!(window as unknown as Page).tickfire?.frame())
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  console.info(performance.now());
}

/** Runs in the page. Its callback comes after the viewer's own, in the same frame. */
async function timeSeek(bar: HTMLInputElement, seconds: number): Promise<number> {
  await new Promise(requestAnimationFrame);
  const startMs = performance.now();
  bar.valueAsNumber = seconds;
  bar.dispatchEvent(new Event("input"));
  await new Promise(requestAnimationFrame);
  const { tickfire } = window as unknown as Required<Page>;
  if (Math.abs(tickfire.frame().nowMs - 1000 * seconds) > 1) throw new Error("The frame is of another time.");
  return performance.now() - startMs;
}

const asked = process.argv.slice(2);
/** `cpu` comes last, since it leaves this process, and so the browser, one core fewer. */
const PARTS = { size, memory, page, cpu };
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part ${unknown}. Choose from: ${Object.keys(PARTS).join(", ")}.`);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
