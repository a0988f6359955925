import { SWING_RULES, type SwingAttack } from "../../../../src/sim/attacks/swing.ts";
import { note } from "../../../audio/sounds.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../../camera.ts";
import { STYLES } from "../particle-styles.ts";
import { FAN_RAYS } from "../reach.ts";
import type { Look } from "./look.ts";

const SWISH = [note("noise", 2500, 12000, 0.17, 0.3), note("triangle", 900, 300, 0.12, 0.12)];

export const SWING_LOOK: Look<SwingAttack> = {
  sound: () => SWISH,
  recoil: () => ({ kick: -0.2, sweep: 1.9, lift: -0.1, lean: 0.3 }),
  reach: ({ attack, grid, from, aim }) => ({
    kind: "fan",
    paths: Array.from({ length: FAN_RAYS }, (_, ray) => {
      const angle = Math.atan2(aim.y, aim.x) + Math.acos(attack.arcCosine) * ((2 * ray) / (FAN_RAYS - 1) - 1);
      return SWING_RULES.paths(attack, grid, from, { x: Math.cos(angle), y: Math.sin(angle) })[0];
    }),
  }),
  playShot({ particles }, { attack }, start, color) {
    const [x, z, range] = [start.x, start.y, attack.range].map((units) => units * TILES_PER_UNIT);
    particles.emit(STYLES.slash, x, MUZZLE_HEIGHT, z, color, range, Math.atan2(start.dirY, start.dirX));
  },
  flight: null,
  impact: null,
};
