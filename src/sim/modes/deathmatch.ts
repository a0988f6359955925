import { seconds } from "../units.ts";
import type { Mode } from "./mode.ts";

export const deathmatch: Mode = {
  id: "deathmatch",
  rank: 2,
  title: "Deathmatch",
  blurb: "Most kills in two and a half minutes. Join at any time.",
  mapSide: 22,
  dropIn: true,
  respawnTicks: seconds(3),
  limitTicks: seconds(150),
  scoreLabel: "Kills",
  onKill(world, _victim, killer) {
    if (killer) world.scores[killer.team]++;
  },
};
