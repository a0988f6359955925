import { BUSH_SIGHT, isInBush } from "../sim/sight.ts";
import { distance, type Point, seconds, tiles } from "../sim/units.ts";
import type { Dice } from "./dice.ts";
import { goToObjective, strategyOf } from "./modes/index.ts";
import type { Orders } from "./modes/strategy.ts";
import { airToSpare, findCover, findHidingPlace, isWorthGoing, placesNear } from "./places.ts";
import { hasLineOfFire, reach } from "./ranges.ts";
import { isOnScreen, type SeenItem, type SeenPlayer, type Sight } from "./sight.ts";
import type { Talent } from "./skills.ts";
import { along, cheapest } from "./vectors.ts";

export interface Plan {
  /** What to shoot at. */
  readonly target: SeenPlayer | SeenItem | undefined;
  /** Where to go. Unset, it fights the target from the range that suits its attack. */
  readonly goal: Point | undefined;
  readonly hiding: boolean;
  readonly trigger?: Orders["trigger"];
}

export function isEnemy(target: SeenPlayer | SeenItem): target is SeenPlayer {
  return "character" in target;
}

/** Once it runs from the gas or for cover, it keeps on until well clear, or it would dither at the edge. */
const CLEAR_OF_GAS = tiles(1.5);
const HEALED_SHARE = 0.7;
/** With an enemy this near, crates can wait. */
const BUSY_DISTANCE = tiles(6);
/** An item this near is worth taking under fire. */
const GRAB_DISTANCE = tiles(2.5);
const ARRIVED_DISTANCE = tiles(1);
/** A search starts this wide, and widens with the time since anyone was seen. */
const SEARCH_REACH = tiles(3);
const SEARCH_GROWTH = tiles(0.4) / seconds(1);
const FORGET_TICKS = seconds(10);
const BLIND_FIRE_TICKS = seconds(1.2);
const PLACES_REMEMBERED = 12;
/** Someone who vanishes is taken to walk on for this long. */
const GUESS_TICKS = seconds(0.5);

/** Decides what one life is spent on. The first need that applies wins: air, cover, items, the mode's orders, a fight, the hunt. */
export class Tactics {
  readonly #talent: Talent;
  readonly #dice: Dice;
  /** The enemy that it is after, as last seen. */
  #quarry: SeenPlayer | undefined;
  #seenTick = 0;
  #searching: Point | undefined;
  #searched: Point[] = [];
  #cover: Point | undefined;
  #isHurt = false;
  #isChoking = false;

  constructor(talent: Talent, dice: Dice) {
    this.#talent = talent;
    this.#dice = dice;
  }

  plan(sight: Sight, tick: number): Plan {
    const enemy = this.#track(sight, tick);
    const enemyDistance = enemy ? distance(sight.self, enemy) : Infinity;

    this.#isChoking = airToSpare(sight, sight.self) < (this.#isChoking ? CLEAR_OF_GAS : 0);
    if (this.#isChoking) return { target: enemy, goal: sight.map.centre, hiding: false };

    const strategy = strategyOf(sight.mode);
    const orders = (strategy.orders ? strategy.orders(sight, enemy, tick) : goToObjective(sight)) ?? {};
    const { goal, trigger } = orders;
    if (orders.urgent) return { target: enemy, goal, hiding: false, trigger };

    if (this.#needsCover(sight, enemy) || orders.hide) {
      this.#cover = findCover(sight, this.#quarry ?? sight.map.centre, this.#cover, this.#dice);
      return { target: enemy, goal: this.#cover, hiding: true, trigger };
    }
    this.#cover = undefined;

    const item = chooseItem(sight, enemyDistance);
    if (item && item.hp > 0) return { target: item, goal: undefined, hiding: false, trigger };
    const next = item ?? goal ?? (enemy ? undefined : this.#hunt(sight, tick));
    return { target: enemy, goal: next, hiding: false, trigger };
  }

  /** For a moment after an enemy vanishes into a bush, it fights on against the place where they went in. */
  #track(sight: Sight, tick: number): SeenPlayer | undefined {
    const enemy = this.#chooseEnemy(sight);
    if (enemy) {
      this.#quarry = enemy;
      this.#seenTick = tick;
      this.#searching = whereNext(sight, enemy);
      this.#searched = [];
      return enemy;
    }
    const place = this.#searching;
    if (!this.#quarry || !place || tick - this.#seenTick > BLIND_FIRE_TICKS) return undefined;
    const couldHide = isInBush(sight.map, place) && distance(sight.self, place) > BUSH_SIGHT;
    return couldHide ? { ...this.#quarry, x: place.x, y: place.y, velocityX: 0, velocityY: 0 } : undefined;
  }

  /** The nearest, give or take: it favours the weak, those in the open, the one it already has, and whom the mode says. */
  #chooseEnemy(sight: Sight): SeenPlayer | undefined {
    const { map, self, others, mode } = sight;
    return cheapest(others, (other) => {
      if (other.team === self.team) return Infinity;
      const gap = distance(self, other);
      const { attack } = self.character;
      const isOpen = gap < reach(attack) && !other.shielded && hasLineOfFire(map, attack, self, other);
      const appeal =
        (isOpen ? 4 : 0) +
        (other.id === this.#quarry?.id ? 2 : 0) +
        (strategyOf(mode).appeal?.(sight, other) ?? 0);
      return gap + tiles((2 * other.hp) / other.maxHp - appeal);
    });
  }

  #needsCover(sight: Sight, enemy: SeenPlayer | undefined): boolean {
    const { self, mode, reloading } = sight;
    const caution = Math.min(HEALED_SHARE, this.#talent.caution + (strategyOf(mode).caution?.(sight) ?? 0));
    this.#isHurt = self.hp < self.maxHp * (this.#isHurt ? HEALED_SHARE : caution);
    if (!enemy) return this.#isHurt;
    // Running from someone weaker throws a win away, and running from someone faster only loses slowly.
    const canEscape =
      enemy.character.speed <= self.character.speed ||
      distance(self, enemy) > 2 * reach(enemy.character.attack);
    return reloading || (this.#isHurt && enemy.hp > self.hp && canEscape);
  }

  /** To where the enemy was last seen, then through the bushes round there, then round the map's centre. */
  #hunt(sight: Sight, tick: number): Point {
    const { map, self } = sight;
    const place = (this.#searching ??= map.centre);
    if (distance(self, place) > ARRIVED_DISTANCE && isWorthGoing(sight, place)) return place;
    const lostTicks = tick - this.#seenTick;
    const centre = this.#quarry && lostTicks < FORGET_TICKS ? this.#quarry : map.centre;
    const widest = Math.min(sight.safeRadius, tiles(Math.max(map.width, map.height) / 2));
    const searchReach = Math.min(widest, SEARCH_REACH + lostTicks * SEARCH_GROWTH);
    const places = placesNear(sight, centre, searchReach, this.#dice);
    this.#searched = [...this.#searched.slice(1 - PLACES_REMEMBERED), self];
    return (this.#searching = findHidingPlace(sight, places, this.#searched));
  }
}

function whereNext(sight: Sight, enemy: SeenPlayer): Point {
  const ahead = along(enemy, { x: enemy.velocityX, y: enemy.velocityY }, GUESS_TICKS);
  return isWorthGoing(sight, ahead) ? ahead : enemy;
}

/** The nearest item that is worth the walk, and that no friend is nearer to. */
function chooseItem(sight: Sight, enemyDistance: number): SeenItem | undefined {
  const { self, others } = sight;
  return cheapest(sight.items, (item) => {
    const isCrate = item.hp > 0;
    if (!(isCrate || item.pickUp) || !isOnScreen(self, item)) return Infinity;
    const gap = distance(self, item);
    const isWorthIt = isCrate
      ? enemyDistance > BUSY_DISTANCE && gap < enemyDistance
      : gap < Math.max(GRAB_DISTANCE, enemyDistance);
    if (!isWorthIt || !isWorthGoing(sight, item)) return Infinity;
    if (others.some((other) => other.team === self.team && distance(other, item) < gap)) return Infinity;
    return isCrate ? gap + BUSY_DISTANCE : gap;
  });
}
