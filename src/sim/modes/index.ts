import type { Mode } from "../world.ts";
import { deathmatch } from "./deathmatch.ts";
import { duel } from "./duel.ts";
import { gems } from "./gems.ts";
import { knockout } from "./knockout.ts";
import { showdown } from "./showdown.ts";
import { training } from "./training.ts";

/** The first is the default. */
export const MODES: readonly Mode[] = [showdown, deathmatch, gems, knockout, duel, training];

export function findMode(id: string | undefined): Mode | undefined {
  return MODES.find((mode) => mode.id === id);
}
