import { sideOfTeam } from "../../net/sides.ts";
import type { ItemLook } from "../actors/item-look.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { FIRE, GOLD, SIDE_COLORS } from "../colors.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import { STYLES } from "./particle-styles.ts";

const FLAMES_PER_SQUARE_TILE = 6;
/** Turning by this between points spreads them evenly over a disc. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** A burning patch, ringed in the colour of its side. It hurts nobody once play has stopped. */
export const FIRE_LOOK: ItemLook = {
  color: FIRE,
  draw({ stage, particles }, x, z, item, { match, self }) {
    if (match.phase !== "playing") return;
    const own = self?.player.member;
    const side = item.owner === own?.seat ? "self" : sideOfTeam(match.mode, own?.team, item.team);
    const radius = item.radius * TILES_PER_UNIT;
    stage.floor.flat("zone", x, FLOOR_HEIGHT, z, radius, SIDE_COLORS[side]);
    stage.floor.flat("disc", x, FLOOR_HEIGHT, z, 0.93 * radius, 0xb8381c, 0.8);
    stage.floor.flat("glow", x, FLOOR_HEIGHT, z, radius, FIRE, 0.9);
    const count = Math.ceil(FLAMES_PER_SQUARE_TILE * radius * radius);
    for (let flame = 0; flame < count; flame++) {
      const out = (radius - 0.2) * Math.sqrt((flame + 0.5) / count);
      const flicker = Math.sin(stage.nowMs / 95 + flame * 1.7);
      const [atX, atZ] = [x + out * Math.cos(flame * GOLDEN_ANGLE), z + out * Math.sin(flame * GOLDEN_ANGLE)];
      const size = 0.27 + 0.06 * flicker + 0.04 * (flame % 3);
      stage.air.upright(
        "flame",
        atX,
        size,
        atZ,
        size,
        flame % 2 === 0 ? FIRE : 0xff9d1f,
        0.92,
        0.12 * flicker,
      );
      particles.stream(STYLES.twinkle, 0.6, atX, 0.5, atZ, GOLD);
    }
  },
};
