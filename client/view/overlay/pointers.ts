import { clamp, type Point } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import { objectivesOf } from "../../net/objectives.ts";
import { DEPTH_SCALE, FULL_REACH, MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { GOLD, SIDE_COLORS } from "../colors.ts";
import type { Stage } from "../rendering/stage.ts";

export interface Arrow {
  readonly radius: number;
  readonly color: number;
  /** It stays out from under the score and the ammo. */
  readonly avoidsHud: boolean;
}

const INSET_RADII = 1.4;
/** The rest of what the camera keeps clear is room for a name tag. */
const HUD_SHARE = 0.7;
const TO_ENEMY: Arrow = { radius: 0.32, color: SIDE_COLORS.enemy, avoidsHud: false };
const TO_TEAMMATE: Arrow = { radius: 0.36, color: SIDE_COLORS.friend, avoidsHud: true };
const TO_OBJECTIVE: Arrow = { radius: 0.45, color: GOLD, avoidsHud: true };

/**
 * Arrows at the picture's edge: to the mode's objectives, to teammates, and to enemies whom a 16:9 window would show.
 * Gives where it drew them.
 */
export function drawPointers(stage: Stage, frame: Frame): Point[] {
  const { camera } = stage;
  const targets: [Point, Arrow][] = [];
  for (const player of frame.players) {
    const isNear =
      Math.abs(player.x * TILES_PER_UNIT - camera.x) <= FULL_REACH.x &&
      Math.abs(player.y * TILES_PER_UNIT - camera.z) <= FULL_REACH.z;
    if (player.side === "enemy" && player.hp > 0 && isNear) targets.push([player, TO_ENEMY]);
    if (player.side === "friend" && player.hp > 0 && frame.self) targets.push([player, TO_TEAMMATE]);
  }
  for (const objective of objectivesOf(frame)) targets.push([objective, TO_OBJECTIVE]);
  return targets.flatMap(([target, arrow]) => pointTo(stage, target, arrow) ?? []);
}

export function pointTo(
  { camera, air }: Stage,
  point: Point,
  { radius, color, avoidsHud }: Arrow,
): Point | undefined {
  const hudTiles = avoidsHud ? HUD_SHARE * (camera.reachZ - camera.clearReach.z) : 0;
  const across = point.x * TILES_PER_UNIT - camera.x;
  const down = point.y * TILES_PER_UNIT - camera.z;
  if (camera.sees(camera.x + across, camera.z + down, 0.3)) return undefined;
  const reachX = camera.reachX - INSET_RADII * radius;
  const reachZ = camera.reachZ - INSET_RADII * radius - hudTiles;
  const [x, z] = [camera.x + clamp(across, -reachX, reachX), camera.z + clamp(down, -reachZ, reachZ)];
  air.upright("arrow", x, MUZZLE_HEIGHT, z, radius, color, 1, Math.atan2(down * DEPTH_SCALE, across));
  return { x: x / TILES_PER_UNIT, y: z / TILES_PER_UNIT };
}
