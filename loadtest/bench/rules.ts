// The CPU time of one tick of the rules, and of one bot's thinking, with no sockets.
import assert from "node:assert";
import { type BotMatch, fillSeats, shippedMaps, startBotMatch, thinkAll } from "../../scripts/bot-match.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import { type Character, CHARACTERS } from "../../src/sim/characters.ts";
import type { Input } from "../../src/sim/input.ts";
import { deathmatch } from "../../src/sim/modes/deathmatch.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { tickWorld } from "../../src/sim/tick.ts";
import type { TileMap } from "../../src/sim/terrain/tile-map.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { printTable } from "../table.ts";
import { median, usedCpuMicros, verdict } from "./measure/figures.ts";

const RUNS: number = 5;
/** In each run, over as many matches as it takes. */
const TICKS: number = 6000;
const LIMIT_MICROS: number = 10;
const COSTS = ["tick", "think"] as const;

interface Recording {
  /** Gives the same match again, just after its countdown. */
  readonly start: () => BotMatch;
  /** By tick, then by seat. */
  readonly inputs: Input[][];
  /** One for each living bot in each tick of play. The rest cost next to nothing, and would flatter the mean. */
  thoughts: number;
  damage: number;
}

function record(map: TileMap, mode: Mode, characters: readonly Character[]): Recording[] {
  const recordings: Recording[] = [];
  for (let seed = 0, ticks = 0; ticks < TICKS; seed++) {
    const entrants = fillSeats(map, mode, (seat) => ({
      character: characters[(seed + seat) % characters.length],
      skill: "normal",
    }));
    const start = (): BotMatch => {
      const match = startBotMatch(map, mode, entrants, seed);
      while (match.world.phase === "countdown") tickWorld(match.world);
      return match;
    };
    const recording: Recording = { start, inputs: [], thoughts: 0, damage: 0 };
    const match = start();
    const { world } = match;
    for (; world.phase !== "ended" && ticks < TICKS; ticks++) {
      if (world.phase === "playing") recording.thoughts += world.players.filter(({ hp }) => hp > 0).length;
      thinkAll(match);
      recording.inputs.push(world.players.map((player) => player.inputs[0]));
      tickWorld(world);
    }
    recording.damage = damageDealt(match);
    recordings.push(recording);
  }
  assert(
    recordings.some(({ damage }) => damage > 0),
    "nobody fought",
  );
  return recordings;
}

function damageDealt({ world }: BotMatch): number {
  return world.players.reduce((sum, player) => sum + player.damage, 0);
}

function replay({ world }: BotMatch, inputs: Input[]): void {
  for (const player of world.players) player.inputs.push(inputs[player.id]);
}

function cpuMicros(recordings: Recording[], giveInputs: typeof replay): number {
  const matches = recordings.map(({ start }) => start());
  const before = usedCpuMicros();
  matches.forEach((match, index) => {
    for (const inputs of recordings[index].inputs) {
      giveInputs(match, inputs);
      tickWorld(match.world);
    }
  });
  const micros = usedCpuMicros() - before;
  assert.deepEqual(
    matches.map(damageDealt),
    recordings.map(({ damage }) => damage),
    "the replay went another way",
  );
  return micros;
}

/** Bots replay too, so their thinking is what the same matches cost with them, less what they cost without. */
function measure(map: TileMap, mode: Mode, characters: readonly Character[]): string[] {
  const recordings = record(map, mode, characters);
  const thoughts = recordings.reduce((sum, recording) => sum + recording.thoughts, 0);
  const runs = Array.from({ length: RUNS }, () => {
    const rules = cpuMicros(recordings, replay);
    return { tick: rules / TICKS, think: (cpuMicros(recordings, thinkAll) - rules) / thoughts };
  });
  return COSTS.map((cost) => median(runs.map((run) => run[cost])).toFixed(1));
}

const maps: TileMap[] = [shippedMaps()[0], hugeMap()];

function row(title: string, mode: Mode, characters: readonly Character[]): string[] {
  return [title, ...maps.flatMap((map) => measure(map, mode, characters))];
}

// Once for the compiler.
for (const mode of MODES) record(maps[0], mode, CHARACTERS);
console.log(
  `CPU µs for a tick of a full room, and for one living bot's sight and thought: medians of ${RUNS} runs`,
);
const rows = [
  ...MODES.map((mode) => row(mode.id, mode, CHARACTERS)),
  ...CHARACTERS.map((character) => row(`six of ${character.id}`, deathmatch, [character])),
];
printTable([
  ["", ...maps.flatMap(({ width, height }) => COSTS.map((cost) => `${cost}, ${width}×${height}`))],
  ...rows,
]);
verdict(
  "The dearest tick or thought",
  Math.max(...rows.flatMap((cells) => cells.slice(1).map(Number))),
  "≤",
  LIMIT_MICROS,
  " µs",
);
