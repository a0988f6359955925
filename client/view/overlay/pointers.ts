import { clamp } from "../../../src/sim/units.ts";
import type { Frame } from "../../net/frame.ts";
import { DEPTH_SCALE, FULL_REACH, MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { SIDE_COLORS } from "../colors.ts";
import type { Stage } from "../rendering/stage.ts";

const INSET_TILES = 0.45;

/** Arrows at the picture's edge, for the enemies whom a 16:9 window would show and a narrower one does not. */
export function drawPointers({ camera, air }: Stage, { players }: Frame): void {
  for (const player of players) {
    const across = player.x * TILES_PER_UNIT - camera.x;
    const down = player.y * TILES_PER_UNIT - camera.z;
    if (player.side !== "enemy" || player.hp <= 0 || camera.sees(camera.x + across, camera.z + down, 0.3))
      continue;
    if (Math.abs(across) > FULL_REACH.x || Math.abs(down) > FULL_REACH.z) continue;
    const x = camera.x + clamp(across, INSET_TILES - camera.reachX, camera.reachX - INSET_TILES);
    const z = camera.z + clamp(down, INSET_TILES - camera.reachZ, camera.reachZ - INSET_TILES);
    air.upright(
      "arrow",
      x,
      MUZZLE_HEIGHT,
      z,
      0.32,
      SIDE_COLORS.enemy,
      1,
      Math.atan2(down * DEPTH_SCALE, across),
    );
  }
}
