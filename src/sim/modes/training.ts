import { seconds } from "../units.ts";
import type { Mode } from "./mode.ts";

export const training: Mode = {
  id: "training",
  rank: 9,
  title: "Training",
  blurb: "Try things out. It starts at once and never ends.",
  mapSide: 20,
  dropIn: true,
  practice: true,
  respawnTicks: seconds(2),
};
