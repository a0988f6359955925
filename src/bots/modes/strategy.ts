import type { Point } from "../../sim/units.ts";
import type { SeenPlayer, Sight } from "../sight.ts";

/** How bots play one mode. Whatever it leaves out, they do as in any other. */
export interface Strategy {
  /** How much nearer an enemy counts as, in tiles, when a bot chooses whom to fight. */
  appeal?(sight: Sight, enemy: SeenPlayer): number;
  /** Added to the share of its health below which a bot looks for cover. */
  caution?(sight: Sight): number;
  /** Asked about eight times a second, with the ticks of this life. Unset, bots keep near the mode's first objective. */
  orders?(sight: Sight, enemy: SeenPlayer | undefined, tick: number): Orders | undefined;
}

export interface Orders {
  /** Where to go, shooting on the way. */
  readonly goal?: Point;
  /** It goes even when it is hurt or reloading. */
  readonly urgent?: boolean;
  /** It keeps out of the fight. */
  readonly hide?: boolean;
  /** The mode has the attack and the special: `"hold"` leaves them alone, and a `Press` uses one. */
  readonly trigger?: Press | "hold";
}

export interface Press {
  readonly at: Point;
  readonly special: boolean;
}
