import { hasClearShot } from "../sim/collision.ts";
import { BUSH_SIGHT, isInBush } from "../sim/sight.ts";
import { cellAt, cellCentre } from "../sim/tile-map.ts";
import { type Point, tiles } from "../sim/units.ts";
import type { Dice } from "./dice.ts";
import { isReachable } from "./paths.ts";
import type { Sight } from "./sight.ts";
import { cheapest, distance } from "./vectors.ts";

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

/** The centres of some tiles that are worth going to. */
export function placesNear(sight: Sight, centre: Point, reach: number, dice: Dice): Point[] {
  const places: Point[] = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const point = { x: centre.x + dice.between(-reach, reach), y: centre.y + dice.between(-reach, reach) };
    if (isWorthGoing(sight, point)) places.push(cellCentre(sight.map, cellAt(sight.map, point)));
  }
  return places;
}

/** Near, away from the threat, and behind a wall or in a bush. It keeps to `chosen` unless another is clearly better. */
export function findCover(sight: Sight, threat: Point, chosen: Point | undefined, dice: Dice): Point {
  const { map, self } = sight;
  const places = placesNear(sight, self, COVER_REACH, dice);
  if (chosen && isWorthGoing(sight, chosen)) places.push(chosen);
  const cost = (place: Point): number => {
    const gap = distance(place, threat);
    const wall = hasClearShot(map, place, threat) ? 0 : WALL_WORTH;
    const bush = gap > BUSH_SIGHT && isInBush(map, place) ? BUSH_WORTH : 0;
    const settled = place === chosen ? SETTLED_WORTH : 0;
    return distance(self, place) - Math.min(gap, 2 * COVER_REACH) - wall - bush - settled;
  };
  return cheapest(places, cost) ?? map.centre;
}

/** Somewhere to look for an enemy: a bush too far off to see into, if there is one. */
export function findHidingPlace(sight: Sight, centre: Point, reach: number, dice: Dice): Point {
  const places = placesNear(sight, centre, reach, dice).filter(
    (place) => distance(place, sight.self) > BUSH_SIGHT,
  );
  return places.find((place) => isInBush(sight.map, place)) ?? places.at(0) ?? sight.map.centre;
}
