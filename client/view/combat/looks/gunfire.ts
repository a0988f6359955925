import { pointOnPath } from "../../../../src/sim/attacks/path.ts";
import { tiles } from "../../../../src/sim/units.ts";
import { note } from "../../../audio/sounds.ts";
import type { ShotEffect } from "../../../net/projectiles/drawn-flight.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../../camera.ts";
import { GOLD, SIDE_COLORS, SOOT, WHITE } from "../../colors.ts";
import { STYLES } from "../particle-styles.ts";
import type { Look } from "./look.ts";
import type { Scene } from "../../actors/item-look.ts";

/* What the looks of all guns share. */

const FLASH_UNITS = tiles(0.9);
const CHIP = [note("noise", 3000, 900, 0.05, 0.14)];

export function playMuzzleFlash({ particles }: Scene, { paths }: ShotEffect<unknown>): void {
  const middle = paths[paths.length >> 1];
  const { x, y } = pointOnPath(middle, Math.min(middle.legs[0].length, FLASH_UNITS));
  const at = [x * TILES_PER_UNIT, MUZZLE_HEIGHT, y * TILES_PER_UNIT] as const;
  particles.emit(STYLES.muzzleFlash, ...at, GOLD, paths.length > 1 ? 1.4 : 1);
  particles.emit(STYLES.wisp, ...at, WHITE);
}

export const BULLET_IMPACT: NonNullable<Look<unknown>["impact"]> = {
  play({ particles }, { x: atX, y: atY, on, side }) {
    const [x, z] = [atX * TILES_PER_UNIT, atY * TILES_PER_UNIT];
    if (on === "air") return particles.emit(STYLES.fizzle, x, MUZZLE_HEIGHT, z, SIDE_COLORS[side]);
    if (on === "wall") particles.emit(STYLES.chip, x, 0, z, SOOT);
    particles.emit(STYLES.pop, x, MUZZLE_HEIGHT, z, SIDE_COLORS[side], 0.8);
    particles.emit(STYLES.sparks, x, MUZZLE_HEIGHT, z, GOLD, 0.85);
  },
  sound: ({ on }) => (on === "wall" ? CHIP : undefined),
};
