import { GOLD, INK, WHITE } from "../colors.ts";
import { ball, bead, both, box, cone, plain, tube } from "../rendering/shapes.ts";
import { CREAM, eyes, type Figure, hands, WOOD } from "./figure-parts.ts";

const FUR = 0xa9a6b8;
const MASK = 0x3b3550;
const MOTLEY = [0xf0439b, 0x1fc7c1];

/** A raccoon in a jester's cap, with a slingshot. */
export const raccoon: Figure = {
  boots: MASK,
  body: [
    ball(MOTLEY[0], [0, 0.42, 0], [0.29, 0.29, 0.26]),
    ball(WHITE, [0, 0.64, 0.02], [0.33, 0.07, 0.3]),
    ball(FUR, [0, 0.94, 0], [0.39, 0.3, 0.33]),
    ...both(plain(bead(MASK, [0.18, 0.99, 0.19], [0.19, 0.14, 0.14], [0, 0.4, -0.25]))),
    bead(CREAM, [0, 0.84, 0.27], [0.17, 0.1, 0.16]),
    plain(bead(INK, [0, 0.89, 0.42], [0.055, 0.04, 0.04])),
    ...eyes([0.16, 1, 0.28], WHITE, 0.25),
    ...both(cone(CREAM, [0.39, 0.85, 0.05], [0.1, 0.13, 0.11], [0, 0, -1.9])),
    tube(GOLD, [0, 1.2, -0.03], [0.27, 0.045, 0.25]),
    ...[-1, 1].flatMap((side, index) => [
      cone(MOTLEY[index], [0.24 * side, 1.42, -0.04], [0.17, 0.28, 0.17], [0, 0, -0.7 * side]),
      bead(GOLD, [0.44 * side, 1.65, -0.04], 0.075),
    ]),
    ...[0, 1, 2, 3].map((ring) =>
      bead(ring % 2 ? MASK : FUR, [0, 0.33 + 0.09 * ring, -0.33 - 0.12 * ring], 0.15 - 0.01 * ring),
    ),
  ],
  weapon: [
    box(WOOD, [-0.3, -0.02, 0.42], [0.04, 0.12, 0.04]),
    ...[-1, 1].map((side) =>
      box(WOOD, [-0.3 + 0.09 * side, 0.19, 0.42], [0.035, 0.13, 0.035], [0, 0, -0.6 * side]),
    ),
    ball(MOTLEY[1], [-0.3, 0.24, 0.3], 0.09),
    ...hands(MASK, [-0.3, -0.08, 0.38], [0.33, -0.05, 0.14]),
  ],
};
