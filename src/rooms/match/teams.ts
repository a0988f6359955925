import { playersOn, teamsOf, teamsToJoin } from "../../sim/teams.ts";
import type { World } from "../../sim/world.ts";
import type { Arrival } from "../options.ts";
import type { Occupant } from "./occupant.ts";

/* How people are dealt onto teams. `people` are all of a room's contenders, seated or not. */

export function onTeam(people: readonly Occupant[], team: number): Occupant[] {
  return people.filter(({ player }) => player?.team === team);
}

/** Their party's team, or the one that they asked for if it has room, or else the smallest. Unset in a free-for-all. */
export function teamFor(world: World, people: readonly Occupant[], member: Occupant): number | undefined {
  const { teamSize = 0 } = world.mode;
  const { party, wantedTeam } = member;
  const mate = party && people.find((other) => other.party === party && other.player)?.player;
  if (mate && teamSize) return mate.team;
  // A party has a team to itself, as far as other parties go, and strangers make way for it.
  const isOpen = (team: number): boolean =>
    party ? !onTeam(people, team).some((other) => other.party) : onTeam(people, team).length < teamSize;
  const teams = teamSize ? teamsOf(world.mode, world.map) : [];
  const sizes = teams.map((team) => onTeam(people, team).length);
  // Strangers fill a team before they begin another. A party would rather have an empty one.
  const neediest = party ? [] : teamsToJoin(sizes, teamSize);
  const needs = (team: number): number => Number(neediest.includes(team));
  const bySize = teams.sort(
    (a, b) => needs(b) - needs(a) || sizes[a] - sizes[b] || playersOn(world, a) - playersOn(world, b),
  );
  const open = bySize.filter(isOpen);
  return open.find((team) => team === wantedTeam) ?? open[0] ?? bySize[0];
}

/** The teams with a place that nobody has, waits for, or has been promised. */
export function teamsWithRoom(
  world: World,
  people: readonly Occupant[],
  expected: readonly Arrival[],
): number[] {
  const claims = [
    ...people.map(({ player, wantedTeam }) => player?.team ?? wantedTeam),
    ...expected.filter(isPromisedTeam).map(({ team }) => team),
  ];
  const { teamSize = 0 } = world.mode;
  return teamsOf(world.mode, world.map).filter(
    (team) => claims.filter((claim) => claim === team).length < teamSize,
  );
}

export function isPromisedTeam({ needsTeam, team, spectate }: Arrival): boolean {
  return needsTeam === true && team !== undefined && !spectate;
}

/** If everyone wants the same team, the later half are dealt afresh. A party is not parted. */
export function splitOneSide(people: readonly Occupant[]): void {
  const side = people.filter(({ wantedTeam }) => wantedTeam !== undefined);
  if (side.some(({ wantedTeam }) => wantedTeam !== side[0].wantedTeam)) return;
  const movable = side.filter(({ party }) => !party).reverse();
  for (const member of movable.slice(0, Math.floor(side.length / 2))) member.wantedTeam = undefined;
}
