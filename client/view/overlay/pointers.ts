import { clamp, type Point } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import { objectivesOf } from "../../net/objectives.ts";
import { DEPTH_SCALE, FULL_REACH, MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { GOLD, SIDE_COLORS } from "../colors.ts";
import type { Stage } from "../rendering/stage.ts";

const INSET_RADII = 1.4;

/** Arrows at the picture's edge: to the mode's objectives, and to enemies whom a 16:9 window would show. */
export function drawPointers(stage: Stage, frame: Frame): void {
  const { camera } = stage;
  for (const player of frame.players) {
    const isNear =
      Math.abs(player.x * TILES_PER_UNIT - camera.x) <= FULL_REACH.x &&
      Math.abs(player.y * TILES_PER_UNIT - camera.z) <= FULL_REACH.z;
    if (player.side === "enemy" && player.hp > 0 && isNear) pointTo(stage, player, 0.32, SIDE_COLORS.enemy);
  }
  for (const objective of objectivesOf(frame)) pointTo(stage, objective, 0.45, GOLD);
}

function pointTo({ camera, air }: Stage, point: Point, radius: number, color: number): void {
  const across = point.x * TILES_PER_UNIT - camera.x;
  const down = point.y * TILES_PER_UNIT - camera.z;
  if (camera.sees(camera.x + across, camera.z + down, 0.3)) return;
  const inset = INSET_RADII * radius;
  const x = camera.x + clamp(across, inset - camera.reachX, camera.reachX - inset);
  const z = camera.z + clamp(down, inset - camera.reachZ, camera.reachZ - inset);
  air.upright("arrow", x, MUZZLE_HEIGHT, z, radius, color, 1, Math.atan2(down * DEPTH_SCALE, across));
}
