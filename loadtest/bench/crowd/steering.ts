import { FULL_MOVE } from "../../../src/sim/input.ts";
import { random } from "../../../src/sim/random.ts";
import { SCREEN_REACH } from "../../../src/sim/sight.ts";
import { stopsPlayers } from "../../../src/sim/terrain/tile-map.ts";
import {
  clamp,
  distanceSquared,
  type Point,
  seconds,
  tiles,
  UNITS_PER_TILE,
} from "../../../src/sim/units.ts";
import type { GameState, InputState } from "../../../src/wire/state.ts";

const TURN_TICKS = seconds(0.5);

/** Walks at any angle, turns twice a second, and has a new aim on every step. */
export function steer(
  input: InputState,
  state: GameState,
  sessionId: string,
  seed: number,
  step: number,
): void {
  const self = state.players.get(sessionId);
  let enemy: Point | undefined;
  state.players.forEach((other) => {
    if (
      self &&
      other !== self &&
      other.hp > 0 &&
      (!enemy || distanceSquared(self, other) < distanceSquared(self, enemy))
    )
      enemy = other;
  });
  const toEnemy = self && enemy ? { x: enemy.x - self.x, y: enemy.y - self.y } : { x: tiles(4), y: 0 };
  const tremble = (axis: number): number => Math.round((random(seed + axis, step) - 0.5) * tiles(0.5));
  input.aimX = clamp(toEnemy.x, -SCREEN_REACH, SCREEN_REACH) + tremble(0);
  input.aimY = clamp(toEnemy.y, -SCREEN_REACH, SCREEN_REACH) + tremble(1);
  if (step % TURN_TICKS !== 0) return;

  // Someone pressed against a wall would cost no bytes, so they look before they turn.
  for (let tries = 0; tries < 8; tries++) {
    const angle = Math.atan2(toEnemy.y, toEnemy.x) + (random(seed, step + tries) - 0.5) * 1.6 * Math.PI;
    input.moveX = Math.round(Math.cos(angle) * FULL_MOVE);
    input.moveY = Math.round(Math.sin(angle) * FULL_MOVE);
    const isOpen = (reach: number): boolean => {
      const column = Math.floor(((self?.x ?? 0) + Math.cos(angle) * reach) / UNITS_PER_TILE);
      const row = Math.floor(((self?.y ?? 0) + Math.sin(angle) * reach) / UNITS_PER_TILE);
      return !stopsPlayers(Number(state.map.tiles[row * state.map.width + column]));
    };
    if (!self || [0.6, 1.2, 1.8].map(tiles).every(isOpen)) return;
  }
}
