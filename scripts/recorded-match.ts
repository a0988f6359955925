import { Scorekeeper } from "../src/rooms/match/scorekeeper.ts";
import { Seating } from "../src/rooms/match/seating.ts";
import { Recorder } from "../src/rooms/replay/recorder.ts";
import { sightOf } from "../src/bots/sight.ts";
import { type Input, sanitizeInput } from "../src/sim/input.ts";
import { endMatch, startMatch } from "../src/sim/match.ts";
import type { TileMap } from "../src/sim/terrain/tile-map.ts";
import { tickWorld } from "../src/sim/tick.ts";
import type { Mode } from "../src/sim/modes/mode.ts";
import { createWorld, MAX_SEATS, type World } from "../src/sim/world.ts";
import type { MatchResult } from "../src/wire/result.ts";

/** Changes what a bot does. */
export type Steer = (input: Input) => Input;

/** A recorded match between bots with no sockets, for the benchmark and the tests. It stands at the start of play. */
export class RecordedMatch {
  readonly world: World;
  readonly seating: Seating;
  readonly recorder: Recorder;
  result: MatchResult | undefined;
  readonly #scorekeeper: Scorekeeper;

  constructor(map: TileMap, mode: Mode, seed: number) {
    this.world = createWorld(map, mode, seed);
    this.seating = new Seating(this.world);
    this.seating.setBots(MAX_SEATS, "hard");
    this.#scorekeeper = new Scorekeeper(this.world, this.seating.members, (result) => (this.result = result));
    startMatch(this.world);
    while (this.world.phase !== "playing") tickWorld(this.world);
    this.recorder = new Recorder(this.world);
  }

  /** One tick of the rules. */
  play(steer: Steer = (input) => input): void {
    for (const { player, bot } of this.seating.members)
      player!.inputs.push(sanitizeInput(steer(bot!.think(sightOf(this.world, player!)))));
    tickWorld(this.world);
  }

  record(): void {
    this.recorder.record(this.seating.members);
    this.#scorekeeper.update();
  }
}

interface Options {
  /** After this many, the match is stopped. */
  mostTicks?: number;
  afterTick?: (world: World) => void;
  steer?: Steer;
}

/** Plays a match out, and gives its replay file. */
export function recordBotMatch(
  map: TileMap,
  mode: Mode,
  seed: number,
  options: Options = {},
): Promise<Uint8Array> {
  const { mostTicks = Infinity, afterTick, steer } = options;
  const match = new RecordedMatch(map, mode, seed);
  for (let tick = 0; !match.result; tick++) {
    if (tick > 0) match.play(steer);
    if (tick === mostTicks && match.world.phase !== "ended") endMatch(match.world);
    match.record();
    afterTick?.(match.world);
  }
  return match.recorder.finish(match.result);
}
