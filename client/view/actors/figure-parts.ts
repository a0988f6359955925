import { INK, WHITE } from "../colors.ts";
import { bead, both, box, type Model, type Part, plain, type Triple } from "../rendering/shapes.ts";

/** How a character looks. It stands on y = 0 and faces +z, and its right hand is towards −x. */
export interface Figure {
  readonly body: Model;
  /** With the hands that hold it. Its origin is the muzzle's height, in the middle of the body. */
  readonly weapon: Model;
  readonly boots: number;
}

export const CREAM: number = 0xfff3dc;
export const STEEL: number = 0xcfd9ea;
export const IRON: number = 0x4d5273;
export const WOOD: number = 0xa8622f;
export const PINK: number = 0xff9db5;

/** A pair of eyes, under brows that slant by `frown`. */
export function eyes([x, y, z]: Triple, brow: number, frown: number, white: number = WHITE): Part[] {
  return both(
    plain(bead(white, [x, y, z], [0.105, 0.122, 0.07], [-0.3, 0.35, 0])),
    plain(bead(INK, [x - 0.004, y + 0.005, z + 0.05], [0.062, 0.082, 0.035], [-0.3, 0.2, 0])),
    plain(box(WHITE, [x + 0.016, y + 0.04, z + 0.072], 0.012, [0, 0, 0.8])),
    plain(box(brow, [x, y + 0.125, z - 0.01], [0.115, 0.03, 0.045], [-0.3, 0.35, frown])),
  );
}

export function hands(color: number, ...places: Triple[]): Part[] {
  return places.map((at) => bead(color, at, 0.1));
}
