import type { Grid } from "../terrain/grid.ts";
import type { Mode } from "./mode.ts";

type Size = Pick<Grid, "width" | "height">;

/** A map suits a mode up to this `sizeMisfit`. */
export const MAX_SIZE_MISFIT = 1.5;

/** The map's side over the mode's `mapSide`. */
export function sizeRatio({ width, height }: Size, { mapSide }: Mode): number {
  return Math.sqrt(width * height) / mapSide;
}

/** How many times too large or too small a map is for a mode. 1 is a perfect fit. */
export function sizeMisfit(map: Size, mode: Mode): number {
  return Math.max(sizeRatio(map, mode), 1 / sizeRatio(map, mode));
}
