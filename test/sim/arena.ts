import { type Character, CHARACTERS } from "../../src/sim/characters.ts";
import { idleInput, type Input } from "../../src/sim/input.ts";
import { enterPhase } from "../../src/sim/match.ts";
import { training } from "../../src/sim/modes/training.ts";
import { addPlayer, warp } from "../../src/sim/players.ts";
import { tickWorld } from "../../src/sim/tick.ts";
import { createTileMap, Tile, type TileMap } from "../../src/sim/terrain/tile-map.ts";
import { type Point, tiles } from "../../src/sim/units.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { createWorld, type Player, type World } from "../../src/sim/world.ts";

const TILES: Record<string, number> = {
  ".": Tile.ground,
  "#": Tile.wall,
  '"': Tile.bush,
  "~": Tile.water,
  "=": Tile.breakable,
};

function rowsOf(picture: string): string[] {
  return picture.trim().split(/\s+/);
}

/** `.` is ground, `#` wall, `"` bush and `~` water. Any other sign is a spawn. Spaces or line ends part the rows. */
export function drawMap(picture: string): TileMap {
  const map = rowsOf(picture).map((row) => row.split("").map((sign) => TILES[sign] ?? Tile.spawn));
  const maxPlayers = map.flat().filter((tile) => tile === Tile.spawn).length;
  return createTileMap("drawn", { width: map[0].length, height: map.length, maxPlayers, map });
}

export interface Setup {
  /** Unset, training. */
  mode?: Mode;
  /** By seat, or one for everybody. Unset, the default character. */
  characters?: Character | Character[];
  /** By seat, in a team mode. Unset, they alternate. */
  teams?: number[];
  /** Where the room's tick and every player's step begin. */
  start?: number;
}

/**
 * A world in play, with no shields and no crates. A player stands on each digit, and takes their seat in its order:
 * `const { world, players: [left, right] } = arena("0..#..1")`.
 */
export function arena(picture: string, { mode = training, characters = [], teams, start = 0 }: Setup = {}) {
  const world = createWorld(drawMap(picture), mode, 1, start);
  const marks = rowsOf(picture).flatMap((line, row) =>
    [...line.matchAll(/\d/g)].map((match) => ({ seat: Number(match[0]), column: match.index, row })),
  );
  const players = marks
    .sort((a, b) => a.seat - b.seat)
    .map(({ seat, column, row }) => {
      const character = Array.isArray(characters) ? (characters[seat] ?? CHARACTERS[0]) : characters;
      const player = addPlayer(world, character, teams?.[seat]);
      player.step = start;
      place(world, player, column + 0.5, row + 0.5);
      return player;
    });
  world.round = 1;
  enterPhase(world, "playing", mode.limitTicks);
  return { world, players };
}

/** In tiles from the map's top left, so the first tile's centre is 0.5, 0.5. */
export function place(world: World, player: Player, xTiles: number, yTiles: number): void {
  warp(world, player, { x: tiles(xTiles), y: tiles(yTiles) });
}

/** Runs some ticks, with the same input on each. `inputs` goes by seat, and anyone left out idles. Gives the events. */
export function play(world: World, ticks: number, ...inputs: (Partial<Input> | undefined)[]) {
  const events = [];
  for (let count = 0; count < ticks; count++) {
    for (const player of world.players) player.inputs.push({ ...idleInput(), ...inputs[player.id] });
    tickWorld(world);
    for (const event of world.events) events.push({ ...event, tick: world.tick });
  }
  return events;
}

export function aimAt(from: Point, to: Point): Pick<Input, "aimX" | "aimY"> {
  return { aimX: to.x - from.x, aimY: to.y - from.y };
}
