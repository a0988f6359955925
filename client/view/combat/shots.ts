import { MUZZLE_UNITS, pointOnPath } from "../../../src/sim/combat/shot.ts";
import { lerp, UNITS_PER_TILE } from "../../../src/sim/units.ts";
import type { DrawnBomb, DrawnProjectile, Side } from "../../net/frame.ts";
import { MUZZLE_HEIGHT, TILES_PER_UNIT } from "../camera.ts";
import { FIRE, GOLD, SIDE_COLORS, WHITE } from "../colors.ts";
import { BOMB } from "../actors/figures.ts";
import { STYLES } from "./particle-styles.ts";
import type { Particles } from "./particles.ts";
import { placed } from "../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

const TRAIL_RADII = 6;
const ARC_TILES = 2.6;
const FLAMES_PER_SQUARE_TILE = 6;
/** Turning by this between points spreads them evenly over a disc. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** The height of a thrown bomb, 0…1 through its flight. */
export function arcHeight(flown: number): number {
  return lerp(MUZZLE_HEIGHT, 0.15, flown) + 4 * ARC_TILES * flown * (1 - flown);
}

export function drawProjectile(stage: Stage, particles: Particles, projectile: DrawnProjectile): void {
  const { attack, path, side, special } = projectile;
  const x = projectile.x * TILES_PER_UNIT;
  const z = projectile.y * TILES_PER_UNIT;
  if (!stage.camera.sees(x, z, 2)) return;
  const radius = attack.radius * TILES_PER_UNIT;
  const flown = Math.hypot(projectile.x - path.x, projectile.y - path.y) - MUZZLE_UNITS;
  const tail = Math.max(0, Math.min(TRAIL_RADII * radius, flown * TILES_PER_UNIT));
  const color = SIDE_COLORS[side];
  const [backX, backZ] = [x - path.dirX * tail, z - path.dirY * tail];
  // A shot fired up the screen comes out from behind its shooter.
  const layer = path.dirY < 0 && flown < UNITS_PER_TILE ? stage.floor : stage.air;
  stage.shadow(x, z, 0.6 * radius);
  layer.strip("trail", backX, backZ, x, z, MUZZLE_HEIGHT, 0.8 * radius, special ? GOLD : color, 0.85);
  if (special) particles.stream(STYLES.twinkle, 10, x, MUZZLE_HEIGHT, z, GOLD);
  if (attack.teleports)
    return stage.air.upright("spark", x, MUZZLE_HEIGHT, z, 1.7 * radius, color, 1, stage.nowMs / 40);
  const [alongX, alongZ] = [path.dirX * 1.1 * radius, path.dirY * 1.1 * radius];
  layer.strip("bullet", x - alongX, z - alongZ, x + alongX, z + alongZ, MUZZLE_HEIGHT, 0.85 * radius, color);
}

export function drawBomb(stage: Stage, particles: Particles, bomb: DrawnBomb): void {
  const { attack, path, flown, side, special } = bomb;
  const target = pointOnPath(path, path.length);
  const [targetX, targetZ] = [target.x * TILES_PER_UNIT, target.y * TILES_PER_UNIT];
  const radius = attack.radius * TILES_PER_UNIT;
  if (flown >= 1) {
    if (attack.burnTicks > 0) drawFire(stage, particles, targetX, targetZ, radius, side);
    return;
  }
  stage.floor.flat("zone", targetX, FLOOR_HEIGHT, targetZ, radius, SIDE_COLORS[side], 0.9);
  stage.floor.flat("zone", targetX, FLOOR_HEIGHT, targetZ, radius * flown, SIDE_COLORS[side], 0.9);
  const [x, y, z] = [bomb.x * TILES_PER_UNIT, arcHeight(flown), bomb.y * TILES_PER_UNIT];
  stage.shadow(x, z, 0.2);
  stage.solids(BOMB).add(placed(x, y, z, 0, special ? 1.7 : 1.25), WHITE, Math.max(0, 4 * flown - 3.2));
  particles.stream(STYLES.wisp, 40, x, y + 0.4, z, special ? FIRE : WHITE);
}

function drawFire(
  stage: Stage,
  particles: Particles,
  x: number,
  z: number,
  radius: number,
  side: Side,
): void {
  if (!stage.camera.sees(x, z, radius + 1)) return;
  stage.floor.flat("zone", x, FLOOR_HEIGHT, z, radius, SIDE_COLORS[side]);
  stage.floor.flat("disc", x, FLOOR_HEIGHT, z, 0.93 * radius, 0xb8381c, 0.8);
  stage.floor.flat("glow", x, FLOOR_HEIGHT, z, radius, FIRE, 0.9);
  const count = Math.ceil(FLAMES_PER_SQUARE_TILE * radius * radius);
  for (let flame = 0; flame < count; flame++) {
    const out = (radius - 0.2) * Math.sqrt((flame + 0.5) / count);
    const flicker = Math.sin(stage.nowMs / 95 + flame * 1.7);
    const [atX, atZ] = [x + out * Math.cos(flame * GOLDEN_ANGLE), z + out * Math.sin(flame * GOLDEN_ANGLE)];
    const size = 0.27 + 0.06 * flicker + 0.04 * (flame % 3);
    stage.air.upright("flame", atX, size, atZ, size, flame % 2 === 0 ? FIRE : 0xff9d1f, 0.92, 0.12 * flicker);
    particles.stream(STYLES.twinkle, 0.6, atX, 0.5, atZ, GOLD);
  }
}
