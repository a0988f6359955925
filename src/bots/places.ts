import { BODY_RADIUS, hasClearShot } from "../sim/terrain/collision.ts";
import { BUSH_SIGHT, isInBush, SCREEN_REACH } from "../sim/sight.ts";
import { cellAt, cellCentre } from "../sim/terrain/tile-map.ts";
import { distance, type Point, tiles } from "../sim/units.ts";
import type { Dice } from "./dice.ts";
import { isUnderFire } from "./dodging.ts";
import { isReachable } from "./paths.ts";
import type { Sight } from "./sight.ts";
import { cheapest } from "./vectors.ts";

/** A bot weighs a handful of places and never the whole map, so a big map costs no more than a small one. */
const SAMPLES = 12;
const GAS_MARGIN = tiles(1.5);
const COVER_REACH = tiles(5);
/** What cover is worth, as distance from the threat. */
const WALL_WORTH = tiles(4);
const BUSH_WORTH = tiles(3);
const SETTLED_WORTH = tiles(1.5);

/** How much nearer the gas may come before it is time to leave this point. Negative when it is. */
export function airToSpare({ map, safeRadius }: Sight, point: Point): number {
  return safeRadius - GAS_MARGIN - distance(point, map.centre);
}

export function isWorthGoing(sight: Sight, point: Point): boolean {
  return isReachable(sight.map, point) && airToSpare(sight, point) > 0;
}

/** The centres of some tiles that can be walked to. */
export function placesNear(sight: Sight, centre: Point, reach: number, dice: Dice): Point[] {
  const near = (units: number, side: number): number =>
    dice.between(Math.max(0, units - reach), Math.min(tiles(side), units + reach));
  const places: Point[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const point = { x: near(centre.x, sight.map.width), y: near(centre.y, sight.map.height) };
    if (isReachable(sight.map, point)) places.push(cellCentre(sight.map, cellAt(sight.map, point)));
  }
  return places;
}

/** Near, away from the threat, and behind a wall or in a bush. It keeps to `chosen` unless another is clearly better. */
export function findCover(sight: Sight, threat: Point, chosen: Point | undefined, dice: Dice): Point {
  const { map, self, others } = sight;
  const places = placesNear(sight, self, COVER_REACH, dice);
  if (chosen) places.push(chosen);
  const cost = (place: Point): number => {
    const isTaken = others.some((other) => distance(other, place) < 2 * BODY_RADIUS);
    if (isTaken || isUnderFire(sight, place) || !isWorthGoing(sight, place)) return Infinity;
    const gap = distance(place, threat);
    const wall = hasClearShot(map, place, threat) ? 0 : WALL_WORTH;
    const bush = gap > BUSH_SIGHT && isInBush(map, place) ? BUSH_WORTH : 0;
    const settled = place === chosen ? SETTLED_WORTH : 0;
    return distance(self, place) - Math.min(gap, 2 * COVER_REACH) - wall - bush - settled;
  };
  return cheapest(places, cost) ?? map.centre;
}

/** Somewhere to look for an enemy: near, out of sight of the places already searched, and best of all a bush. */
export function findHidingPlace(sight: Sight, places: readonly Point[], searched: readonly Point[]): Point {
  const cost = (place: Point): number => {
    if (!isWorthGoing(sight, place)) return Infinity;
    const isStale = searched.some((old) => distance(old, place) <= BUSH_SIGHT);
    const promise = isStale ? 0 : isInBush(sight.map, place) ? 2 : 1;
    return distance(sight.self, place) - promise * SCREEN_REACH;
  };
  return cheapest(places, cost) ?? sight.map.centre;
}
