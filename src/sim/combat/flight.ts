import { distanceAt, lifeTicks, meet, shapeOf } from "../attacks/index.ts";
import { impactsBetween } from "../attacks/path.ts";
import type { Mover, Span } from "../attacks/shape.ts";
import { BODY_RADIUS } from "../terrain/collision.ts";
import type { Target, World } from "../world.ts";
import type { Flight } from "./records.ts";
import { heldViewTick, targetTickAt } from "./rewind.ts";
import { shotPaths } from "./shot.ts";

/** Starts a flight for each pellet of this tick's shots. */
export function fireShots(world: World): void {
  const startTick = world.tick;
  for (const { owner, shot, viewTick: claimed } of world.shots) {
    const { attack } = shot;
    const viewTick = shapeOf(attack).rewinds ? heldViewTick(claimed, startTick) : startTick;
    owner.foughtTick = startTick;
    owner.shieldEndTick = 0;
    shotPaths(world.map, shot).forEach((path, pellet) =>
      world.launches.push({ owner, shot, attack, path, pellet, startTick, viewTick }),
    );
  }
  for (const flight of world.launches) world.flights.push(flight);
}

/** Moves every flight on by a tick, and notes its hits and its impacts. */
export function advanceFlights(world: World): void {
  const { flights } = world;
  let kept = 0;
  for (const flight of flights) if (advance(world, flight)) flights[kept++] = flight;
  if (kept < flights.length) flights.length = kept;
}

export function canHit(owner: { team: number }, target: Pick<Target, "hp" | "team">): boolean {
  return target.hp > 0 && target.team !== owner.team;
}

/** Gives whether it flies on. */
function advance(world: World, flight: Flight): boolean {
  const age = world.tick - flight.startTick;
  const from = Math.max(0, age - 1);
  // While the rewind eases off, the targets live through two ticks in one, and may turn between them.
  const isEasing = age > 0 && targetTickAt(flight, from) < flight.startTick + from;
  const isStopped = isEasing
    ? fly(world, flight, { from, to: age - 0.5 }) || fly(world, flight, { from: age - 0.5, to: age })
    : fly(world, flight, { from, to: age });
  return !isStopped && age < lifeTicks(flight);
}

/** Gives whether a body stopped it. */
function fly(world: World, flight: Flight, span: Span): boolean {
  const { contacts, distance, isStopped } = meet(flight, span, targetsDuring(world, flight, span), world.map);
  for (const { body, distance } of contacts)
    world.hits.push({ target: body.target, damage: flight.attack.damage, source: flight, distance });
  const flown = span.to === 0 ? -1 : distanceAt(flight, span.from);
  for (const impact of impactsBetween(flight.path, flown, distance))
    world.impacts.push({ ...impact, source: flight });
  return isStopped;
}

function targetsDuring(world: World, flight: Flight, { from, to }: Span): (Mover & { target: Target })[] {
  const [fromTick, toTick] = [targetTickAt(flight, from), targetTickAt(flight, to)];
  const ticks = to - from || 1;
  const movers = [];
  for (const target of world.bodies) {
    if (!canHit(flight.owner, target)) continue;
    const { x, y } = target.history.at(fromTick);
    const after = target.history.at(toTick);
    const [velocityX, velocityY] = [(after.x - x) / ticks, (after.y - y) / ticks];
    movers.push({ x, y, velocityX, velocityY, radius: BODY_RADIUS, target });
  }
  return movers;
}
