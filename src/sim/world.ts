import type { Character } from "./characters.ts";
import type { Body } from "./terrain/collision.ts";
import type { Input } from "./input.ts";
import type { Pawn, Phase } from "./pawn.ts";
import type { Combat } from "./combat/records.ts";
import type { TileMap } from "./terrain/tile-map.ts";
import type { PositionHistory } from "./combat/position-history.ts";

/** The whole of a match, as plain data. `tickWorld` moves it on. */
export interface World extends Combat {
  readonly seed: number;
  map: TileMap;
  mode: Mode;
  /** Counts on through every match. It is a plain number, on the wire too, so it never wraps. */
  tick: number;
  phase: Phase;
  phaseStartTick: number;
  /** When this phase runs out, or 0 if it does not. */
  phaseEndTick: number;
  round: number;
  /** By team. */
  readonly scores: number[];
  /** The team that won the latest round or match, or `NOBODY`. */
  winner: number;
  /** When the leading team wins if it holds on, or 0. */
  holdEndTick: number;
  readonly players: Player[];
  readonly items: Item[];
  /** The players and the crates. */
  readonly bodies: Target[];
  /** One tick's worth. */
  readonly events: GameEvent[];
}

export const MAX_SEATS: number = 10;
/** No seat and no team: the gas's kills, a crate's team, the winner of a draw. */
export const NOBODY: number = -1;

export interface Target extends Body {
  /** A player's seat, below `MAX_SEATS`, or an item's number, from `MAX_SEATS` up. */
  readonly id: number;
  team: number;
  readonly history: PositionHistory;
}

/** In a free-for-all each player is a team of one, numbered as their seat. */
export interface Player extends Pawn, Target {
  /** The inputs to run on the next tick: usually one, none when starved, two when catching up. */
  readonly inputs: Input[];
  /** Counts spawns and teleports, so that clients know not to draw the way between. */
  warps: number;
  /** When they last attacked or were hit. */
  foughtTick: number;
  shieldEndTick: number;
  /** When they come back, or 0. */
  respawnTick: number;
  power: number;
  gems: number;
  kills: number;
  deaths: number;
  damage: number;
}

export type ItemKind = "crate" | "power" | "gem";

/** A crate has health, and the rest are picked up. */
export interface Item extends Target {
  readonly kind: ItemKind;
}

export const EventKind = { hit: 0, kill: 1, pickUp: 2 } as const;

/** What a client cannot work out from the state. It names bodies and never places, so it gives no position away. */
export interface GameEvent {
  kind: number;
  /** The seat that did it, or `NOBODY`. */
  by: number;
  /** The body or item that it was done to. */
  to: number;
  damage: number;
  /** Which of the shooter's projectiles a hit used up. */
  step: number;
  pellet: number;
}

/** The rules of one way to play. */
export interface Mode {
  readonly id: string;
  /** Its place in the menus. */
  readonly rank: number;
  readonly title: string;
  readonly blurb: string;
  /** Players on each of two teams. Unset, it is a free-for-all for as many as the map holds. */
  readonly teamSize?: number;
  /** The side of the maps that suit it best, in tiles. Quick play picks those nearest to it. */
  readonly mapSide: number;
  /** People may join a match under way, and it goes on however few are left. */
  readonly dropIn?: boolean;
  /** No waiting, no countdown, and only the bots that were asked for. */
  readonly practice?: boolean;
  /** Unset, the fallen stay down until the next round. */
  readonly respawnTicks?: number;
  /** For a round. When it runs out, the higher `standing` wins and a tie is a draw. Unset, it never ends. */
  readonly limitTicks?: number;
  /** A match of several rounds: the wins that take it, and the most that are played. */
  readonly rounds?: { readonly toWin: number; readonly most: number };
  /** From the start of a round: when the gas begins to close, and when no room is left. */
  readonly gas?: { readonly startTicks: number; readonly endTicks: number };
  /** What the scores count, for the HUD. Unset, there are none to show. */
  readonly scoreLabel?: string;
  beginRound?(world: World): void;
  /** Runs on each tick of play, after damage. */
  update?(world: World): void;
  /** The `killer` is unset for the gas, and for someone who leaves while alive. */
  onKill?(world: World, victim: Player, killer: Player | undefined): void;
  /** Asked on each tick of play: the team that has won, `NOBODY` for a draw, or `undefined` to play on. */
  verdict?(world: World): number | undefined;
  /** How well a team is doing when time runs out. Unset, its score. */
  standing?(world: World, team: number): number;
}

export function createWorld(map: TileMap, mode: Mode, seed: number, tick: number = 0): World {
  return {
    seed,
    map,
    mode,
    tick,
    phase: "waiting",
    phaseStartTick: tick,
    phaseEndTick: 0,
    round: 0,
    scores: Array.from({ length: MAX_SEATS }, () => 0),
    winner: NOBODY,
    holdEndTick: 0,
    players: [],
    items: [],
    bodies: [],
    flights: [],
    shots: [],
    hits: [],
    impacts: [],
    events: [],
  };
}

export function isPlayer(target: Target): target is Player {
  return target.id < MAX_SEATS;
}

export function maxHp(player: { character: Character; power: number }): number {
  return empowered(player.character.hp, player.power);
}

/** Each power-up adds a tenth to health and to damage. */
export function empowered(amount: number, power: number): number {
  return Math.round((amount * (10 + power)) / 10);
}

export function seatCount(mode: Mode, map: Pick<TileMap, "maxPlayers">): number {
  return mode.teamSize ? 2 * mode.teamSize : Math.min(MAX_SEATS, map.maxPlayers);
}

export function hasRoomFor(map: Pick<TileMap, "maxPlayers">, mode: Mode): boolean {
  return map.maxPlayers >= seatCount(mode, map);
}

export function removeFrom<T>(list: T[], entry: T): void {
  const index = list.indexOf(entry);
  if (index >= 0) list.splice(index, 1);
}
