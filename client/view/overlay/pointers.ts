import { clamp, type Point } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import { objectivesOf } from "../../net/objectives.ts";
import { DEPTH_SCALE, FULL_REACH, MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { GOLD, SIDE_COLORS } from "../colors.ts";
import type { Stage } from "../rendering/stage.ts";

interface Arrow {
  readonly radius: number;
  readonly color: number;
  /** How much of the top and the bottom it keeps clear of, where the score and the ammo would cover it. */
  readonly hudTiles: number;
}

const INSET_RADII = 1.4;
const TO_ENEMY: Arrow = { radius: 0.32, color: SIDE_COLORS.enemy, hudTiles: 0 };
const TO_OBJECTIVE: Arrow = { radius: 0.45, color: GOLD, hudTiles: 2 };

/** Arrows at the picture's edge: to the mode's objectives, and to enemies whom a 16:9 window would show. */
export function drawPointers(stage: Stage, frame: Frame): void {
  const { camera } = stage;
  for (const player of frame.players) {
    const isNear =
      Math.abs(player.x * TILES_PER_UNIT - camera.x) <= FULL_REACH.x &&
      Math.abs(player.y * TILES_PER_UNIT - camera.z) <= FULL_REACH.z;
    if (player.side === "enemy" && player.hp > 0 && isNear) pointTo(stage, player, TO_ENEMY);
  }
  for (const objective of objectivesOf(frame)) pointTo(stage, objective, TO_OBJECTIVE);
}

function pointTo({ camera, air }: Stage, point: Point, { radius, color, hudTiles }: Arrow): void {
  const across = point.x * TILES_PER_UNIT - camera.x;
  const down = point.y * TILES_PER_UNIT - camera.z;
  if (camera.sees(camera.x + across, camera.z + down + Math.sign(down) * hudTiles, 0.3)) return;
  const reachX = camera.reachX - INSET_RADII * radius;
  const reachZ = camera.reachZ - INSET_RADII * radius - hudTiles;
  const [x, z] = [camera.x + clamp(across, -reachX, reachX), camera.z + clamp(down, -reachZ, reachZ)];
  air.upright("arrow", x, MUZZLE_HEIGHT, z, radius, color, 1, Math.atan2(down * DEPTH_SCALE, across));
}
