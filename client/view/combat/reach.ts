import type { Path } from "../../../src/sim/attacks/path.ts";
import { lerp, type Point } from "../../../src/sim/units.ts";
import { MUZZLE_HEIGHT } from "../camera.ts";

/** Where an attack would go, by the sim's own rules and in its units. These are the pictures that the aim guide can draw. */
export type Reach =
  | { kind: "lines"; paths: readonly Path[]; halfWidth: number }
  | { kind: "fan"; paths: readonly Path[] }
  | { kind: "circle"; centre: Point; radius: number }
  | { kind: "steps"; points: readonly Point[] };

/** Enough paths for a fan to show the shadow of a wall. */
export const FAN_RAYS: number = 21;
const ARC_TILES = 2.6;

/** The height of something thrown, 0…1 through its flight. */
export function arcHeight(flown: number): number {
  return lerp(MUZZLE_HEIGHT, 0.15, flown) + 4 * ARC_TILES * flown * (1 - flown);
}
