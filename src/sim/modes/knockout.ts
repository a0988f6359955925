import { lastTeamStanding, teamHealth } from "../match.ts";
import { seconds } from "../units.ts";
import type { Mode } from "./mode.ts";

export const knockout: Mode = {
  id: "knockout",
  rank: 6,
  title: "Knockout",
  blurb: "Three against three, one life a round. First to two rounds.",
  teamSize: 3,
  mapSide: 24,
  limitTicks: seconds(90),
  rounds: { toWin: 2, most: 5 },
  gas: { startTicks: seconds(20), endTicks: seconds(70) },
  scoreLabel: "Rounds",
  verdict: lastTeamStanding,
  standing: teamHealth,
};
