import { BufferGeometry, Euler, Float32BufferAttribute, Matrix4, Quaternion, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { INK, toVector } from "../colors.ts";

/* Every model is a list of parts, and every part is one of a few shapes, stretched and turned. */

type Pair = readonly [number, number];
export type Triple = readonly [number, number, number];

/** A cross-section (x, z) swept along a profile of (size, y). It fills the cube from −1 to 1. */
interface Shape {
  readonly section: readonly Pair[];
  readonly profile: readonly Pair[];
  readonly faceted: boolean;
}

export interface Part {
  /** Round shapes have `detail` times as many sides. */
  readonly shape: (detail: number) => Shape;
  readonly color: number;
  readonly at: Triple;
  readonly radii: Triple;
  readonly turn: Triple;
  readonly outlined: boolean;
}

export type Model = readonly Part[];
type PartBuilder = (color: number, at: Triple, radii: Triple | number, turn?: Triple) => Part;

const OUTLINE_TILES = 0.032;

function circle(sides: number): Pair[] {
  return Array.from({ length: sides }, (_, side) => {
    const angle = (2 * Math.PI * side) / sides;
    return [Math.sin(angle), Math.cos(angle)];
  });
}

function meridian(bands: number): Pair[] {
  return circle(2 * bands)
    .slice(0, bands + 1)
    .map(([size, y]) => [size, -y]);
}

/** Pairs from a flat list, which keeps a table of them on one line. */
function pairs(...numbers: number[]): Pair[] {
  return numbers.flatMap((first, index) => (index % 2 === 0 ? [[first, numbers[index + 1]] as const] : []));
}

function builder(shape: Part["shape"]): PartBuilder {
  return (color, at, size, turn = [0, 0, 0]) => {
    const radii: Triple = typeof size === "number" ? [size, size, size] : size;
    return { shape, color, at, radii, turn, outlined: true };
  };
}

function rounded(sides: number, profile: (detail: number) => Pair[]): PartBuilder {
  return builder((detail) => ({ section: circle(sides * detail), profile: profile(detail), faceted: false }));
}

function faceted(section: Pair[], profile: Pair[]): PartBuilder {
  return builder(() => ({ section, profile, faceted: true }));
}

const BEVELLED = pairs(0.8, 1, 1, 0.8, 1, -0.8, 0.8, -1, -0.8, -1, -1, -0.8, -1, 0.8, -0.8, 1);
const PRISM = pairs(0, -1, 1, -1, 1, 1, 0, 1);

export const ball: PartBuilder = rounded(11, (detail) => meridian(6 * detail));
/** A ball with fewer faces, for small parts. */
export const bead: PartBuilder = rounded(7, (detail) => meridian(4 * detail));
/** A ball with no underside, for what stands on the ground. */
export const dome: PartBuilder = rounded(8, () => pairs(0.85, -1, 1, -0.1, 0.68, 0.68, 0, 1));
export const cone: PartBuilder = rounded(7, () => pairs(0, -1, 1, -0.85, 0.62, 0, 0, 1));
export const tube: PartBuilder = builder((detail) => ({
  section: circle(7 * detail),
  profile: PRISM,
  faceted: true,
}));
export const box: PartBuilder = faceted(pairs(1, 1, 1, -1, -1, -1, -1, 1), PRISM);
/** A bevelled box with no underside. */
export const block: PartBuilder = faceted(BEVELLED, pairs(1, -1, 1, 0.7, 0.82, 1, 0, 1));
/** A cone with facets and no underside. */
export const spire: PartBuilder = faceted(circle(7), pairs(1, -1, 0, 1));
export const leaf: PartBuilder = faceted(circle(3), pairs(1, -1, 0, 1));
export const crystal: PartBuilder = faceted(circle(6), pairs(0, -1, 1, 0.35, 0.6, 1, 0, 1));
/** A lightning bolt, lying level. */
export const bolt: PartBuilder = faceted(
  pairs(-0.4, 1, 1, -0.25, 0.25, -0.25, 0.4, -1, -1, 0.25, -0.25, 0.25),
  PRISM,
);

/** Points a tube's or a cone's top forward. */
export const FORWARD: Triple = [Math.PI / 2, 0, 0];

/** A marking: a part with no outline. */
export function plain(part: Part): Part {
  return { ...part, outlined: false };
}

/** The parts, and their mirror images on the other side. */
export function both(...parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    const { at, turn } = part;
    return [part, { ...part, at: [-at[0], at[1], at[2]], turn: [turn[0], -turn[1], -turn[2]] }];
  });
}

/** An outline is a dark, larger copy turned inside out, so it takes no second draw call. */
export function buildGeometry(model: Model, detail: number): BufferGeometry {
  const outlines = model.filter((part) => part.outlined).map((part) => sweep(part, detail, true));
  return mergeGeometries([...model.map((part) => sweep(part, detail, false)), ...outlines]);
}

function sweep(part: Part, detail: number, outline: boolean): BufferGeometry {
  const { section, profile, faceted } = part.shape(detail);
  const positions: number[] = [];
  const indices: number[] = [];
  const addFace = (a: number, b: number, c: number): number =>
    outline ? indices.push(a, c, b) : indices.push(a, b, c);
  // With facets, each face has corners of its own. Without, it shares them and is shaded round.
  const corners = new Map<number, number>();
  const corner = (ring: number, side: number): number => {
    const [size, y] = profile[ring];
    const along = Math.abs(size) < 1e-9 ? 0 : side % section.length;
    const key = ring * section.length + along;
    if (!corners.has(key))
      corners.set(key, positions.push(section[along][0] * size, y, section[along][1] * size) / 3 - 1);
    return corners.get(key)!;
  };
  for (let ring = 1; ring < profile.length; ring++) {
    for (let side = 0; side < section.length; side++) {
      if (faceted && !outline) corners.clear();
      const [a, b] = [corner(ring - 1, side), corner(ring - 1, side + 1)];
      const [c, d] = [corner(ring, side + 1), corner(ring, side)];
      if (a !== b) addFace(a, b, c);
      if (c !== d) addFace(a, c, d);
    }
  }
  const color = toVector(outline ? INK : part.color).toArray();
  const colors = positions.map((_, index) => color[index % 3]);
  const geometry = new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("pigment", new Float32BufferAttribute(colors, 3));
  const radii = new Vector3(...part.radii).addScalar(outline ? OUTLINE_TILES : 0);
  const turn = new Quaternion().setFromEuler(new Euler(...part.turn));
  geometry.applyMatrix4(new Matrix4().compose(new Vector3(...part.at), turn, radii));
  geometry.computeVertexNormals();
  return geometry;
}
