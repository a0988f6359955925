import type { LobAttack, ProjectileAttack } from "../sim/combat/attacks.ts";
import type { Character } from "../sim/characters.ts";
import { safeRadius } from "../sim/gas.ts";
import { isReloading, type Phase } from "../sim/pawn.ts";
import { flownDistance, type Path, pointOnPath } from "../sim/combat/shot.ts";
import { SCREEN_REACH, teamSees } from "../sim/sight.ts";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";
import { type ItemKind, maxHp, type Mode, type Player, type World } from "../sim/world.ts";

/** What a player's screen shows, and all that a bot knows. A client's frame holds the same facts. */
export interface Sight {
  readonly map: TileMap;
  readonly mode: Mode;
  readonly phase: Phase;
  /** Of clean air round `map.centre`. */
  readonly safeRadius: number;
  /** By team. */
  readonly scores: readonly number[];
  /** The leading team wins if it holds on. */
  readonly holding: boolean;
  readonly self: SeenPlayer;
  readonly ammo: number;
  readonly reserve: number;
  /** A magazine is being changed, so nothing can be fired. */
  readonly reloading: boolean;
  /** The special is ready. */
  readonly charged: boolean;
  /** The living, without `self`. */
  readonly others: readonly SeenPlayer[];
  /** Projectiles and bombs are the enemies' alone, since no others can hurt. */
  readonly projectiles: readonly SeenProjectile[];
  readonly bombs: readonly SeenBomb[];
  readonly items: readonly SeenItem[];
}

export interface SeenPlayer extends Point {
  /** The seat. */
  readonly id: number;
  readonly team: number;
  readonly character: Character;
  /** Units a tick. */
  readonly velocityX: number;
  readonly velocityY: number;
  readonly hp: number;
  readonly maxHp: number;
  readonly gems: number;
  readonly shielded: boolean;
}

/** (x, y) is where it has got to. */
interface SeenProjectile extends Point {
  readonly attack: ProjectileAttack;
  readonly path: Path;
}

/** (x, y) is where it lands. */
interface SeenBomb extends Point {
  readonly attack: LobAttack;
  /** 0…1. At 1 it has landed, and is burning. */
  readonly flown: number;
}

export interface SeenItem extends Point {
  readonly kind: ItemKind;
}

export function isOnScreen(self: Point, point: Point): boolean {
  return Math.abs(point.x - self.x) <= SCREEN_REACH && Math.abs(point.y - self.y) <= SCREEN_REACH;
}

export function sightOf(world: World, player: Player): Sight {
  const { map, mode, phase, tick } = world;
  const others: SeenPlayer[] = [];
  for (const other of world.players) {
    if (other !== player && other.hp > 0 && isOnScreen(player, other) && teamSees(world, player.team, other))
      others.push(seenPlayer(world, other));
  }
  const projectiles: SeenProjectile[] = [];
  for (const { owner, attack, path, startTick } of world.projectiles) {
    if (owner.team === player.team) continue;
    const point = pointOnPath(path, flownDistance(attack, path, tick - startTick));
    if (isOnScreen(player, point)) projectiles.push({ x: point.x, y: point.y, attack, path });
  }
  const bombs: SeenBomb[] = [];
  for (const bomb of world.bombs) {
    if (bomb.owner.team === player.team || !isOnScreen(player, bomb)) continue;
    const { x, y, attack, landTick } = bomb;
    bombs.push({ x, y, attack, flown: Math.min(1, 1 - (landTick - tick) / attack.flightTicks) });
  }
  return {
    map,
    mode,
    phase,
    safeRadius: phase === "playing" ? safeRadius(mode, map, tick - world.phaseStartTick) : Infinity,
    scores: world.scores,
    holding: world.holdEndTick !== 0,
    self: seenPlayer(world, player),
    ammo: player.ammo,
    reserve: player.reserve,
    reloading: isReloading(player),
    charged: player.charge >= player.character.fullCharge,
    others,
    projectiles,
    bombs,
    items: world.items.filter((item) => isOnScreen(player, item)),
  };
}

function seenPlayer({ tick }: World, player: Player): SeenPlayer {
  const { id, team, character, x, y, hp, gems } = player;
  const before = player.history.at(tick - 1);
  return {
    id,
    team,
    character,
    x,
    y,
    velocityX: x - before.x,
    velocityY: y - before.y,
    hp,
    maxHp: maxHp(player),
    gems,
    shielded: tick < player.shieldEndTick,
  };
}
