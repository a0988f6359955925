import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readReplay } from "../../client/replay/file/read-replay.ts";
import { Playback } from "../../client/replay/playback.ts";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { recordBotMatch } from "../../scripts/recorded-match.ts";
import { pointAt } from "../../src/sim/attacks/index.ts";
import { safeRadius } from "../../src/sim/gas.ts";
import { isConcealed } from "../../src/sim/sight.ts";
import { TICK_MS } from "../../src/sim/units.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { EventKind, hasRoomFor, MAX_SEATS, maxHp, type World } from "../../src/sim/world.ts";
import type { Frame } from "../../client/net/frame.ts";

export const MAPS = shippedMaps();
export const open = async (bytes: Uint8Array) =>
  new Playback(await readReplay(new Blob([bytes as BlobPart])));

/** One tick as the server has it. `drawnFacts` gives the same of a frame. */
export function serverFacts(world: World) {
  const { mode, map, phase, tick, phaseStartTick } = world;
  const events = (wanted: number) => world.events.filter(({ kind }) => kind === wanted);
  return {
    phase,
    scores: [...world.scores],
    modeState: { ...world.modeState },
    tiles: Buffer.from(map.tiles).toString("latin1"),
    safeRadius: safeRadius(mode, map, phase === "playing" ? tick - phaseStartTick : 0),
    players: world.players
      .toSorted((a, b) => a.id - b.id)
      .map((player) => {
        const { id, x, y, hp, power, loot, kills, deaths, team } = player;
        return [id, x, y, hp, maxHp(player), power, loot, kills, deaths, team, isConcealed(world, player)];
      }),
    items: world.items.map(({ id, kind, x, y, hp, carried }) => [id, kind, x, y, hp, carried].join()).sort(),
    hits: events(EventKind.hit).map(({ by, to, damage }) => [by, to < MAX_SEATS ? to : -1, damage]),
    kills: events(EventKind.kill).map(({ by, to }) => [by, to]),
    shots: world.shots.map(({ owner, shot }) => [owner.id, shot.x, shot.y, shot.attack.shape]),
    flights: world.flights.map((flight) => pointAt(flight, tick - flight.startTick)),
  };
}

export function drawnFacts({ match, map, players, items, effects, flights }: Frame) {
  return {
    phase: match.phase,
    scores: match.scores,
    modeState: match.modeState,
    tiles: Buffer.from(map.tiles).toString("latin1"),
    safeRadius: match.safeRadius,
    players: players.map(({ member, x, y, hp, maxHp, power, loot, concealed }) => {
      const { seat, kills, deaths, team } = member;
      return [seat, x, y, hp, maxHp, power, loot, kills, deaths, team, concealed];
    }),
    items: items.map(({ id, kind, x, y, hp, carried }) => [id, kind, x, y, hp, carried].join()).sort(),
    hits: effects.flatMap((hit) =>
      hit.kind === "hit" ? [[hit.by?.seat ?? -1, hit.to?.seat ?? -1, hit.damage]] : [],
    ),
    kills: effects.flatMap((kill) => (kill.kind === "kill" ? [[kill.by?.seat ?? -1, kill.to.seat]] : [])),
    shots: effects.flatMap((shot) =>
      shot.kind === "shot" ? [[shot.by.seat, shot.x, shot.y, shot.attack.shape]] : [],
    ),
    flights: flights.map(({ x, y }) => ({ x, y })),
  };
}

/** A path is stored in whole units, of which a tile has 512. */
export const FLIGHT_ERROR_UNITS = 3;

/** Plays a replay tick by tick, and describes the first that differs from the server's. */
export function firstDifference(playback: Playback, ticks: ReturnType<typeof serverFacts>[]) {
  for (const [tick, { flights, ...server }] of ticks.entries()) {
    const { flights: drawnFlights, ...drawn } = drawnFacts(playback.advance(tick * TICK_MS));
    const isNear = (at: { x: number; y: number }, index: number) =>
      Math.hypot(at.x - flights[index].x, at.y - flights[index].y) <= FLIGHT_ERROR_UNITS;
    if (JSON.stringify(server) !== JSON.stringify(drawn)) return { tick, server, drawn };
    if (flights.length !== drawnFlights.length || !drawnFlights.every(isNear))
      return { tick, flights, drawnFlights };
  }
  return undefined;
}

/** A match of bots, on the map that has the most breakable walls among those that suit the mode. */
export async function recorded(mode: Mode, seed: number, mostTicks?: number) {
  const breakable = ({ tiles }: World["map"]) => tiles.filter((tile) => tile === 5).length;
  const [map] = MAPS.filter((each) => hasRoomFor(each, mode)).sort((a, b) => breakable(b) - breakable(a));
  const ticks: ReturnType<typeof serverFacts>[] = [];
  const afterTick = (world: World) => void ticks.push(serverFacts(world));
  return { bytes: await recordBotMatch(map, mode, seed, { mostTicks, afterTick }), ticks };
}

const FIXTURES = join(import.meta.dirname, "../fixtures/replays/version-1");
export const fixture = (name: string) => readFileSync(join(FIXTURES, `${name}.replay`));
/** By fixture: `digestOf` the server's own facts, taken as it was recorded. */
export const fixtureDigests = () => JSON.parse(readFileSync(join(FIXTURES, "server.json"), "utf8"));

/** A hash of all that is exact, and the flights of some ticks. */
export function digestOf(ticks: (ReturnType<typeof drawnFacts> | ReturnType<typeof serverFacts>)[]) {
  const exact = ticks.map((facts) => ({ ...facts, flights: facts.flights.length }));
  const sampled = ticks.flatMap(({ flights }, tick) => (tick % 50 === 0 ? flights : []));
  return {
    ticks: ticks.length,
    sha256: createHash("sha256").update(JSON.stringify(exact)).digest("hex"),
    flights: sampled.flatMap(({ x, y }) => [Math.round(x), Math.round(y)]),
  };
}
