import type { Attack } from "../../../src/sim/attacks/index.ts";
import type { Heading, Path } from "../../../src/sim/attacks/path.ts";
import type { Course } from "../../../src/sim/attacks/shape.ts";
import type { Point } from "../../../src/sim/units.ts";
import type { Member, Side } from "../frame.ts";

/** One pellet on its way. (x, y) is the point on the ground beneath it. */
export interface DrawnFlight<A = Attack> extends Course<A>, Heading {
  /** The same for the whole of its flight. */
  readonly key: number;
  readonly by: Member;
  readonly side: Side;
  readonly special: boolean;
  readonly ageTicks: number;
  /** How far along its path it is. */
  readonly distance: number;
}

/** Any attack leaves the player. The path of one that hits at once ends where it was seen to stop. */
export interface ShotEffect<A = Attack> extends Point {
  readonly kind: "shot";
  readonly by: Member;
  readonly side: Side;
  readonly attack: A;
  readonly special: boolean;
  readonly paths: readonly Path[];
}

/** A flight is seen to meet something, or to run out. This is the screen's guess; only a `hit` is the server's word. */
export interface ImpactEffect<A = Attack> extends Point {
  readonly kind: "impact";
  readonly on: "wall" | "body" | "air";
  readonly side: Side;
  readonly attack: A;
}
