import type { TileMap } from "./terrain/tile-map.ts";
import { clamp, distanceSquared, lengthOf, seconds, UNITS_PER_TILE } from "./units.ts";
import type { Mode } from "./modes/mode.ts";
import type { World } from "./world.ts";

const GAS_GAP_TICKS = seconds(1);
/** Each breath hurts more the longer the gas has been closing, so that no amount of health outlasts it. */
const FIRST_DAMAGE = 10;
const TICKS_FOR_MORE_DAMAGE = seconds(5);

/** The radius of clean air round the map's centre. It follows from the time alone, so it is never sent. */
export function safeRadius(mode: Mode, map: TileMap, playedTicks: number): number {
  if (!mode.gas) return Infinity;
  const { startTicks, endTicks } = mode.gas;
  const { x, y } = map.centre;
  const toFarCorner = lengthOf(
    Math.max(x, map.width * UNITS_PER_TILE - x),
    Math.max(y, map.height * UNITS_PER_TILE - y),
  );
  return Math.round(toFarCorner * clamp((endTicks - playedTicks) / (endTicks - startTicks), 0, 1));
}

export function breatheGas(world: World): void {
  const { mode, map } = world;
  const playedTicks = world.tick - world.phaseStartTick;
  if (!mode.gas || playedTicks % GAS_GAP_TICKS !== 0) return;
  const radius = safeRadius(mode, map, playedTicks);
  const damage = FIRST_DAMAGE + Math.floor((playedTicks - mode.gas.startTicks) / TICKS_FOR_MORE_DAMAGE);
  for (const target of world.players) {
    if (distanceSquared(target, map.centre) >= radius * radius) world.hits.push({ target, damage });
  }
}
