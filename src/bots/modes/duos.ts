import { distance, tiles } from "../../sim/units.ts";
import type { SeenPlayer, Sight } from "../sight.ts";
import type { Strategy } from "./strategy.ts";

const LEASH = tiles(2.5);
const CAUTION_ALONE = 0.2;

/** The higher seat keeps near the lower between fights. One who is alone takes more care, since both depend on them. */
export const duos: Strategy = {
  caution: (sight) => (partnerOf(sight) ? 0 : CAUTION_ALONE),
  orders(sight, enemy) {
    const { self } = sight;
    const partner = partnerOf(sight);
    if (enemy || !partner || partner.id > self.id) return undefined;
    return { goal: distance(self, partner) > LEASH ? partner : self };
  },
};

function partnerOf({ self, others }: Sight): SeenPlayer | undefined {
  return others.find(({ team }) => team === self.team);
}
