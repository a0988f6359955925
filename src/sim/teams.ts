import type { Mode } from "./modes/mode.ts";
import type { TileMap } from "./terrain/tile-map.ts";
import { teamCount, type World } from "./world.ts";

export function teamsOf(mode: Mode, map: Pick<TileMap, "maxPlayers">): number[] {
  return Array.from({ length: teamCount(mode, map) }, (_, team) => team);
}

export function teamLetter(team: number): string {
  return String.fromCharCode("A".charCodeAt(0) + team);
}

/** In English, for the monitor. */
export function teamName(team: number): string {
  return `Team ${teamLetter(team)}`;
}

export function playersOn(world: World, team: number): number {
  return world.players.filter((player) => player.team === team).length;
}

/** Two teams that face each other, each from its own end of the map. */
export function hasTwoSides({ teamSize, teams = 2 }: Mode): boolean {
  return teamSize !== undefined && teams === 2;
}

/**
 * The teams that suit a newcomer best, given how many each has. The first two newcomers are opponents.
 * After that the smallest team that has been begun is filled before another is begun.
 */
export function teamsToJoin(sizes: readonly number[], teamSize: number): number[] {
  const begun = sizes.filter((size) => size > 0);
  const least = Math.min(...begun);
  const wanted = begun.length >= 2 && least < teamSize ? least : Math.min(...sizes);
  return sizes.flatMap((size, team) => (size === wanted ? team : []));
}
