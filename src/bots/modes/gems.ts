import type { Strategy } from "./strategy.ts";

const CAUTION_FOR_EACH_GEM = 0.04;

/** Gems are collected like any other pick-up. The rich are hunted, and hide while their team holds the lead. */
export const gems: Strategy = {
  appeal: (_sight, enemy) => enemy.loot / 2,
  caution: ({ self }) => self.loot * CAUTION_FOR_EACH_GEM,
  orders: ({ self, scores, holding }) => ({
    hide: holding && self.loot > 0 && scores[self.team] === Math.max(...scores),
  }),
};
