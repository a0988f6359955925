import type { Mode } from "./mode.ts";
import { knockout } from "./knockout.ts";

export const duel: Mode = {
  ...knockout,
  id: "duel",
  rank: 8,
  title: "Duel",
  blurb: "One against one. First to two rounds.",
  teamSize: 1,
  mapSide: 15,
};
