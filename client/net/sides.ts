import type { Mode } from "../../src/sim/modes/mode.ts";
import { hasTwoSides } from "../../src/sim/teams.ts";
import { NOBODY } from "../../src/sim/world.ts";

/** Someone who is watching has no `ownTeam`. Of two sides they see the first as friends, and of more, none. */
export function sideOfTeam(mode: Mode, ownTeam: number | undefined, team: number): "friend" | "enemy" {
  const friends = (ownTeam ?? NOBODY) === NOBODY && hasTwoSides(mode) ? 0 : ownTeam;
  return mode.teamSize && team === friends ? "friend" : "enemy";
}
