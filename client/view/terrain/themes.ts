import { THEME_NAMES, type MapDetails, type ThemeName } from "../../../src/sim/terrain/tile-map.ts";
import { block, box, crystal, dome, leaf, type Model, plain, spire } from "../rendering/shapes.ts";

/** The colours and the scenery of a map. */
export interface Theme {
  readonly ground: number;
  /** Under bushes, and beyond the border. */
  readonly grass: number;
  readonly shore: number;
  readonly tuft: number;
  readonly flower: number;
  readonly wall: Model;
  /** Stands in for a few of the walls. */
  readonly oddWall: Model;
  readonly bush: Model;
  /** The same bush with no outline, for where it is seen through. */
  readonly thinBush: Model;
  readonly tree: Model;
  readonly rock: Model;
}

const TRUNK = 0x8a5230;

function walls(base: number, cap: number, inlay: number): Pick<Theme, "wall" | "oddWall"> {
  const wall = [
    block(base, [0, 0.24, 0], [0.47, 0.24, 0.47]),
    block(cap, [0, 0.58, 0], [0.485, 0.17, 0.485]),
  ];
  return {
    wall,
    oddWall: [...wall, plain(block(inlay, [0, 0.76, 0], [0.2, 0.03, 0.2], [0, Math.PI / 4, 0]))],
  };
}

function bushes(dark: number, light: number): Pick<Theme, "bush" | "thinBush"> {
  const leaves = [0, 1, 2, 3, 4].map((index) => {
    const angle = 1.26 * index;
    const at = [0.38 * Math.cos(angle), 0.69, -0.38 * Math.sin(angle)] as const;
    return plain(leaf(light, at, [0.07, 0.17, 0.17], [0, angle, -0.9]));
  });
  const bush = [
    ...leaves,
    dome(light, [0, 0.58, 0], [0.33, 0.24, 0.33]),
    dome(dark, [0.24, 0.3, 0.17], [0.37, 0.3, 0.37]),
    dome(dark, [-0.26, 0.28, 0.14], [0.36, 0.28, 0.36]),
    dome(dark, [0.02, 0.31, -0.26], [0.38, 0.31, 0.36]),
  ];
  return { bush, thinBush: bush.map(plain) };
}

function roundTree(dark: number, light: number): Model {
  return [
    box(TRUNK, [0, 0.45, 0], [0.12, 0.45, 0.12]),
    dome(light, [0, 1.6, 0], [0.52, 0.36, 0.52]),
    dome(dark, [0.36, 1.2, 0.2], [0.48, 0.32, 0.48]),
    dome(dark, [-0.36, 1.18, 0.2], [0.46, 0.3, 0.46]),
    dome(dark, [0, 1.22, -0.4], [0.48, 0.32, 0.48]),
  ];
}

function pine(dark: number, light: number): Model {
  return [
    box(TRUNK, [0, 0.3, 0], [0.12, 0.3, 0.12]),
    spire(light, [0, 2.05, 0], [0.4, 0.4, 0.4]),
    spire(dark, [0, 1.6, 0], [0.58, 0.48, 0.58], [0, 0.45, 0]),
    spire(dark, [0, 1.1, 0], [0.75, 0.55, 0.75]),
  ];
}

function palm(dark: number, light: number): Model {
  const fronds = [0, 1, 2, 3, 4, 5].map((frond) => {
    const angle = (frond * Math.PI) / 3;
    const at = [0.5 * Math.cos(angle), 1.5, -0.5 * Math.sin(angle)] as const;
    return dome(frond % 2 === 0 ? dark : light, at, [0.52, 0.1, 0.23], [0, angle, -0.4]);
  });
  return [box(TRUNK, [0, 0.8, 0], [0.1, 0.8, 0.1]), ...fronds];
}

function rock(color: number): Model {
  return [
    crystal(color, [0, 0.05, 0], [0.46, 0.42, 0.4], [0.15, 0, 0.1]),
    crystal(color, [0.38, 0, 0.28], 0.22, [0, 0.5, -0.2]),
  ];
}

const THEMES: Readonly<Record<ThemeName, Theme>> = {
  beach: {
    ground: 0xf9c574,
    grass: 0x8fd14a,
    shore: 0xffe9b0,
    tuft: 0xdf9f4c,
    flower: 0xff7f9c,
    ...walls(0xc2523c, 0xf07f4f, 0xffc46b),
    ...bushes(0x2fb14c, 0x63d64e),
    tree: palm(0x1fa05a, 0x4cc653),
    rock: rock(0xc9a89a),
  },
  meadow: {
    ground: 0xa5dc5c,
    grass: 0x5cbf4c,
    shore: 0xfbe3a0,
    tuft: 0x74bd42,
    flower: 0xffffff,
    ...walls(0x7a74b8, 0xb3b2e8, 0xffd866),
    ...bushes(0x15a35a, 0x3fd068),
    tree: roundTree(0xff8fb4, 0xffbcd2),
    rock: rock(0xb4b4d4),
  },
  canyon: {
    ground: 0xfac08a,
    grass: 0xa3d24e,
    shore: 0xffe6bd,
    tuft: 0xdb8f5e,
    flower: 0xfff3c4,
    ...walls(0x3f6fa8, 0x62a5d8, 0xd4f2ff),
    ...bushes(0x3da63f, 0x84d03c),
    tree: pine(0x1b9a78, 0x45c98a),
    rock: rock(0xa9a3c2),
  },
  snow: {
    ground: 0xdcebf8,
    grass: 0xb5d6ea,
    shore: 0xf6fbff,
    tuft: 0xa9c4e0,
    flower: 0x8fb8ff,
    ...walls(0x4d5a94, 0x8495d0, 0xffffff),
    ...bushes(0x17907c, 0x4cc9a4),
    tree: pine(0x1d7f78, 0xf2faff),
    rock: rock(0x9fb0d0),
  },
};

export function themeOf(map: MapDetails): Theme {
  return THEMES[map.theme ?? THEME_NAMES[0]];
}
