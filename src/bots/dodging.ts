import { BODY_RADIUS, sweepToCircle } from "../sim/terrain/collision.ts";
import { MUZZLE_UNITS } from "../sim/combat/shot.ts";
import { distance, type Point, seconds, tiles } from "../sim/units.ts";
import type { Sight } from "./sight.ts";
import { along } from "./vectors.ts";

const MARGIN = tiles(0.1);
/** How far ahead it looks to see whether it is walking into a fire, or out of one. */
const FIRE_TICKS = seconds(0.4);

/**
 * The damage to expect from walking this way, from the shots that have been in the air for `noticeTicks`.
 * Anyone notices a fire on the ground.
 */
export function dangerOf({ self, projectiles, bombs }: Sight, heading: Point, noticeTicks: number): number {
  const { speed } = self.character;
  let danger = 0;
  for (const projectile of projectiles) {
    const { attack, path } = projectile;
    const flown = distance(path, projectile);
    if (flown < MUZZLE_UNITS + attack.speed * noticeTicks) continue;
    const ticks = (path.length - flown) / attack.speed;
    const dx = (path.dirX * attack.speed - heading.x * speed) * ticks;
    const dy = (path.dirY * attack.speed - heading.y * speed) * ticks;
    const radius = attack.radius + BODY_RADIUS + MARGIN;
    if (sweepToCircle(projectile.x - self.x, projectile.y - self.y, dx, dy, radius) <= 1)
      danger += attack.damage;
  }
  for (const bomb of bombs) {
    const { attack, flown } = bomb;
    if (flown < 1 && flown * attack.flightTicks < noticeTicks) continue;
    const ticks = flown < 1 ? (1 - flown) * attack.flightTicks : FIRE_TICKS;
    const radius = attack.radius + BODY_RADIUS + MARGIN;
    const depth = 1 - distance(along(self, heading, speed * ticks), bomb) / radius;
    // Deeper is worse, which shows the way out even when there is no time to get clear.
    if (depth > 0) danger += attack.damage * (1 + depth);
  }
  return danger;
}
