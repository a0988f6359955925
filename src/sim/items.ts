import { PositionHistory } from "./combat/position-history.ts";
import { isInBush } from "./sight.ts";
import { BODY_RADIUS } from "./terrain/collision.ts";
import { cellAt, nearestOpenTile } from "./terrain/tile-map.ts";
import { distanceSquared, type Point, tiles } from "./units.ts";
import {
  EventKind,
  MAX_SEATS,
  maxHp,
  NOBODY,
  type Player,
  removeFrom,
  type Target,
  type World,
} from "./world.ts";

/** A thing on the field, as every client is sent it. */
export interface ItemFields extends Point {
  /** From `MAX_SEATS` up. */
  readonly id: number;
  /** The id of its `ItemKind`. */
  readonly kind: string;
  /** Whoever walks over it collects it. */
  readonly pickUp: boolean;
  /** With any, it blocks players and takes hits. */
  hp: number;
  /** Units a tick. */
  velocityX: number;
  velocityY: number;
  /** The seat that carries it, or that last did or left it here, or `NOBODY`. */
  owner: number;
  carried: boolean;
  /** A tick that its kind is waiting for, or 0. */
  timerTick: number;
  /** The team whose it is, or `NOBODY`. */
  team: number;
  /** Of the ground that it covers, or 0. */
  radius: number;
}

/** The rules of one kind of item. A mode or an attack declares its own. */
export interface ItemKind {
  readonly id: string;
  readonly hp?: number;
  onPickUp?(player: Player): void;
  onBreak?(world: World, item: Item): void;
  /** Runs on each tick of play, before damage is applied. */
  update?(world: World, item: Item): void;
}

export interface Item extends ItemFields, Target {
  readonly rules: ItemKind;
}

export const PICK_UP_REACH: number = BODY_RADIUS + tiles(0.35);
export const CRATE_HP: number = 60;

export const POWER: ItemKind = {
  id: "power",
  onPickUp(player) {
    const before = maxHp(player);
    player.power++;
    player.hp += maxHp(player) - before;
    player.reserve = player.character.reserve;
  },
};

export const CRATE: ItemKind = {
  id: "crate",
  hp: CRATE_HP,
  onBreak: (world, crate) => void dropItem(world, POWER, crate),
};

export function placeItem(world: World, rules: ItemKind, { x, y }: Point): Item {
  let id = MAX_SEATS;
  while (world.items.some((item) => item.id === id) || world.events.some((event) => event.to === id)) id++;
  const item: Item = {
    id,
    rules,
    kind: rules.id,
    pickUp: rules.onPickUp !== undefined,
    x,
    y,
    hp: rules.hp ?? 0,
    velocityX: 0,
    velocityY: 0,
    owner: NOBODY,
    carried: false,
    timerTick: 0,
    radius: 0,
    team: NOBODY,
    history: new PositionHistory(world.tick, { x, y }),
  };
  world.items.push(item);
  if (item.hp > 0) world.bodies.push(item);
  return item;
}

/** Lands on the nearest free tile that can be reached and is no bush. On a map with none to spare, items pile up. */
export function dropItem(world: World, rules: ItemKind, near: Point): Item {
  const { map, items } = world;
  const isFree = (cell: number): boolean => !items.some((item) => cellAt(map, item) === cell);
  return placeItem(world, rules, nearestOpenTile(map, near, isFree) ?? map.centre);
}

export function removeItem(world: World, item: Target): void {
  removeFrom(world.items, item);
  removeFrom(world.bodies, item);
}

export function breakItem(world: World, target: Target): void {
  const item = world.items.find((each) => each === target);
  removeItem(world, target);
  item?.rules.onBreak?.(world, item);
}

export function updateItems(world: World): void {
  for (let index = world.items.length - 1; index >= 0; index--) {
    const item = world.items[index];
    item.rules.update?.(world, item);
    if (item.hp > 0) item.history.record(world.tick, item);
  }
}

/** Nobody takes an item from inside a bush: its vanishing would give them away. */
export function pickUpItems(world: World): void {
  const isInTheOpen = (player: Player): boolean => !isInBush(world.map, player);
  for (let index = world.items.length - 1; index >= 0; index--) {
    const item = world.items[index];
    const taker = item.pickUp ? nearestInReach(world, item, isInTheOpen) : undefined;
    if (!taker) continue;
    item.rules.onPickUp?.(taker);
    removeItem(world, item);
    world.events.push({ kind: EventKind.pickUp, by: taker.id, to: item.id, damage: 0, step: 0, pellet: 0 });
  }
}

/** The living player who gets to an item first. The tick settles a tie, so that no seat is favoured. */
export function nearestInReach<T extends Point & Pick<Player, "id" | "hp">>(
  { players, tick }: { readonly players: readonly T[]; readonly tick: number },
  item: Point,
  mayTake: (player: T) => boolean,
): T | undefined {
  let taker: T | undefined;
  let least = PICK_UP_REACH * PICK_UP_REACH * MAX_SEATS;
  for (const player of players) {
    const rank = distanceSquared(player, item) * MAX_SEATS + ((player.id + tick) % MAX_SEATS);
    if (rank < least && player.hp > 0 && mayTake(player)) {
      least = rank;
      taker = player;
    }
  }
  return taker;
}
