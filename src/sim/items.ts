import { BODY_RADIUS } from "./terrain/collision.ts";
import { isInBush } from "./sight.ts";
import { cellAt, nearestOpenTile } from "./terrain/tile-map.ts";
import { PositionHistory } from "./combat/position-history.ts";
import { distanceSquared, type Point, tiles } from "./units.ts";
import {
  EventKind,
  type Item,
  type ItemKind,
  MAX_SEATS,
  maxHp,
  NOBODY,
  type Player,
  removeFrom,
  type Target,
  type World,
} from "./world.ts";

export const CRATE_HP: number = 60;
const PICK_UP_REACH = BODY_RADIUS + tiles(0.35);

const ON_PICK_UP: Record<ItemKind, ((player: Player) => void) | undefined> = {
  crate: undefined,
  gem: (player) => player.gems++,
  power: (player) => {
    const before = maxHp(player);
    player.power++;
    player.hp += maxHp(player) - before;
    player.reserve = player.character.reserve;
  },
};

/** Lands on the nearest free tile that can be reached and is no bush. On a map with none to spare, items pile up. */
export function dropItem(world: World, kind: ItemKind, near: Point): void {
  const { map, items } = world;
  const isFree = (cell: number): boolean => !items.some((item) => cellAt(map, item) === cell);
  const { x, y } = nearestOpenTile(map, near, isFree) ?? map.centre;
  let id = MAX_SEATS;
  while (items.some((item) => item.id === id) || world.events.some((event) => event.to === id)) id++;
  const item: Item = {
    id,
    kind,
    x,
    y,
    hp: kind === "crate" ? CRATE_HP : 0,
    team: NOBODY,
    history: new PositionHistory(world.tick, { x, y }),
  };
  items.push(item);
  if (item.hp > 0) world.bodies.push(item);
}

export function removeItem(world: World, item: Target): void {
  removeFrom(world.items, item);
  removeFrom(world.bodies, item);
}

export function breakCrate(world: World, crate: Target): void {
  removeItem(world, crate);
  dropItem(world, "power", crate);
}

/** The nearest player takes an item. Nobody takes one from inside a bush: its vanishing would give them away. */
export function pickUpItems(world: World): void {
  for (let index = world.items.length - 1; index >= 0; index--) {
    const item = world.items[index];
    const onPickUp = ON_PICK_UP[item.kind];
    if (!onPickUp) continue;
    let taker: Player | undefined;
    let least = PICK_UP_REACH * PICK_UP_REACH;
    for (const player of world.players) {
      const squared = distanceSquared(player, item);
      if (squared < least && player.hp > 0 && !isInBush(world.map, player)) {
        least = squared;
        taker = player;
      }
    }
    if (!taker) continue;
    onPickUp(taker);
    removeItem(world, item);
    world.events.push({ kind: EventKind.pickUp, by: taker.id, to: item.id, damage: 0, step: 0, pellet: 0 });
  }
}
