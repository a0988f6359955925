// The parts of Tiled's formats that the importer reads: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// Lists stay `unknown` until each entry is checked in its turn, so a bad file stops at its first fault.
import { z } from "zod";
import { numeric } from "../checks.ts";

const decimal = numeric(z.number()).default(0);
const positive = numeric(z.int().positive());
const natural = numeric(z.int().nonnegative());
const list = z.array(z.unknown()).default([]);
const label = z.string().catch("");

/** Custom properties by lower-case name. Tiled saves a list since 1.2, and saved an object before. */
const properties = z
  .unknown()
  .optional()
  .transform((saved): Map<string, unknown> => {
    const pairs = Array.isArray(saved)
      ? saved.filter((each) => typeof each?.name === "string").map(({ name, value }) => [name, value])
      : Object.entries(typeof saved === "object" ? { ...saved } : {});
    return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
  });

/** For what only refines a map, so that a fault in it is no reason to refuse the file. */
const lenient = decimal.catch(0);
const point = z.object({ x: lenient, y: lenient });

/** A list in JSON, and "0,0 8,0 8,8" in XML. */
const outline = z
  .union([
    z.array(point),
    z.object({ points: z.string() }).transform(({ points }) =>
      points
        .trim()
        .split(/\s+/)
        .map((pair) => pair.split(",").map(Number))
        .map(([x, y]) => ({ x: x || 0, y: y || 0 })),
    ),
  ])
  .optional()
  .catch(undefined);

/** Tiled 1.9 alone saves `type` as `class`. */
const typed = { type: label, class: label };

export const TILED_MAP = z.object({
  orientation: z.string().default("orthogonal"),
  infinite: z.unknown().optional().transform(isTrue),
  // An infinite map may have the size 0.
  width: natural,
  height: natural,
  tilewidth: positive,
  tileheight: positive,
  layers: list,
  tilesets: list,
  properties,
});

export const TILED_LAYER = z.object({
  name: label,
  offsetx: decimal,
  offsety: decimal,
  encoding: label,
  compression: label,
  data: z.custom<string | unknown[]>((data) => typeof data === "string" || Array.isArray(data)).optional(),
  chunks: z.unknown().optional(),
  layers: list,
  objects: list,
});

export const TILED_OBJECT = z.object({
  name: label,
  ...typed,
  x: decimal,
  y: decimal,
  width: decimal,
  height: decimal,
  rotation: decimal,
  gid: natural.optional(),
  point: z.unknown().optional(),
  polygon: outline,
  polyline: outline,
});

export const TILED_INSTANCE = z.looseObject({ template: z.string().optional() });
export const TILED_TEMPLATE = z.object({ object: z.looseObject({}), tileset: z.unknown().optional() });
export const TILED_TILESET_LINK = z.object({ firstgid: natural, source: z.string().optional() });
const shapes = z.object({ objects: list });
export const TILED_TILE = z.object({
  id: natural,
  ...typed,
  properties,
  imagewidth: lenient,
  imageheight: lenient,
  image: z.object({ width: lenient, height: lenient }).catch({ width: 0, height: 0 }),
  objectgroup: shapes.optional().catch(undefined),
  layers: z.array(shapes).catch([]),
});

/** Before 1.2, Tiled kept tiles and their properties in two objects, by id. */
const byId = z.record(z.string(), z.looseObject({}));
export const TILED_TILESET = z.object({
  objectalignment: label,
  tilewidth: lenient,
  tileheight: lenient,
  tileoffset: point.catch({ x: 0, y: 0 }),
  tiles: z.union([z.array(z.unknown()), byId]).default([]),
  tileproperties: byId.default({}),
});

export type TiledMap = z.infer<typeof TILED_MAP>;
export type TiledObject = z.infer<typeof TILED_OBJECT>;
export type TiledLayer = z.infer<typeof TILED_LAYER>;

export function isTrue(value: unknown): boolean {
  return value === true || value === 1 || (typeof value === "string" && /^(true|yes|1)$/i.test(value.trim()));
}
