import type { Point } from "../../src/sim/units.ts";
import type { Frame } from "./frame.ts";

/** Where the mode wants the local player to head, best first. Someone who is watching has nowhere. */
export function objectivesOf({ map, items, match, self }: Frame): Point[] {
  if (!self || match.phase !== "playing") return [];
  const { seat: id, team } = self.player.member;
  return match.mode.objectives?.({ map, items, modeState: match.modeState }, { id, team }) ?? [];
}
