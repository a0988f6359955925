import type { ModeId } from "../../sim/modes/index.ts";
import type { Mode } from "../../sim/modes/mode.ts";
import { distance, tiles } from "../../sim/units.ts";
import type { Sight } from "../sight.ts";
import * as all from "./all.ts";
import type { Orders, Strategy } from "./strategy.ts";

const AT_OBJECTIVE = tiles(0.5);
const STRATEGIES: Partial<Record<ModeId, Strategy>> = all;

export function strategyOf(mode: Mode): Strategy {
  return STRATEGIES[mode.id as ModeId] ?? {};
}

/** The orders in a mode that gives none of its own. */
export function goToObjective(sight: Sight): Orders | undefined {
  const goal = sight.mode.objectives?.(sight, sight.self)[0];
  return goal && distance(sight.self, goal) > AT_OBJECTIVE ? { goal } : undefined;
}
