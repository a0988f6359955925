import type { Mode } from "../world.ts";
import { knockout } from "./knockout.ts";

export const duel: Mode = {
  ...knockout,
  id: "duel",
  rank: 5,
  title: "Duel",
  blurb: "One against one. First to two rounds.",
  teamSize: 1,
  mapSide: 15,
};
