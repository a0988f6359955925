import { pick } from "../../sim/random.ts";
import { seconds, tiles } from "../../sim/units.ts";
import { isReachable } from "../paths.ts";
import type { SeenPlayer, Sight } from "../sight.ts";
import { along } from "../vectors.ts";
import type { Strategy } from "./strategy.ts";

const CAUTION_ALONE = 0.2;
const ESCORT_DISTANCE = tiles(2);
/** An escort moves to another side this often. Standing still, it could wedge its partner against a wall. */
const SHIFT_TICKS = seconds(1.5);
const SIDES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** The higher seat escorts the lower between fights. One who is alone takes more care, since both depend on them. */
export const duos: Strategy = {
  caution: (sight) => (partnerOf(sight) ? 0 : CAUTION_ALONE),
  orders(sight, enemy, tick) {
    const { map, self } = sight;
    const partner = partnerOf(sight);
    if (enemy || !partner || partner.id > self.id) return undefined;
    const side = pick(SIDES, self.id, Math.floor(tick / SHIFT_TICKS));
    const goal = along(partner, side, ESCORT_DISTANCE);
    return isReachable(map, goal) ? { goal } : undefined;
  },
};

function partnerOf({ self, others }: Sight): SeenPlayer | undefined {
  return others.find(({ team }) => team === self.team);
}
