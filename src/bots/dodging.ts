import { distanceAt, lifeTicks, shapeOf } from "../sim/attacks/index.ts";
import type { Mover, Touch } from "../sim/attacks/shape.ts";
import { BODY_RADIUS } from "../sim/terrain/collision.ts";
import type { Grid } from "../sim/terrain/tile-map.ts";
import { type Point, tiles } from "../sim/units.ts";
import type { SeenFlight } from "./seen-flights.ts";
import type { Sight } from "./sight.ts";

const MARGIN = tiles(0.1);

/**
 * The damage to expect from walking this way, from the shots that have been in the air for `noticeTicks`.
 * Anyone notices one that has come to rest.
 */
export function dangerOf({ map, self, flights }: Sight, heading: Point, noticeTicks: number): number {
  const { speed } = self.character;
  const [velocityX, velocityY] = [heading.x * speed, heading.y * speed];
  const body = { x: self.x, y: self.y, velocityX, velocityY, radius: BODY_RADIUS + MARGIN };
  let danger = 0;
  for (const flight of flights) {
    const { attack, ageTicks } = flight;
    if (ageTicks < noticeTicks && distanceAt(flight, ageTicks) < flight.path.length) continue;
    const touch = touchAhead(flight, body, map);
    // Deeper is worse, which shows the way out even when there is no time to get clear.
    if (touch) danger += attack.damage * (1 + (touch.depth ?? 0));
  }
  return danger;
}

/** Whether a shot that is on its way would hit someone who stood at or near a place. */
export function isUnderFire({ map, flights }: Sight, { x, y }: Point): boolean {
  const body = { x, y, velocityX: 0, velocityY: 0, radius: 2 * BODY_RADIUS };
  return flights.some((flight) => touchAhead(flight, body, map));
}

function touchAhead(flight: SeenFlight, body: Mover, grid: Grid): Touch | undefined {
  return shapeOf(flight.attack).touch(flight, { from: flight.ageTicks, to: lifeTicks(flight) }, body, grid);
}
