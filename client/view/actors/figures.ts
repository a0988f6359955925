import type { Character } from "../../../src/sim/characters.ts";
import { FIRE, GOLD, INK, WHITE } from "../colors.ts";
import {
  ball,
  bead,
  block,
  both,
  box,
  cone,
  FORWARD,
  type Model,
  type Part,
  plain,
  tube,
} from "../rendering/shapes.ts";
import { CREAM, eyes, type Figure, hands, IRON, PINK, STEEL, WOOD } from "./figure-parts.ts";
import { raccoon } from "./raccoon.ts";

const fox: Figure = {
  boots: 0x7a3f2a,
  body: [
    ball(0x2f7bf5, [0, 0.42, 0], [0.28, 0.29, 0.25]),
    ball(GOLD, [0, 0.62, 0.02], [0.29, 0.07, 0.27]),
    ball(0xff8324, [0, 0.95, 0], [0.39, 0.32, 0.34]),
    bead(CREAM, [0, 0.85, 0.29], [0.19, 0.11, 0.17]),
    plain(bead(INK, [0, 0.91, 0.45], [0.055, 0.04, 0.04])),
    ...eyes([0.16, 1.02, 0.265], 0xa83c12, 0.35),
    ...both(
      cone(0xff8324, [0.25, 1.35, -0.03], [0.16, 0.22, 0.11], [0, 0, -0.35]),
      plain(cone(INK, [0.25, 1.34, 0.04], [0.085, 0.14, 0.06], [0, 0, -0.35])),
      cone(CREAM, [0.37, 0.84, 0.08], [0.11, 0.14, 0.12], [0, 0, -1.9]),
    ),
    bead(0xff8324, [0, 0.45, -0.42], [0.17, 0.17, 0.28], [0.6, 0, 0]),
    cone(CREAM, [0, 0.66, -0.68], [0.13, 0.14, 0.13], [-0.9, 0, 0]),
  ],
  weapon: [
    ...both(
      box(STEEL, [0.3, 0.03, 0.42], [0.06, 0.075, 0.2]),
      tube(GOLD, [0.3, 0.04, 0.66], [0.08, 0.05, 0.08], FORWARD),
      ...hands(0xff8324, [0.3, -0.05, 0.24]),
    ),
  ],
};

const hare: Figure = {
  boots: 0x5b4636,
  body: [
    cone(0x14a08a, [0, 0.52, 0], [0.33, 0.38, 0.3]),
    ball(0xfaf6ff, [0, 0.95, 0], [0.34, 0.31, 0.32]),
    plain(bead(0xff6f91, [0, 0.92, 0.32], [0.05, 0.035, 0.035])),
    plain(bead(INK, [0, 0.83, 0.275], [0.085, 0.045, 0.03], [0.4, 0, 0])),
    plain(box(WHITE, [0, 0.835, 0.3], [0.035, 0.028, 0.01])),
    ...eyes([0.145, 1.01, 0.245], 0x5c5285, 0.2, 0x9fdcff),
    plain(tube(WOOD, [0, 0.38, 0], [0.28, 0.04, 0.26])),
    plain(box(GOLD, [0, 0.38, 0.25], [0.06, 0.05, 0.025])),
    ball(0xd9304f, [-0.03, 1.22, -0.03], [0.31, 0.09, 0.29], [-0.25, 0, 0.2]),
    ...both(
      bead(0xfaf6ff, [0.18, 1.56, -0.1], [0.105, 0.36, 0.07], [-0.15, 0, -0.2]),
      plain(bead(PINK, [0.18, 1.57, -0.06], [0.055, 0.26, 0.05], [-0.15, 0, -0.2])),
    ),
    bead(WHITE, [0, 0.3, -0.32], 0.12),
  ],
  weapon: [
    box(WOOD, [-0.22, 0, 0.3], [0.055, 0.07, 0.3]),
    tube(IRON, [-0.22, 0.03, 0.8], [0.04, 0.27, 0.04], FORWARD),
    box(STEEL, [-0.22, 0.03, 1.06], [0.055, 0.045, 0.06]),
    tube(GOLD, [-0.22, 0.15, 0.47], [0.06, 0.13, 0.06], FORWARD),
    ...hands(0xfaf6ff, [-0.29, -0.06, 0.2], [-0.14, -0.07, 0.5]),
  ],
};

const rhino: Figure = {
  boots: IRON,
  body: [
    ball(0xe23b3b, [0, 0.47, 0], [0.41, 0.36, 0.34]),
    plain(tube(IRON, [0, 0.36, 0], [0.415, 0.05, 0.35])),
    plain(box(GOLD, [0, 0.36, 0.34], [0.08, 0.065, 0.025])),
    ball(0x9aa5d6, [0, 0.98, 0.03], [0.37, 0.3, 0.33]),
    ball(0xb9c2ea, [0, 0.85, 0.3], [0.26, 0.16, 0.2]),
    cone(CREAM, [0, 1.08, 0.46], [0.085, 0.17, 0.085], [0.45, 0, 0]),
    ...eyes([0.19, 1.06, 0.265], 0x464a7d, 0.5),
    ball(IRON, [0, 1.25, -0.05], [0.3, 0.11, 0.28], [-0.3, 0, 0]),
    plain(box(GOLD, [0, 1.33, -0.07], [0.05, 0.045, 0.22], [-0.3, 0, 0])),
    ...both(
      plain(bead(0x464a7d, [0.11, 0.87, 0.47], [0.03, 0.035, 0.02])),
      bead(0x9aa5d6, [0.35, 1.24, -0.05], [0.08, 0.12, 0.05], [0, 0, -0.7]),
      ball(GOLD, [0.43, 0.7, -0.02], [0.2, 0.13, 0.21], [0, 0, -0.55]),
      cone(STEEL, [0.54, 0.87, -0.02], [0.06, 0.1, 0.06], [0, 0, -0.55]),
    ),
  ],
  weapon: [
    box(WOOD, [-0.26, -0.06, 0.36], [0.09, 0.09, 0.18]),
    cone(0xf0a92e, [-0.26, -0.04, 0.62], [0.19, 0.26, 0.19], [-Math.PI / 2, 0, 0]),
    plain(tube(INK, [-0.26, -0.04, 0.87], [0.13, 0.015, 0.13], FORWARD)),
    ...hands(0x9aa5d6, [-0.39, -0.08, 0.3], [-0.1, -0.13, 0.5]),
  ],
};

export const BOMB: Model = [
  ball(0x3c3a5c, [0, 0, 0], 0.21),
  tube(STEEL, [0, 0.22, 0], [0.07, 0.04, 0.07]),
  plain(bead(GOLD, [0.02, 0.33, 0], 0.07)),
];

const frog: Figure = {
  boots: FIRE,
  body: [
    ball(0xffc61f, [0, 0.42, 0], [0.33, 0.3, 0.29]),
    ball(0x6fdc3c, [0, 0.86, 0.02], [0.44, 0.26, 0.35]),
    plain(bead(INK, [0, 0.85, 0.27], [0.27, 0.075, 0.115])),
    plain(bead(0xff6f91, [0.04, 0.83, 0.34], [0.1, 0.04, 0.06])),
    ...both(
      ball(0x6fdc3c, [0.23, 1.13, 0.08], 0.175),
      plain(bead(WHITE, [0.235, 1.16, 0.17], [0.13, 0.13, 0.11])),
      plain(bead(INK, [0.225, 1.185, 0.265], [0.065, 0.065, 0.03])),
    ),
    tube(WOOD, [0, 0.68, -0.4], [0.24, 0.3, 0.2]),
    plain(tube(IRON, [0, 0.7, -0.4], [0.255, 0.04, 0.215])),
    ...both(bead(0xe23b3b, [0.1, 1.04, -0.42], 0.12)),
  ],
  weapon: [
    ...BOMB.map((part): Part => ({ ...part, at: [part.at[0] - 0.47, part.at[1] + 0.12, 0.3] })),
    ...hands(0x6fdc3c, [-0.43, -0.1, 0.24], [0.38, -0.05, 0.16]),
  ],
};

const cat: Figure = {
  boots: 0x3a2f66,
  body: [
    ball(0x4b3a8f, [0, 0.42, 0], [0.25, 0.29, 0.23]),
    ball(0xff3b5c, [0, 0.64, 0.02], [0.3, 0.09, 0.28]),
    ball(0x7654d6, [0, 0.95, 0], [0.38, 0.31, 0.33]),
    bead(0x33265e, [0, 0.82, 0.13], [0.32, 0.14, 0.24]),
    ...eyes([0.155, 1.01, 0.26], 0x33265e, 0.55, GOLD),
    ...both(
      cone(0x7654d6, [0.26, 1.27, 0], [0.15, 0.17, 0.1], [0, 0, -0.5]),
      plain(cone(PINK, [0.26, 1.27, 0.06], [0.08, 0.11, 0.055], [0, 0, -0.5])),
      bead(0xff3b5c, [0.16, 0.68, -0.48], [0.09, 0.035, 0.3], [0.2, -0.4, 0]),
    ),
  ],
  weapon: [
    cone(WHITE, [-0.69, 0.35, 0.48], [0.12, 0.48, 0.05], [0.7, 0, 0.6]),
    box(GOLD, [-0.44, 0.06, 0.24], [0.17, 0.03, 0.06], [0.7, 0, 0.6]),
    ...hands(0x7654d6, [-0.37, -0.02, 0.17], [0.33, -0.05, 0.14]),
  ],
};

const robot: Figure = {
  boots: IRON,
  body: [
    ball(IRON, [0, 0.42, 0], 0.28),
    block(STEEL, [0, 0.94, 0], [0.34, 0.26, 0.28]),
    ...eyes([0.15, 0.95, 0.28], IRON, 0, 0x7df9ff),
    cone(FIRE, [0, 1.34, 0], [0.06, 0.15, 0.06]),
  ],
  weapon: [tube(FIRE, [-0.28, 0, 0.42], [0.09, 0.26, 0.09], FORWARD), ...hands(STEEL, [-0.28, -0.06, 0.2])],
};

const FIGURES = new Map(
  Object.entries({
    gunner: fox,
    marksman: hare,
    breacher: rhino,
    lobber: frog,
    stalker: cat,
    trickster: raccoon,
  }),
);

/** A character with no figure of its own is a robot. */
export function figureOf(character: Character): Figure {
  return FIGURES.get(character.id) ?? robot;
}
