import { distance, tiles } from "../../sim/units.ts";
import type { SeenPlayer, Sight } from "../sight.ts";
import type { Strategy } from "./strategy.ts";

const LEASH = tiles(5);
const CAUTION_ALONE = 0.2;

/** The higher seat keeps near the lower between fights. One who is alone takes more care, since both depend on them. */
export const duos: Strategy = {
  caution: (sight) => (partnerOf(sight) ? 0 : CAUTION_ALONE),
  orders(sight, enemy) {
    const { self } = sight;
    const partner = partnerOf(sight);
    const follows = !enemy && partner && partner.id < self.id && distance(self, partner) > LEASH;
    return follows ? { goal: partner } : undefined;
  },
};

function partnerOf({ self, others }: Sight): SeenPlayer | undefined {
  return others.find(({ team }) => team === self.team);
}
