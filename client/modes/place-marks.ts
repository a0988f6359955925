import type { Place } from "../../src/sim/terrain/places.ts";
import type { Scene } from "../view/actors/item-look.ts";
import { TILES_PER_UNIT } from "../view/camera.ts";
import { FLOOR_HEIGHT } from "../view/rendering/sprites.ts";

const EDGE_HALF_WIDTH = 0.06;

/** Left, top, right and bottom, in tiles. */
export function edgesOf({ left, top, right, bottom }: Place): number[] {
  return [left, top, right, bottom].map((edge) => edge * TILES_PER_UNIT);
}

/** Tints a place on the ground, and lines its edge. */
export function markPlace(
  { stage }: Scene,
  place: Place,
  color: number,
  alpha: number,
  edgeColor: number,
): void {
  const [left, top, right, bottom] = edgesOf(place);
  stage.floor.patch([left, top, right, top, right, bottom, left, bottom], FLOOR_HEIGHT, color, alpha);
  const line = (x: number, z: number, toX: number, toZ: number): void =>
    stage.floor.strip("solid", x, z, toX, toZ, FLOOR_HEIGHT, EDGE_HALF_WIDTH, edgeColor);
  for (const z of [top, bottom]) line(left - EDGE_HALF_WIDTH, z, right + EDGE_HALF_WIDTH, z);
  for (const x of [left, right]) line(x, top, x, bottom);
}
