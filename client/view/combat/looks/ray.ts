import { MUZZLE_UNITS, slicePath } from "../../../../src/sim/attacks/path.ts";
import type { RayAttack } from "../../../../src/sim/attacks/ray.ts";
import { RAY_RADIUS } from "../../../../src/sim/terrain/collision.ts";
import { note } from "../../../audio/sounds.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../../camera.ts";
import { STYLES } from "../particle-styles.ts";
import { BULLET_IMPACT, playMuzzleFlash } from "./gunfire.ts";
import type { Look } from "./look.ts";

const CRACK = [note("noise", 11000, 900, 0.26, 0.4), note("square", 1500, 110, 0.16, 0.22)];

export const RAY_LOOK: Look<RayAttack> = {
  sound: () => CRACK,
  recoil: () => ({ kick: 0.28, sweep: 0, lift: 0.3, lean: -0.24 }),
  reach: ({ paths }) => ({ kind: "lines", paths, halfWidth: RAY_RADIUS }),
  playShot(scene, shot, _start, color) {
    const [path] = shot.paths;
    const style = shot.attack.pierces ? STYLES.piercingTracer : STYLES.tracer;
    for (const leg of slicePath(path, Math.min(path.length, MUZZLE_UNITS), path.length).legs) {
      const [x, z, length] = [leg.x, leg.y, leg.length].map((units) => units * TILES_PER_UNIT);
      scene.particles.emit(style, x, MUZZLE_HEIGHT, z, color, length, Math.atan2(leg.dirY, leg.dirX));
    }
    playMuzzleFlash(scene, shot);
  },
  flight: null,
  impact: BULLET_IMPACT,
};
