import type { Attack, Meeting } from "../../../src/sim/attacks/index.ts";
import { impactsBetween, pointOnPath } from "../../../src/sim/attacks/path.ts";
import type { Course } from "../../../src/sim/attacks/shape.ts";
import type { Point } from "../../../src/sim/units.ts";
import type { Side } from "../frame.ts";
import type { ImpactEffect } from "./drawn-flight.ts";

/** What to show for a meeting that began `flown` along the path. */
export function impactsOf(
  { attack, path }: Course<Attack>,
  side: Side,
  flown: number,
  { contacts, distance }: Meeting<unknown>,
): ImpactEffect[] {
  const impact = ({ x, y }: Point, on: ImpactEffect["on"]): ImpactEffect => ({
    kind: "impact",
    x,
    y,
    on,
    side,
    attack,
  });
  return [
    ...contacts.map((contact) => impact(pointOnPath(path, contact.distance), "body")),
    ...impactsBetween(path, flown, distance).map((end) => impact(end, end.wall ? "wall" : "air")),
  ];
}
