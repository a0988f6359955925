import { expect } from "vitest";
import {
  type BotMatch,
  fillSeats,
  randomCharacter,
  startBotMatch,
  thinkAll,
} from "../../scripts/bot-match.ts";
import { hasRoom } from "../../src/sim/terrain/collision.ts";
import { tickWorld } from "../../src/sim/tick.ts";
import { cellAt, type TileMap } from "../../src/sim/terrain/tile-map.ts";
import { type Point, seconds, tiles } from "../../src/sim/units.ts";
import type { Mode } from "../../src/sim/modes/mode.ts";
import { maxHp, type Player, type World } from "../../src/sim/world.ts";
import { SKILLS } from "../../src/wire/protocol.ts";

/** Stuck is pushing for this long without getting half a tile… */
const PUSH_TICKS = seconds(4);
/** …or neither fighting nor going a tile and a half for longer than it takes to heal, with no lead to guard. */
const IDLE_TICKS = seconds(12);
const BETWEEN_ROUNDS_TICKS = seconds(4.5);

/** Every seat is filled, with characters and skills mixed by the seed. */
export function mixedMatch(map: TileMap, mode: Mode, seed: number): BotMatch {
  const entrants = fillSeats(map, mode, (seat) => ({
    character: randomCharacter(seed, seat),
    skill: SKILLS[(seed + (seat >> 1)) % SKILLS.length],
  }));
  return startBotMatch(map, mode, entrants, seed);
}

/** Plays a match to its end, and fails on the first tick that breaks a rule. */
export function referee(match: BotMatch): void {
  const { world } = match;
  const { mode, map, seed } = world;
  const lastTick = () =>
    (mode.rounds?.most ?? 1) * mode.limitTicks! +
    (mode.rounds?.most ?? world.round) * BETWEEN_ROUNDS_TICKS +
    (world.modeState.suddenDeath ? seconds(60) : 0);
  const pushes = world.players.map(() => stopwatch(tiles(0.5)));
  const idles = world.players.map(() => stopwatch(tiles(1.5)));
  const fail = (fault: string) =>
    expect.fail(`${mode.id} on ${map.id}, seed ${seed}, tick ${world.tick}: ${fault}`);
  while (world.phase !== "ended") {
    thinkAll(match);
    const walking = world.players.map(({ inputs: [input] }) => input.moveX !== 0 || input.moveY !== 0);
    tickWorld(world);
    if (world.tick > lastTick()) fail("the match has outlasted its limit");
    // What a shot leaves may lie on a wall or on water. Nobody has to fetch it.
    const toFetch = world.items.filter(
      (item) => item.pickUp || item.hp > 0 || mode.predicted?.kinds.includes(item.kind),
    );
    if (toFetch.some((item) => !(world.map.walk[cellAt(map, item)] >= 0))) fail("an item is out of reach");
    for (const player of world.players) {
      const { id } = player;
      const isOut = world.phase !== "playing" || player.hp === 0;
      const isBusy = player.foughtTick === world.tick || (world.holdEndTick !== 0 && player.loot > 0);
      const fault = brokenRule(world, player);
      if (fault) fail(`seat ${id} ${fault}`);
      if (pushes[id](player, walking[id]) > PUSH_TICKS) fail(`seat ${id} is walking on the spot`);
      if (idles[id](player, !isOut && !isBusy) > IDLE_TICKS) fail(`seat ${id} is doing nothing`);
    }
  }
  if (world.players.every((player) => player.damage === 0)) fail("nobody fought");
}

function brokenRule({ map }: World, player: Player): string | undefined {
  const { character } = player;
  const isCount = (value: number, most: number) => Number.isInteger(value) && value >= 0 && value <= most;
  if (!Number.isInteger(player.x) || !Number.isInteger(player.y)) return "is between two units";
  if (!hasRoom(player, map, []) || map.walk[cellAt(map, player)] < 0) return "is in a wall or in water";
  if (!isCount(player.ammo, character.ammo)) return `has ${player.ammo} ammo`;
  if (!isCount(player.reserve, character.reserve)) return `has ${player.reserve} in reserve`;
  if (!isCount(player.charge, character.fullCharge)) return `has a charge of ${player.charge}`;
  if (!isCount(player.hp, maxHp(player))) return `has ${player.hp} health`;
  return undefined;
}

/** Counts the ticks in a row for which it has been running and the point has stayed within `reach`. */
function stopwatch(reach: number) {
  let mark = { x: 0, y: 0 };
  let ticks = 0;
  return ({ x, y }: Point, running: boolean): number => {
    if (running && Math.hypot(x - mark.x, y - mark.y) < reach) return ++ticks;
    mark = { x, y };
    return (ticks = 0);
  };
}
