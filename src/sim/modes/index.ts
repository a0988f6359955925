import type { Mode } from "./mode.ts";
import * as all from "./all.ts";

/** The first is the default. */
export const MODES: readonly Mode[] = Object.values(all).sort((a, b) => a.rank - b.rank);

export function findMode(id: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}

export type ModeId = keyof typeof all;
