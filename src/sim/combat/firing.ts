import type { RayAttack, SwingAttack } from "./attacks.ts";
import { BODY_RADIUS, hasClearShot } from "../terrain/collision.ts";
import { type Path, pointOnPath, rayToBody, shotPaths } from "./shot.ts";
import { MAX_REWIND_TICKS } from "./position-history.ts";
import { lengthOf } from "../units.ts";
import type { FiredShot, Player, Target, World } from "../world.ts";

/** Turns this tick's shots into hits, projectiles and bombs. */
export function fireShots(world: World): void {
  for (const fired of world.shots) {
    const { owner, shot, viewTick } = fired;
    const { attack } = shot;
    owner.foughtTick = world.tick;
    owner.shieldEndTick = 0;
    shotPaths(world.map, shot).forEach((path, pellet) => {
      if (attack.shape === "projectile") {
        world.projectiles.push({ owner, shot, viewTick, attack, path, pellet, startTick: world.tick });
      } else if (attack.shape === "lob") {
        const { x, y } = pointOnPath(path, path.length);
        world.bombs.push({ owner, shot, viewTick, attack, x, y, landTick: world.tick + attack.flightTicks });
      } else if (attack.shape === "ray") {
        castRay(world, fired, attack, path);
      } else if (attack.shape === "swing") {
        swingBlade(world, fired, attack, path);
      }
    });
  }
}

export function canHit(owner: Pick<Player, "team">, target: Pick<Target, "hp" | "team">): boolean {
  return target.hp > 0 && target.team !== owner.team;
}

/**
 * Lag compensation: the tick at which to look for this shot's victims. A claim that is unset or in
 * the future gets no rewind. Any other is held to the cap, and to no earlier than the last one.
 */
function rewindTick(world: World, { owner, viewTick }: FiredShot): number {
  const claimed = viewTick > 0 && viewTick <= world.tick ? viewTick : world.tick;
  owner.viewTick = Math.max(claimed, owner.viewTick, world.tick - MAX_REWIND_TICKS);
  return owner.viewTick;
}

function castRay(world: World, source: FiredShot, attack: RayAttack, path: Path): void {
  const tick = rewindTick(world, source);
  const crossed = world.bodies
    .filter((target) => canHit(source.owner, target))
    .map((target) => ({ target, distance: rayToBody(path, target.history.at(tick)) }))
    .filter(({ distance }) => distance !== Infinity)
    .sort((a, b) => a.distance - b.distance);
  for (const { target } of attack.pierces ? crossed : crossed.slice(0, 1)) {
    world.hits.push({ target, damage: attack.damage, source });
  }
}

function swingBlade(world: World, source: FiredShot, attack: SwingAttack, path: Path): void {
  const tick = rewindTick(world, source);
  for (const target of world.bodies) {
    if (!canHit(source.owner, target)) continue;
    const seen = target.history.at(tick);
    const dx = seen.x - path.x;
    const dy = seen.y - path.y;
    const distance = lengthOf(dx, dy);
    const inArc = dx * path.dirX + dy * path.dirY >= attack.arcCosine * distance;
    if (distance < attack.range + BODY_RADIUS && inArc && hasClearShot(world.map, path, seen)) {
      world.hits.push({ target, damage: attack.damage, source });
    }
  }
}
