import { shapeOf } from "../attacks/index.ts";
import { type Item, type ItemKind, placeItem, removeItem } from "../items.ts";
import { BODY_RADIUS } from "../terrain/collision.ts";
import { distanceSquared, seconds } from "../units.ts";
import type { World } from "../world.ts";
import { canHit } from "./flight.ts";
import type { Flight } from "./records.ts";

/** A burning patch is an item, so everyone is sent it for as long as it burns, whenever they joined. */
export const FIRE_KIND: string = "fire";
const BURN_GAP_TICKS = seconds(0.5);

/** Lights a patch wherever an attack that leaves one has just come down. Its `timerTick` is when it goes out. */
export function lightFires(world: World): void {
  for (const { x, y, source } of world.impacts) {
    const fire = shapeOf(source.attack).fire?.(source.attack);
    if (!fire) continue;
    const item = placeItem(world, fireOf(source, world.tick), { x: Math.round(x), y: Math.round(y) });
    item.owner = source.owner.id;
    item.team = source.owner.team;
    item.radius = fire.radius;
    item.timerTick = world.tick + fire.lastsTicks;
  }
}

function fireOf(source: Flight, litTick: number): ItemKind {
  return {
    id: FIRE_KIND,
    update(world, item) {
      // It goes with a thrower who leaves, or whoever took the seat next would be credited.
      const isOwned = world.players.includes(source.owner);
      const age = world.tick - litTick;
      if (isOwned && age > 0 && age % BURN_GAP_TICKS === 0) burn(world, item, source);
      if (!isOwned || world.tick >= item.timerTick) removeItem(world, item);
    },
  };
}

function burn(world: World, fire: Item, source: Flight): void {
  const reach = fire.radius + BODY_RADIUS;
  for (const target of world.bodies) {
    if (canHit(source.owner, target) && distanceSquared(target, fire) < reach * reach)
      world.hits.push({ target, damage: source.attack.damage, source });
  }
}
