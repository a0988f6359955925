import { BURN_GAP_TICKS } from "./attacks.ts";
import { BODY_RADIUS, sweepToCircle } from "../terrain/collision.ts";
import { canHit } from "./firing.ts";
import { flownDistance } from "./shot.ts";
import { distanceSquared } from "../units.ts";
import type { Bomb, Projectile, Target, World } from "../world.ts";

/** Projectiles and bombs are tested in the server's present. Nothing here is rewound. */
export function advanceProjectiles(world: World): void {
  keepFlying(world, world.projectiles, fly);
  keepFlying(world, world.bombs, burn);
}

function keepFlying<T>(world: World, list: T[], advance: (world: World, entry: T) => boolean): void {
  let kept = 0;
  for (const entry of list) if (advance(world, entry)) list[kept++] = entry;
  if (kept < list.length) list.length = kept;
}

/** Sweeps one tick of the flight against each enemy's own move in that tick. Gives whether it flies on. */
function fly(world: World, projectile: Projectile): boolean {
  const { attack, path } = projectile;
  const ageTicks = world.tick - projectile.startTick;
  if (ageTicks === 0) return true;
  const from = flownDistance(attack, path, ageTicks - 1);
  const to = flownDistance(attack, path, ageTicks);
  // In its last tick it flies for only part of the time, and the targets move only that part too.
  const part = (to - from) / attack.speed;
  const x = path.x + path.dirX * from;
  const y = path.y + path.dirY * from;
  let victim: Target | undefined;
  let earliest = Infinity;
  for (const target of world.bodies) {
    if (!canHit(projectile.owner, target)) continue;
    const before = target.history.at(world.tick - 1);
    const dx = path.dirX * (to - from) - (target.x - before.x) * part;
    const dy = path.dirY * (to - from) - (target.y - before.y) * part;
    const fraction = sweepToCircle(x - before.x, y - before.y, dx, dy, attack.radius + BODY_RADIUS);
    if (fraction < earliest) {
      earliest = fraction;
      victim = target;
    }
  }
  if (victim) world.hits.push({ target: victim, damage: attack.damage, source: projectile });
  return !victim && to < path.length;
}

/** Hurts on landing, and again and again while it burns. Gives whether there is more to come. */
function burn(world: World, bomb: Bomb): boolean {
  const { attack } = bomb;
  const burntTicks = world.tick - bomb.landTick;
  if (burntTicks >= 0 && burntTicks % BURN_GAP_TICKS === 0) {
    const reach = attack.radius + BODY_RADIUS;
    for (const target of world.bodies) {
      if (canHit(bomb.owner, target) && distanceSquared(target, bomb) < reach * reach) {
        world.hits.push({ target, damage: attack.damage, source: bomb });
      }
    }
  }
  return burntTicks < attack.burnTicks;
}
