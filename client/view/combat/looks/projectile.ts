import { ahead, MUZZLE_UNITS, slicePath } from "../../../../src/sim/attacks/path.ts";
import { type Bullet, BULLET_RULES } from "../../../../src/sim/attacks/projectile.ts";
import { UNITS_PER_TILE } from "../../../../src/sim/units.ts";
import { note } from "../../../audio/sounds.ts";
import type { DrawnFlight } from "../../../net/projectiles/drawn-flight.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../../camera.ts";
import { GOLD, SIDE_COLORS } from "../../colors.ts";
import type { Sprites } from "../../rendering/sprites.ts";
import { STYLES } from "../particle-styles.ts";
import { FAN_RAYS } from "../reach.ts";
import { BULLET_IMPACT, playMuzzleFlash } from "./gunfire.ts";
import type { Look } from "./look.ts";
import type { Scene } from "../../actors/item-look.ts";

const TRAIL_RADII = 6;
const SHOT = [note("square", 760, 170, 0.11, 0.22), note("noise", 7000, 1500, 0.07, 0.25)];
const PELLETS = [note("noise", 5000, 400, 0.26, 0.5), note("sine", 170, 50, 0.18, 0.45)];

export const PROJECTILE_LOOK: Look<Bullet> = {
  sound: ({ pellets }) => (pellets > 1 ? PELLETS : SHOT),
  recoil: () => ({ kick: 0.18, sweep: 0, lift: 0.15, lean: -0.14 }),
  reach: ({ attack, grid, from, aim, paths }) =>
    paths.length > 1
      ? { kind: "fan", paths: BULLET_RULES.paths({ ...attack, pellets: FAN_RAYS }, grid, from, aim) }
      : { kind: "lines", paths, halfWidth: attack.radius },
  playShot: playMuzzleFlash,
  flight: {
    draw(scene, flight) {
      const { stage } = scene;
      const [x, z] = [flight.x * TILES_PER_UNIT, flight.y * TILES_PER_UNIT];
      if (!stage.camera.sees(x, z, 2)) return;
      const radius = flight.attack.radius * TILES_PER_UNIT;
      const color = SIDE_COLORS[flight.side];
      const layer = drawTrail(scene, flight);
      if (flight.attack.teleports)
        return stage.air.upright("spark", x, MUZZLE_HEIGHT, z, 1.7 * radius, color, 1, stage.nowMs / 40);
      const [alongX, alongZ] = [flight.dirX * 1.1 * radius, flight.dirY * 1.1 * radius];
      layer.strip(
        "bullet",
        x - alongX,
        z - alongZ,
        x + alongX,
        z + alongZ,
        MUZZLE_HEIGHT,
        0.85 * radius,
        color,
      );
    },
  },
  impact: BULLET_IMPACT,
};

/** The shadow, and a trail that follows the path round any bend. Gives the layer for the shot itself. */
export function drawTrail({ stage, particles }: Scene, flight: DrawnFlight<Bullet>): Sprites {
  const { attack, path, distance, side, special } = flight;
  const [x, z] = [flight.x * TILES_PER_UNIT, flight.y * TILES_PER_UNIT];
  const radius = attack.radius * TILES_PER_UNIT;
  // A shot fired up the screen comes out from behind its shooter.
  const layer = flight.dirY < 0 && distance < MUZZLE_UNITS + UNITS_PER_TILE ? stage.floor : stage.air;
  const tail = Math.min(distance, Math.max(MUZZLE_UNITS, distance - TRAIL_RADII * attack.radius));
  stage.shadow(x, z, 0.6 * radius);
  for (const leg of slicePath(path, tail, distance).legs) {
    const end = ahead(leg, leg.length);
    const [fromX, fromZ, toX, toZ] = [leg.x, leg.y, end.x, end.y].map((units) => units * TILES_PER_UNIT);
    layer.strip(
      "trail",
      fromX,
      fromZ,
      toX,
      toZ,
      MUZZLE_HEIGHT,
      0.8 * radius,
      special ? GOLD : SIDE_COLORS[side],
      0.85,
    );
  }
  if (special) particles.stream(STYLES.twinkle, 10, x, MUZZLE_HEIGHT, z, GOLD);
  return layer;
}
