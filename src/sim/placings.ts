import type { Mode } from "./modes/mode.ts";
import { NOBODY, type World } from "./world.ts";

/** Call on each tick of play. */
export function noteSurvivors(world: World): void {
  for (const { team, hp } of world.players) if (hp > 0) world.aliveTicks[team] = world.tick;
}

/** Those that have left too. */
export function teamsThatPlayed({ aliveTicks, players }: World): number[] {
  return aliveTicks.flatMap((tick, team) =>
    tick > 0 || players.some((player) => player.team === team) ? team : [],
  );
}

/** From 1, and shared by teams that tie. Where the fallen stay down, it is final as soon as a team is out. */
export function placeOf(world: World, team: number): number {
  const own = merits(world, team);
  const isAhead = (other: number): boolean => {
    const leads = merits(world, other).map((merit, index) => merit - own[index]);
    return (leads.find((lead) => lead !== 0) ?? 0) > 0;
  };
  return 1 + teamsThatPlayed(world).filter(isAhead).length;
}

/** During play: whether a team has nobody left who could return, so that its place is final. */
export function isOut({ mode, phase, players }: World, team: number): boolean {
  return (
    phase === "playing" && isElimination(mode) && !players.some((each) => each.team === team && each.hp > 0)
  );
}

/** How well a team is doing in the present round. */
export function roundStanding(world: World, team: number): number {
  return world.mode.standing?.(world, team) ?? world.scores[team];
}

export function matchStanding(world: World, team: number): number {
  return world.mode.rounds ? world.scores[team] : roundStanding(world, team);
}

/** Of the teams that still have players, the one that measures highest, or `NOBODY` if there is a tie. */
export function bestTeam(world: World, measure: (world: World, team: number) => number): number {
  const teams = [...new Set(world.players.map((player) => player.team))];
  const best = Math.max(...teams.map((team) => measure(world, team)));
  const tied = teams.filter((team) => measure(world, team) === best);
  return tied.length === 1 ? tied[0] : NOBODY;
}

function isElimination({ respawnTicks, rounds }: Mode): boolean {
  return !respawnTicks && !rounds;
}

/** What teams are ranked by, weightiest first. */
function merits(world: World, team: number): number[] {
  const { mode, phase, winner, aliveTicks } = world;
  return [
    Number(phase === "ended" && team === winner),
    isElimination(mode) ? aliveTicks[team] : 0,
    matchStanding(world, team),
  ];
}
