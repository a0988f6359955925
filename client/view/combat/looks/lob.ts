import type { LobAttack } from "../../../../src/sim/attacks/lob.ts";
import { endOf } from "../../../../src/sim/attacks/path.ts";
import { note } from "../../../audio/sounds.ts";
import { BOMB } from "../../actors/figures.ts";
import { TILES_PER_UNIT } from "../../camera.ts";
import { FIRE, GOLD, SIDE_COLORS, SMOKE, SOOT, WHITE } from "../../colors.ts";
import { placed } from "../../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../../rendering/sprites.ts";
import { STYLES } from "../particle-styles.ts";
import { arcHeight } from "../reach.ts";
import type { Look } from "./look.ts";

const THROW = [note("sine", 170, 520, 0.16, 0.55), note("noise", 1500, 700, 0.05, 0.2)];
const BLAST = [note("noise", 2200, 150, 0.55, 0.5), note("sine", 120, 35, 0.4, 0.45)];
/** A blast further from the camera than this does not shake it. */
const BLAST_FELT_TILES = 7;

export const LOB_LOOK: Look<LobAttack> = {
  sound: () => THROW,
  recoil: () => ({ kick: -0.15, sweep: 0.5, lift: 1.1, lean: 0.22 }),
  reach: ({ attack, paths }) => ({ kind: "circle", centre: endOf(paths[0]), radius: attack.radius }),
  playShot() {},
  flight: {
    draw({ stage, particles }, bomb) {
      const { attack, side, special } = bomb;
      const target = endOf(bomb.path);
      const [targetX, targetZ, radius] = [target.x, target.y, attack.radius].map(
        (units) => units * TILES_PER_UNIT,
      );
      const flown = bomb.distance / bomb.path.length;
      if (flown >= 1) return;
      stage.floor.flat("zone", targetX, FLOOR_HEIGHT, targetZ, radius, SIDE_COLORS[side], 0.9);
      stage.floor.flat("zone", targetX, FLOOR_HEIGHT, targetZ, radius * flown, SIDE_COLORS[side], 0.9);
      const [x, y, z] = [bomb.x * TILES_PER_UNIT, arcHeight(flown), bomb.y * TILES_PER_UNIT];
      stage.shadow(x, z, 0.2);
      stage.solids(BOMB).add(placed(x, y, z, 0, special ? 1.7 : 1.25), WHITE, Math.max(0, 4 * flown - 3.2));
      particles.stream(STYLES.wisp, 40, x, y + 0.4, z, special ? FIRE : WHITE);
    },
  },
  impact: {
    play({ stage: { camera }, particles }, impact) {
      if (impact.on === "body") return;
      const [x, z, radius] = [impact.x, impact.y, impact.attack.radius].map(
        (units) => units * TILES_PER_UNIT,
      );
      particles.emit(STYLES.scorch, x, 0, z, SOOT, radius);
      particles.emit(STYLES.shockwave, x, 0, z, SIDE_COLORS[impact.side], radius);
      particles.emit(STYLES.smoke, x, 0.3, z, SMOKE, Math.sqrt(radius));
      particles.emit(STYLES.fireball, x, 0.3, z, FIRE, Math.sqrt(radius));
      particles.emit(STYLES.fireball, x, 0.4, z, GOLD, 0.6 * Math.sqrt(radius));
      particles.emit(STYLES.flash, x, 0.4, z, GOLD, radius);
      camera.shake(0.1 * (1 - Math.hypot(x - camera.x, z - camera.z) / BLAST_FELT_TILES));
    },
    sound: ({ on }) => (on === "body" ? undefined : BLAST),
  },
};
