// How many people one core admits: lone players with bots, and the mix of a small host's evening.
// `npm run bench -- evening [--baseline CHECKOUT]` also measures another checkout's built server.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { clamp } from "../../src/sim/units.ts";
import { printTable } from "../table.ts";
import { type Crowd, type Game, isAdmitted } from "./crowd/crowd.ts";
import { request } from "./crowd/request.ts";
import { verdict } from "./measure/figures.ts";
import { DEATHMATCH, sample, type Sample, withCrowd } from "./measure/sample.ts";
import type { Subject } from "./measure/subject-process.ts";

interface RoomPlan extends Game {
  players: number;
  watchers?: number;
  /** Nobody starts its match. Its people walk about. */
  lobby?: boolean;
}

interface Load {
  title: string;
  /** Rooms are made from these in turn. Bots fill the empty seats. */
  plans: RoomPlan[];
  /** One player in this many has a lossy link. */
  lossyEvery: number;
  /** From a join until the fighting has begun. */
  startSeconds: number;
}

const GEMS = { mode: "gems", map: "arena" };
const LONE: Load = {
  title: "Lone players with bots",
  plans: [{ ...DEATHMATCH, players: 1 }],
  lossyEvery: Infinity,
  startSeconds: 3.5,
};
const EVENING: Load = {
  title: "An evening",
  plans: [
    { ...DEATHMATCH, players: 1 },
    { ...GEMS, players: 2 },
    { mode: "showdown", map: "wilds", players: 1 },
    { ...DEATHMATCH, players: 3, lobby: true },
    { mode: "knockout", map: "arena", players: 1 },
    { ...DEATHMATCH, players: 2, watchers: 1 },
    { ...GEMS, players: 1 },
    { ...GEMS, players: 2, lobby: true },
    { mode: "duel", map: "arena", players: 2 },
    { ...GEMS, players: 6, watchers: 2 },
  ],
  lossyEvery: 10,
  startSeconds: 6.5,
};
/** A match and its results. Matches are ended at this pace, since the run is too short for most to end by themselves. */
const CYCLE_SECONDS = 162;
/** Few enough that a server whose code is still being compiled does not refuse the next. */
const FIRST_ROOMS = 40;
/** The server refuses rooms from about this share of its core. It only sizes the steps. */
const FULL_SHARE = 0.85;
const LEAST_STEP = 0.05;

const { values } = parseArgs({ options: { baseline: { type: "string" } } });
const baseline = values.baseline && resolve(process.env.INIT_CWD ?? "", values.baseline);
if (baseline && !existsSync(join(baseline, "dist/src/server/server.js"))) {
  console.error(`${baseline} has no built server. Run \`npm install\` there first.`);
  process.exit(1);
}

interface Admitted extends Sample {
  people: number;
  rooms: number;
  onDatagrams: number;
}

/** Adds rooms in shrinking steps, until the server, with all its matches under way, refuses the next. */
async function fill(load: Load, subject: Subject, crowd: Crowd): Promise<Admitted> {
  // A server with no datagrams would remove a client that asked for them, so all its links are clean.
  const hasDatagrams = !subject.checkout || existsSync(join(subject.checkout, "dist/src/datagrams"));
  let players = 0;
  let ended = 0;

  async function addRoom(): Promise<void> {
    const { mode, map, lobby, ...plan } = load.plans[crowd.rooms % load.plans.length];
    const { roomId } = await subject.request<{ roomId: string }>("/api/rooms", { mode, map, lobby });
    for (let seat = 0; seat < plan.players; seat++)
      await crowd.join(roomId, { mode, map }, hasDatagrams && ++players % load.lossyEvery === 0);
    for (let seat = 0; seat < (plan.watchers ?? 0); seat++) await crowd.join(roomId, { spectate: true });
  }

  /** A room with no match under way refuses, which changes nothing. */
  function endMatches(): void {
    for (let count = Math.round(crowd.rooms / CYCLE_SECONDS); count > 0; count--)
      subject.command(crowd.roomIds[ended++ % crowd.rooms], { type: "end" }).catch(() => {});
  }

  async function step(rooms: number): Promise<Sample> {
    while (crowd.rooms < rooms && (await isAdmitted(addRoom())));
    await sleep(load.startSeconds * 1000);
    return sample(subject, crowd, 2);
  }

  const ending = load === EVENING ? setInterval(endMatches, 1000) : undefined;
  let last = await step(FIRST_ROOMS);
  while (await isAdmitted(addRoom())) {
    const growth = clamp(0.8 * (FULL_SHARE / last.serverShare - 1), LEAST_STEP, 1);
    last = await step(crowd.rooms * (1 + growth));
  }
  clearInterval(ending);
  const metrics = await (await request(`${subject.url}/metrics`)).text();
  const onDatagrams = Number(/^tickfire_datagram_clients (\d+)/m.exec(metrics)?.[1] ?? 0);
  return { ...last, people: crowd.people, rooms: crowd.rooms, onDatagrams };
}

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const rows = [["", "People", "Rooms", "On datagrams", "Server's core", "Late patches", "Driver's core"]];

async function measure(load: Load, checkout?: string): Promise<number> {
  // Every release has the first character.
  const game = { ...DEATHMATCH, character: CHARACTERS[0].id };
  const found = await withCrowd("game", game, (subject, crowd) => fill(load, subject, crowd), checkout);
  rows.push([
    load.title + (checkout ? ", baseline" : ""),
    ...[found.people, found.rooms, found.onDatagrams].map(String),
    ...[found.serverShare, found.lateShare, found.driverShare].map(percent),
  ]);
  return found.people;
}

const lone = await measure(LONE);
const loneBefore = baseline ? await measure(LONE, baseline) : undefined;
await measure(EVENING);
if (baseline) await measure(EVENING, baseline);
printTable(rows);
if (loneBefore) verdict("Lone players with bots, against the baseline", lone / loneBefore, "≥", 1.4, "×");
else
  console.log("The target is 1.4× the lone players of 0.1.0. To check it, give its checkout as --baseline.");
