import type { RicochetAttack } from "../../../../src/sim/attacks/ricochet.ts";
import { note } from "../../../audio/sounds.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../../camera.ts";
import { GOLD, INK, SIDE_COLORS, WHITE } from "../../colors.ts";
import { STYLES } from "../particle-styles.ts";
import { BULLET_IMPACT } from "./gunfire.ts";
import type { Look } from "./look.ts";
import { drawTrail, PROJECTILE_LOOK } from "./projectile.ts";

const TWANG = [note("triangle", 240, 720, 0.09, 0.4), note("noise", 3500, 1500, 0.03, 0.2)];
const BOING = [note("sine", 420, 1100, 0.12, 0.3), note("triangle", 1500, 1300, 0.03, 0.12)];

/** A rubber ball, which rings where it bounces. */
export const RICOCHET_LOOK: Look<RicochetAttack> = {
  ...PROJECTILE_LOOK,
  sound: () => TWANG,
  reach: ({ attack, paths }) => ({ kind: "lines", paths, halfWidth: attack.radius / paths.length }),
  flight: {
    draw(scene, flight) {
      const [x, z, radius] = [flight.x, flight.y, flight.attack.radius].map(
        (units) => units * TILES_PER_UNIT,
      );
      if (!scene.stage.camera.sees(x, z, 2)) return;
      const layer = drawTrail(scene, flight);
      layer.upright("disc", x, MUZZLE_HEIGHT, z, 1.05 * radius, INK);
      layer.upright("disc", x, MUZZLE_HEIGHT, z, 0.85 * radius, SIDE_COLORS[flight.side]);
      layer.upright(
        "spark",
        x,
        MUZZLE_HEIGHT,
        z,
        0.7 * radius,
        flight.special ? GOLD : WHITE,
        1,
        flight.distance / 200,
      );
    },
  },
  impact: {
    play(scene, impact) {
      if (impact.on !== "wall") return BULLET_IMPACT.play(scene, impact);
      const [x, z] = [impact.x * TILES_PER_UNIT, impact.y * TILES_PER_UNIT];
      scene.particles.emit(STYLES.shockwave, x, MUZZLE_HEIGHT, z, SIDE_COLORS[impact.side], 0.55);
    },
    sound: ({ on }) => (on === "wall" ? BOING : undefined),
  },
};
