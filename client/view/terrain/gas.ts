import { Vector3 } from "three";
import { safeRadius } from "../../../src/sim/gas.ts";
import type { TileMap } from "../../../src/sim/terrain/tile-map.ts";
import type { Frame, Match } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import type { Stage } from "../rendering/stage.ts";

const NO_GAS_TILES = 1000;
const WAITING_TILES = 18;
/** Less than a player's centre is from the map's corner. */
const ROLL_IN_TILES = 0.55;
const PUFF_GAP_TILES = 0.8;
/** The clouds along the edge, from the back row to the front. */
const ROWS = [
  { outTiles: 1.3, radius: 0.85, color: 0xa653e8, alpha: 0.6 },
  { outTiles: 0.6, radius: 0.66, color: 0xd583ff, alpha: 1 },
];

/** The middle of the clean air (x, z), and its radius. */
export const gasUniform: { value: Vector3 } = { value: new Vector3(0, 0, NO_GAS_TILES) };

/** The ground and the models tint themselves, which costs far less than a veil over the picture. */
export const GAS_GLSL: string = /* glsl */ `
  uniform vec3 gas;
  float gasDepth(vec2 point) { return distance(point, gas.xy) - gas.z; }
  vec3 gassed(vec3 color) { return color * vec3(0.36, 0.26, 0.3) + vec3(0.26, 0.08, 0.52); }`;

export function isInGas(x: number, z: number): boolean {
  const { x: centreX, y: centreZ, z: radius } = gasUniform.value;
  return Math.hypot(x - centreX, z - centreZ) > radius;
}

/** A thin cloud that swells and fades, deep in the gas. */
export function drawWisp({ floor, nowMs }: Stage, x: number, z: number): void {
  const swell = 0.5 + 0.5 * Math.sin(nowMs * 0.0012 + 7 * x);
  floor.flat("puff", x + 0.5 * swell, 0.12, z, 0.3 + 0.35 * swell, ROWS[1].color, 0.3 * swell);
}

/** The gas waits out at sea. It rolls in as it starts to close, and is in its true place before it can touch a player. */
function shownRadius(match: Match, map: TileMap): number {
  const closed = (safeRadius(match.mode, map, 0) - match.safeRadius) * TILES_PER_UNIT;
  return match.safeRadius * TILES_PER_UNIT + WAITING_TILES * Math.max(0, 1 - closed / ROLL_IN_TILES) ** 2;
}

export function drawGas({ floor, camera, nowMs }: Stage, { map, match }: Frame): void {
  const centreX = map.centre.x * TILES_PER_UNIT;
  const centreZ = map.centre.y * TILES_PER_UNIT;
  const radius = match.safeRadius === Infinity ? NO_GAS_TILES : shownRadius(match, map);
  gasUniform.value.set(centreX, centreZ, radius);
  if (radius === NO_GAS_TILES) return;
  for (const row of ROWS) {
    // Puffs keep their distance along the edge from its north, and shrink away where the two halves meet.
    const around = radius + row.outTiles;
    const half = (Math.PI * around) / PUFF_GAP_TILES + 0.5;
    for (let puff = -Math.floor(half); puff < half; puff++) {
      const angle = (puff * PUFF_GAP_TILES) / around;
      const billow = Math.sin(nowMs * 0.0021 + puff * 2.4 + row.outTiles * 5);
      const x = centreX + Math.sin(angle) * (around + 0.12 * billow);
      const z = centreZ - Math.cos(angle) * (around + 0.12 * billow);
      if (!camera.sees(x, z, 1.5)) continue;
      const size = row.radius * (1 + 0.18 * billow) * Math.min(1, half - Math.abs(puff));
      floor.flat("puff", x, 0.12, z, size, row.color, row.alpha, 0.35 * Math.sin(puff + nowMs * 0.001));
    }
  }
}

/** For drawing outside a match. */
export function clearGas(): void {
  gasUniform.value.z = NO_GAS_TILES;
}
