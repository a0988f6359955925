import type { Mode } from "./mode.ts";
import * as all from "./all.ts";

/** The first is the default. */
export const MODES: readonly Mode[] = Object.values(all).sort((a, b) => a.rank - b.rank);

/** That any mode lets people choose from. */
export const MOST_TEAMS: number = Math.max(...MODES.map(({ teams = 2 }) => teams));

export function findMode(id: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

export type ModeId = keyof typeof all;
