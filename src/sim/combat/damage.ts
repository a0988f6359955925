import { pointAt } from "../attacks/index.ts";
import type { Heading } from "../attacks/path.ts";
import { BODY_RADIUS, hasRoom } from "../terrain/collision.ts";
import { breakItem } from "../items.ts";
import { Weapon } from "../pawn.ts";
import { warp } from "../players.ts";
import type { Hit } from "./records.ts";
import { seconds } from "../units.ts";
import { empowered, EventKind, isPlayer, maxHp, NOBODY, type Player, type World } from "../world.ts";

const CALM_TICKS = seconds(3);
const HEAL_GAP_TICKS = seconds(0.5);
const HEALS_TO_FULL = 12;
/** Two bodies on either side of a wall or a diagonal join are farther apart than this, so no landing crosses one. */
const BEHIND_UNITS = 2 * BODY_RADIUS + 40;
/** Where a dart's thrower may land, as (along, across) the throw: behind if there is room, else ever nearer the front. */
const LANDINGS = [
  [1, 0],
  [0.6, 0.8],
  [0.6, -0.8],
  [0, 1],
  [0, -1],
  [-0.6, 0.8],
  [-0.6, -0.8],
  [-1, 0],
];

/** Every shot of the tick has been fired by now, so two players can bring each other down. */
export function applyDamage(world: World): void {
  for (const hit of world.hits) {
    if (hit.target.hp > 0) applyHit(world, hit);
  }
}

export function heal(world: World): void {
  for (const player of world.players) {
    if (player.hp === 0 || player.hp >= maxHp(player)) continue;
    const calmTicks = world.tick - player.foughtTick - CALM_TICKS;
    if (calmTicks >= 0 && calmTicks % HEAL_GAP_TICKS === 0) {
      player.hp = Math.min(maxHp(player), player.hp + Math.ceil(maxHp(player) / HEALS_TO_FULL));
    }
  }
}

function applyHit(world: World, { target, source, damage: baseDamage }: Hit): void {
  const attacker = source?.owner;
  const shielded = isPlayer(target) && world.tick < target.shieldEndTick;
  const damage = shielded ? 0 : empowered(baseDamage, attacker?.power ?? 0);
  const taken = Math.min(damage, target.hp);
  target.hp -= taken;
  const event = {
    by: attacker?.id ?? NOBODY,
    to: target.id,
    damage,
    step: source?.shot.step ?? 0,
    pellet: source?.pellet ?? 0,
  };
  world.events.push({ kind: EventKind.hit, ...event });
  if (!isPlayer(target)) {
    if (target.hp === 0) breakItem(world, target);
    return;
  }
  target.foughtTick = world.tick;
  if (attacker) {
    attacker.damage += taken;
    if (source.shot.weapon === Weapon.attack) {
      attacker.charge = Math.min(attacker.character.fullCharge, attacker.charge + damage);
    }
    if (source.attack.teleports && attacker.hp > 0)
      teleportBehind(world, attacker, target, pointAt(source, world.tick - source.startTick));
  }
  if (target.hp === 0) {
    world.events.push({ kind: EventKind.kill, ...event, weapon: source?.shot.weapon ?? Weapon.none });
    kill(world, target, attacker);
  }
}

function kill(world: World, victim: Player, killer: Player | undefined): void {
  victim.deaths++;
  victim.weapon = Weapon.none;
  if (world.mode.respawnTicks) victim.respawnTick = world.tick + world.mode.respawnTicks;
  if (killer) {
    killer.kills++;
    killer.reserve = killer.character.reserve;
  }
  world.mode.onKill?.(world, victim, killer);
}

function teleportBehind(world: World, thrower: Player, victim: Player, { dirX, dirY }: Heading): void {
  const others = world.bodies.filter((body) => body !== thrower);
  const landing = LANDINGS.map(([along, across]) => ({
    x: victim.x + Math.round((dirX * along - dirY * across) * BEHIND_UNITS),
    y: victim.y + Math.round((dirY * along + dirX * across) * BEHIND_UNITS),
  })).find((point) => hasRoom(point, world.map, others));
  if (landing) warp(world, thrower, landing);
}
