import type { Attack } from "../attacks/index.ts";
import type { Impact } from "../attacks/path.ts";
import type { Course } from "../attacks/shape.ts";
import type { Player, Target } from "../world.ts";
import type { Timing } from "./rewind.ts";
import type { Shot } from "./shot.ts";

/** The part of the world that attacks make. */
export interface Combat {
  readonly flights: Flight[];
  /** The rest hold one tick's worth. */
  readonly shots: FiredShot[];
  /** The flights of those shots, even the ones that are over already. */
  readonly launches: Flight[];
  readonly hits: Hit[];
  /** Each wall that a flight met, and each end of a path that one reached. */
  readonly impacts: (Impact & { readonly source: Flight })[];
}

export interface FiredShot {
  readonly owner: Player;
  readonly shot: Shot;
  readonly viewTick: number;
}

/** One pellet of a shot, from when it is fired until it is over. One that hits at once lasts for no time. */
export interface Flight extends FiredShot, Course<Attack>, Timing {
  readonly pellet: number;
}

export interface Hit {
  readonly target: Target;
  readonly damage: number;
  /** Unset for the gas. */
  readonly source?: Flight;
  /** How far along its path the source met the target. Unset too for a fire that it left. */
  readonly distance?: number;
}
