import type { Character } from "./characters.ts";
import type { Body } from "./terrain/collision.ts";
import type { Input } from "./input.ts";
import type { Item } from "./items.ts";
import type { Mode, ModeState } from "./modes/mode.ts";
import type { Pawn, Phase } from "./pawn.ts";
import type { Combat } from "./combat/records.ts";
import type { TileMap } from "./terrain/tile-map.ts";
import type { PositionHistory } from "./combat/position-history.ts";
import { clamp } from "./units.ts";

/** The whole of a match, as plain data. `tickWorld` moves it on. */
export interface World<State extends ModeState = ModeState> extends Combat {
  readonly seed: number;
  map: TileMap;
  mode: Mode;
  /** Counts on through every match. It is a plain number, on the wire too, so it never wraps. */
  tick: number;
  phase: Phase;
  phaseStartTick: number;
  /** When this phase runs out, or 0 if it does not. */
  phaseEndTick: number;
  /** How long play will last when it next begins, or 0 for no limit. */
  limitTicks: number;
  round: number;
  /** By team. */
  readonly scores: number[];
  /** By team: the last tick of play on which it had anyone standing, or 0. */
  readonly aliveTicks: number[];
  /** The team that won the latest round or match, or `NOBODY`. */
  winner: number;
  /** The `reason` of the verdict, once the match has ended. */
  endReason: string;
  modeState: State;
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
  /** How many they carry of whatever the mode has them collect. */
  loot: number;
  kills: number;
  deaths: number;
  damage: number;
  /** By the id of one of the mode's `figures`. */
  figures: Record<string, number>;
}

/** A mode's own `events` are numbered from `mode` up. */
export const EventKind = { hit: 0, kill: 1, pickUp: 2, mode: 16 } as const;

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
  /** For a kill, the `Weapon` that made it. */
  weapon?: number;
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
    limitTicks: mode.limitTicks ?? 0,
    round: 0,
    scores: Array.from({ length: MAX_SEATS }, () => 0),
    aliveTicks: Array.from({ length: MAX_SEATS }, () => 0),
    winner: NOBODY,
    endReason: "",
    modeState: { ...mode.state },
    holdEndTick: 0,
    players: [],
    items: [],
    bodies: [],
    flights: [],
    shots: [],
    launches: [],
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

/** In a free-for-all, each seat is a team. */
export function teamCount(
  { teamSize, teams = 2 }: Mode,
  { maxPlayers }: Pick<TileMap, "maxPlayers">,
): number {
  return teamSize ? clamp(Math.floor(maxPlayers / teamSize), 2, teams) : Math.min(MAX_SEATS, maxPlayers);
}

export function seatCount(mode: Mode, map: Pick<TileMap, "maxPlayers">): number {
  return (mode.teamSize ?? 1) * teamCount(mode, map);
}

export function hasRoomFor(map: Pick<TileMap, "maxPlayers">, mode: Mode): boolean {
  return map.maxPlayers >= seatCount(mode, map);
}

export function removeFrom<T>(list: T[], entry: T): void {
  const index = list.indexOf(entry);
  if (index >= 0) list.splice(index, 1);
}
