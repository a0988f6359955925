import type { Grid } from "../terrain/grid.ts";
import type { Mode } from "./mode.ts";

/** A map suits a mode up to this `sizeMisfit`. */
export const MAX_SIZE_MISFIT = 1.5;

/** The map's side over the mode's `mapSide`. */
export function sizeRatio({ width, height }: Grid, { mapSide }: Mode): number {
  return Math.sqrt(width * height) / mapSide;
}

/** How many times too large or too small a map is for a mode. 1 is a perfect fit. */
export function sizeMisfit(map: Grid, mode: Mode): number {
  return Math.max(sizeRatio(map, mode), 1 / sizeRatio(map, mode));
}
