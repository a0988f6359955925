import { Bot } from "../src/bots/bot.ts";
import { sightOf } from "../src/bots/sight.ts";
import { MapCatalog } from "../src/maps/catalog.ts";
import { SHIPPED_MAPS_DIR } from "../src/package.ts";
import { type Character, CHARACTERS } from "../src/sim/characters.ts";
import { sanitizeInput } from "../src/sim/input.ts";
import { startMatch } from "../src/sim/match.ts";
import { addPlayer } from "../src/sim/players.ts";
import { pick } from "../src/sim/random.ts";
import { tickWorld } from "../src/sim/tick.ts";
import type { TileMap } from "../src/sim/terrain/tile-map.ts";
import type { Mode } from "../src/sim/modes/mode.ts";
import { createWorld, seatCount, type World } from "../src/sim/world.ts";
import type { Skill } from "../src/wire/protocol.ts";

/* A match between bots with no sockets, for the balance script, the benchmark and the tests. */

export interface Entrant {
  readonly character: Character;
  readonly skill: Skill;
}

export interface BotMatch {
  readonly world: World;
  /** By seat. */
  readonly bots: readonly Bot[];
}

export function shippedMaps(): TileMap[] {
  return new MapCatalog([SHIPPED_MAPS_DIR], (_level, message) => console.error(message)).list();
}

export function randomCharacter(seed: number, index: number): Character {
  return pick(CHARACTERS, seed, index);
}

/** An entrant for every seat. */
export function fillSeats(map: TileMap, mode: Mode, entrant: (seat: number) => Entrant): Entrant[] {
  return Array.from({ length: seatCount(mode, map) }, (_, seat) => entrant(seat));
}

/** In a team mode the entrants alternate, starting with team 0. */
export function startBotMatch(
  map: TileMap,
  mode: Mode,
  entrants: readonly Entrant[],
  seed: number,
): BotMatch {
  const world = createWorld(map, mode, seed);
  for (const { character } of entrants) addPlayer(world, character);
  startMatch(world);
  return { world, bots: entrants.map(({ skill }, seat) => new Bot(skill, seed * entrants.length + seat)) };
}

export function thinkAll({ world, bots }: BotMatch): void {
  for (const player of world.players)
    player.inputs.push(sanitizeInput(bots[player.id].think(sightOf(world, player))));
}

/** Gives the winning team, or `NOBODY`. */
export function playOut(match: BotMatch): number {
  while (match.world.phase !== "ended") {
    thinkAll(match);
    tickWorld(match.world);
  }
  return match.world.winner;
}
