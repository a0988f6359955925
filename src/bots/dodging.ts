import { lifeTicks, shapeOf } from "../sim/attacks/index.ts";
import type { Mover, Touch } from "../sim/attacks/shape.ts";
import { FIRE_KIND } from "../sim/combat/fire.ts";
import { BODY_RADIUS } from "../sim/terrain/collision.ts";
import type { Grid } from "../sim/terrain/tile-map.ts";
import { distance, type Point, seconds, tiles } from "../sim/units.ts";
import type { SeenFlight } from "./seen-flights.ts";
import type { Sight } from "./sight.ts";
import { along } from "./vectors.ts";

const MARGIN = tiles(0.1);
/** How far ahead it looks to see whether it is walking into a fire, or out of one. */
const FIRE_TICKS = seconds(0.4);
/** What it expects a moment in a fire to cost. */
const FIRE_DAMAGE = 12;

/**
 * The damage to expect from walking this way, from the shots that have been in the air for `noticeTicks`.
 * Anyone notices a fire on the ground.
 */
export function dangerOf(sight: Sight, heading: Point, noticeTicks: number): number {
  const { map, self, flights } = sight;
  const { speed } = self.character;
  const [velocityX, velocityY] = [heading.x * speed, heading.y * speed];
  const body = { x: self.x, y: self.y, velocityX, velocityY, radius: BODY_RADIUS + MARGIN };
  let danger = 0;
  for (const flight of flights) {
    const { attack, ageTicks } = flight;
    if (ageTicks < noticeTicks) continue;
    const touch = touchAhead(flight, body, map);
    // Deeper is worse, which shows the way out even when there is no time to get clear.
    if (touch) danger += attack.damage * (1 + (touch.depth ?? 0));
  }
  const depth = depthInFire(sight, along(self, heading, speed * FIRE_TICKS), body.radius);
  return depth > 0 ? danger + FIRE_DAMAGE * (1 + depth) : danger;
}

/** Whether a fire, or a shot that is on its way, would hit someone who stood at or near a place. */
export function isUnderFire(sight: Sight, { x, y }: Point): boolean {
  const body = { x, y, velocityX: 0, velocityY: 0, radius: 2 * BODY_RADIUS };
  return (
    depthInFire(sight, body, body.radius) > 0 ||
    sight.flights.some((flight) => touchAhead(flight, body, sight.map))
  );
}

/** 0…1, from clear of every enemy's fire to the middle of one. */
function depthInFire({ self, items }: Sight, place: Point, radius: number): number {
  let depth = 0;
  for (const item of items) {
    if (item.kind === FIRE_KIND && item.team !== self.team)
      depth = Math.max(depth, 1 - distance(place, item) / (item.radius + radius));
  }
  return depth;
}

function touchAhead(flight: SeenFlight, body: Mover, grid: Grid): Touch | undefined {
  return shapeOf(flight.attack).touch(flight, { from: flight.ageTicks, to: lifeTicks(flight) }, body, grid);
}
