import { type Attack, pointAt } from "../sim/attacks/index.ts";
import { endOf } from "../sim/attacks/path.ts";
import type { Course } from "../sim/attacks/shape.ts";
import type { Point } from "../sim/units.ts";
import type { World } from "../sim/world.ts";

export interface SeenFlight extends Course<Attack> {
  readonly ageTicks: number;
}

/** The flights of a team's enemies that are in view, or will end in view. */
export function seenFlights(world: World, team: number, isInView: (point: Point) => boolean): SeenFlight[] {
  const seen: SeenFlight[] = [];
  for (const flight of world.flights) {
    const { owner, attack, path, startTick } = flight;
    const ageTicks = world.tick - startTick;
    if (owner.team !== team && (isInView(pointAt(flight, ageTicks)) || isInView(endOf(path))))
      seen.push({ attack, path, ageTicks });
  }
  return seen;
}
