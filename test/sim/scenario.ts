import { startMatch } from "../../src/sim/match.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { addPlayer } from "../../src/sim/players.ts";
import { random } from "../../src/sim/random.ts";
import { createWorld, EventKind, seatCount } from "../../src/sim/world.ts";
import { aimAt, drawMap, play } from "./arena.ts";
import { EVERY_SHAPE } from "./fighters.ts";

const MAP = drawMap(`
  S.....""....S
  ...#......~..
  ....#.....~..
  S...........S
  ..~.....#....
  ..~......#...
  S....""....#S
`);

/** Seeded brawls in every mode. Each gives a hash of all the numbers of every tick, and its last state in full. */
export function runScenario(ticks: number) {
  return MODES.map((mode) => {
    const world = createWorld(MAP, mode, 7);
    for (const character of EVERY_SHAPE.slice(-seatCount(mode, MAP))) addPlayer(world, character);
    const bits = new DataView(new ArrayBuffer(8));
    let hash = 0;
    let kills = 0;
    const mix = (value: unknown) => {
      if (typeof value !== "number") return;
      bits.setFloat64(0, value);
      hash = Math.imul(Math.imul(hash ^ bits.getInt32(0), 16_777_619) ^ bits.getInt32(4), 16_777_619);
      hash ^= hash >>> 15;
    };
    while (world.tick < ticks) {
      if (world.phase === "waiting" || world.phase === "ended") startMatch(world);
      const inputs = world.players.map((player) => {
        const roll = (index: number) => random(player.id * 8 + index, Math.floor(world.tick / 12));
        const spread = (index: number) => Math.round(roll(index) * 254) - 127;
        const { aimX, aimY } = aimAt(player, world.players[(player.id + 1) % world.players.length]);
        const buttons = { fire: roll(4) < 0.7, special: roll(5) < 0.1, reload: roll(6) < 0.1 };
        const aim = { aimX: aimX + spread(2), aimY: aimY + spread(3), viewTick: world.tick - 15 * roll(7) };
        return { moveX: spread(0), moveY: spread(1), ...aim, ...buttons };
      });
      const events = play(world, 1, ...inputs);
      kills += events.filter(({ kind }) => kind === EventKind.kill).length;
      const paths = world.flights.flatMap(({ path }) => path.legs);
      for (const part of [world, ...world.players, ...world.items, ...paths, ...events]) {
        Object.values(part).forEach(mix);
      }
    }
    return { mode: mode.id, hash, kills, players: JSON.stringify(world.players) };
  });
}
