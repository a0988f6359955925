import { distance, type Point, seconds, tiles } from "../sim/units.ts";
import type { Dice } from "./dice.ts";
import { dangerOf } from "./dodging.ts";
import { canWalk, Route } from "./paths.ts";
import { airToSpare, placesNear } from "./places.ts";
import { bestRange, hasLineOfFire, reach } from "./ranges.ts";
import type { Sight } from "./sight.ts";
import type { Talent } from "./skills.ts";
import { isEnemy, type Plan } from "./tactics.ts";
import { agreement, along, cheapest, direction, STILL, veer } from "./vectors.ts";

const ARRIVED_DISTANCE = tiles(0.3);
/** How far ahead a sidestep or a dodge must be clear. */
const STRIDE = tiles(1);
/** Only players this near count as obstacles. The rest will have moved on. */
const CROWD_DISTANCE = tiles(2);
/** It has stalled if it tries to walk for this long and gets no further than this. */
const STALL_TICKS = seconds(0.7);
const STALL_DISTANCE = tiles(0.4);
const DETOUR_REACH = tiles(5);
const DETOUR_TICKS = seconds(2.5);
/** The share of spells in which it lets an enemy come round a wall. Two who both chase would circle it for ever. */
const PATIENCE = 0.3;
const AMBUSH_DISTANCE = tiles(5);
/** A smaller turn than about 10° is not worth making, or sending. */
const SAME_HEADING = 0.985;
/** Against damage, what it costs to turn right away from the plan, and from the present heading. */
const TURN_COST = 2;
/** The eight ways to dodge, as (forward, sideways). */
const TURNS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** Turns a plan into a direction to walk in. */
export class Footwork {
  readonly #talent: Talent;
  readonly #dice: Dice;
  readonly #route = new Route();
  #heading: Point = STILL;
  /** For a spell of about a second it sidesteps one way (−1, 1) or stands (0), and is alert or patient or not. */
  #spellEndTick = 0;
  #side = 0;
  #isAlert = false;
  #isPatient = false;
  /** Where and when it last made headway. */
  #mark: Point = STILL;
  #markTick = 0;
  #detour: Point | undefined;
  #detourEndTick = 0;

  constructor(talent: Talent, dice: Dice) {
    this.#talent = talent;
    this.#dice = dice;
  }

  step(sight: Sight, plan: Plan, tick: number): Point {
    if (tick >= this.#spellEndTick) this.#beginSpell(tick);
    this.#watchForStall(sight, tick);
    const goal = this.#detour ?? plan.goal;
    const wish = goal ? this.#walkTo(sight, goal) : this.#fight(sight, plan);
    const heading = this.#dodge(sight, wish);
    if (agreement(heading, this.#heading) < SAME_HEADING) this.#heading = heading;
    return this.#heading;
  }

  #beginSpell(tick: number): void {
    const dice = this.#dice;
    this.#spellEndTick = tick + dice.between(seconds(0.4), seconds(1.3));
    this.#side = dice.chance(this.#talent.strafing) ? Math.sign(dice.error(1)) : 0;
    this.#isAlert = dice.chance(this.#talent.dodging);
    this.#isPatient = dice.chance(PATIENCE);
  }

  /** Of two who block each other the higher seat backs off. The lower waits twice as long, in case the other will not. */
  #watchForStall(sight: Sight, tick: number): void {
    const { self, others } = sight;
    if (tick >= this.#detourEndTick || this.#heading === STILL) this.#detour = undefined;
    if (this.#heading !== STILL && distance(self, this.#mark) < STALL_DISTANCE) {
      const blocker = cheapest(others, (other) => distance(self, other)) ?? self;
      if (tick - this.#markTick < STALL_TICKS * (self.id < blocker.id ? 2 : 1)) return;
      const places = placesNear(sight, self, DETOUR_REACH, this.#dice);
      this.#detour = cheapest(places, (place) => distance(self, place) - distance(blocker, place));
      this.#detourEndTick = tick + DETOUR_TICKS;
    }
    this.#mark = self;
    this.#markTick = tick;
  }

  #walkTo({ map, self, others, items }: Sight, goal: Point): Point {
    if (distance(self, goal) < ARRIVED_DISTANCE) return STILL;
    const crowd = others.filter((other) => distance(self, other) < CROWD_DISTANCE);
    const crates = items.filter((item) => item.hp > 0);
    const bodies = [...crowd, ...crates].filter((body) => body !== goal);
    return this.#route.heading(map, self, goal, bodies);
  }

  /** Closes in or backs off to its best range, and sidesteps all the while. */
  #fight(sight: Sight, { target }: Plan): Point {
    const { map, self, ammo } = sight;
    if (!target) return STILL;
    const { attack } = self.character;
    const gap = distance(self, target);
    const isOpen = hasLineOfFire(map, attack, self, target);
    if (!isEnemy(target)) return isOpen && gap < bestRange(attack) ? STILL : this.#walkTo(sight, target);

    // With nothing to fire it gives ground, unless the enemy would only shoot it from further off.
    const theirReach = reach(target.character.attack);
    const range = bestRange(attack) * (ammo === 0 && theirReach <= reach(attack) ? 1.3 : 1);
    if (!isOpen || gap > 1.2 * range) {
      const isComing = gap < AMBUSH_DISTANCE && (target.velocityX !== 0 || target.velocityY !== 0);
      if (this.#isPatient && isComing && !canWalk(map, self, target)) return STILL;
      const onward = this.#walkTo(sight, target);
      const weave = veer(onward, 1, this.#side / 2);
      return isOpen && gap < theirReach && this.#hasRoom(sight, weave) ? weave : onward;
    }
    const toward = direction(self, target);
    const forward = gap < 0.8 * range ? -1.5 : 0;
    if (forward === 0 && this.#side === 0) return STILL;
    for (const side of [this.#side, -this.#side || 1]) {
      const heading = veer(toward, forward, side);
      if (this.#hasRoom(sight, heading) && hasLineOfFire(map, attack, along(self, heading, STRIDE), target)) {
        this.#side = side;
        return heading;
      }
    }
    return STILL;
  }

  #dodge(sight: Sight, wish: Point): Point {
    const noticeTicks = this.#isAlert ? this.#talent.reactionTicks : Infinity;
    if (dangerOf(sight, wish, noticeTicks) === 0) return wish;
    const base = wish === STILL ? { x: 1, y: 0 } : wish;
    const ways = TURNS.map(({ x, y }) => veer(base, x, y)).filter((way) => this.#hasRoom(sight, way));
    const cost = (way: Point): number =>
      dangerOf(sight, way, noticeTicks) - TURN_COST * (agreement(way, wish) + agreement(way, this.#heading));
    return cheapest([wish, STILL, ...ways], cost) ?? wish;
  }

  #hasRoom(sight: Sight, heading: Point): boolean {
    const { map, self, others } = sight;
    const end = along(self, heading, STRIDE);
    return airToSpare(sight, end) > 0 && canWalk(map, self, end, others);
  }
}
