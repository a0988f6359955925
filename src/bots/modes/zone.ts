import { pick } from "../../sim/random.ts";
import { isInside } from "../../sim/terrain/places.ts";
import { cellCentre } from "../../sim/terrain/tile-map.ts";
import { distance, seconds, tiles } from "../../sim/units.ts";
import type { Strategy } from "./strategy.ts";

/** In tiles, as `appeal` is. */
const HOLDER_APPEAL = 3;
/** A holder heads for another part of the zone this often, so as not to be a still target. */
const SHIFT_TICKS = seconds(1);
/** Those who are not needed in the zone fight enemies who are this near it. */
const GUARD_DISTANCE = tiles(7);

/** The one nearest the zone's middle holds it, and the others keep enemies off it. */
export const zone: Strategy = {
  appeal: ({ map }, enemy) => (isInside(map.places.zone[0], enemy) ? HOLDER_APPEAL : 0),
  orders({ map, self, others }, enemy, tick) {
    const [place] = map.places.zone;
    const isHeld = others.some(
      (other) =>
        other.team === self.team &&
        isInside(place, other) &&
        distance(other, place.centre) < distance(self, place.centre),
    );
    if (isHeld && enemy && distance(enemy, place.centre) < GUARD_DISTANCE) return undefined;
    return { goal: cellCentre(map, pick(place.cells, self.id, Math.floor(tick / SHIFT_TICKS))) };
  },
};
