import { note } from "../../audio/sounds.ts";
import { WHITE } from "../colors.ts";
import { STYLES } from "../combat/particle-styles.ts";
import { block, box, type Model, plain } from "../rendering/shapes.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { TileLook } from "./tile-looks.ts";

const STRAW = 0xf2cf4e;
const LIGHT_STRAW = 0xffe680;
const TWINE = 0xa85a2a;

/** Two bales, tied with twine: softer than any theme's walls, and nothing like a crate. */
const BALES: Model = [-0.24, 0.24].flatMap((z, index) => [
  block(index === 0 ? STRAW : LIGHT_STRAW, [0, 0.32, z], [0.47, 0.32 + 0.03 * index, 0.225]),
  ...[-0.22, 0.22].map((x) => plain(box(TWINE, [x, 0.335, z], [0.03, 0.335 + 0.02 * index, 0.235]))),
]);

export const BREAKABLE_WALL: TileLook = {
  model: BALES,
  color: "#d98e1e",
  broken: {
    sound: [
      note("noise", 2600, 250, 0.38, 0.4),
      note("triangle", 150, 50, 0.22, 0.45),
      note("noise", 5000, 1500, 0.12, 0.15, 0.14),
    ],
    play({ particles }, x, z) {
      particles.emit(STYLES.smoke, x, 0.2, z, WHITE, 0.7);
      particles.emit(STYLES.splinters, x, 0.6, z, STRAW, 1.3);
      particles.emit(STYLES.splinters, x, 0.3, z, TWINE);
    },
    drawRemains({ floor }, x, z) {
      for (const turn of [0, 2.1, 4.2]) {
        const angle = turn + 7 * x + 3 * z;
        floor.flat(
          "tuft",
          x + 0.24 * Math.cos(angle),
          FLOOR_HEIGHT,
          z + 0.24 * Math.sin(angle),
          0.2,
          0xd9a52b,
          1,
          angle,
        );
      }
    },
  },
};
