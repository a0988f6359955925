import type { Character } from "../sim/characters.ts";
import { safeRadius } from "../sim/gas.ts";
import type { ItemFields } from "../sim/items.ts";
import type { Mode, ModeState } from "../sim/modes/mode.ts";
import { isReloading, type Phase } from "../sim/pawn.ts";
import { SCREEN_REACH, teamSees } from "../sim/sight.ts";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";
import { maxHp, type Player, type World } from "../sim/world.ts";
import { type SeenFlight, seenFlights } from "./seen-flights.ts";

/** What a player's screen shows, and all that a bot knows. A client's frame holds the same facts. */
export interface Sight {
  readonly map: TileMap;
  readonly mode: Mode;
  readonly modeState: Readonly<ModeState>;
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
  /** The enemies' alone, since no others can hurt. */
  readonly flights: readonly SeenFlight[];
  /** Those off the screen too, since an arrow may point to one. */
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
  readonly loot: number;
  readonly shielded: boolean;
}

export type SeenItem = Readonly<ItemFields>;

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
  return {
    map,
    mode,
    modeState: world.modeState,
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
    flights: seenFlights(world, player.team, (point) => isOnScreen(player, point)),
    items: world.items,
  };
}

function seenPlayer({ tick }: World, player: Player): SeenPlayer {
  const { id, team, character, x, y, hp, loot } = player;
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
    loot,
    shielded: tick < player.shieldEndTick,
  };
}
