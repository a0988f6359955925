import type { Area } from "../sim/terrain/layout.ts";
import type { Grid } from "../sim/terrain/tile-map.ts";
import type { Point } from "../sim/units.ts";
import { checked } from "./checks.ts";
import { quote } from "./problems.ts";
import type { Layer } from "./tiled-layers.ts";
import type { TiledLinks, TileLookup } from "./tiled-links.ts";
import { TILED_INSTANCE, TILED_OBJECT, type TiledMap } from "./tiled-schema.ts";

const OTHER_SHAPES: readonly string[] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];
const CORNERS: readonly Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];

/** An object on the map. Its points are in tiles. */
export interface Shape {
  /** Its name and its type. */
  labels: string[];
  kind: string;
  centre: Point;
  /** Grown to one tile thick if it is thinner, so that a thin wall has no gaps. */
  corners: Point[];
}

export function readShapes(
  map: TiledMap,
  layer: Layer,
  tileOf: TileLookup,
  links: TiledLinks,
  path: string,
): Shape[] {
  const owner = `an object in layer ${quote(layer.name)}`;
  return layer.objects.map((saved) => {
    const instance = checked(TILED_INSTANCE, saved, owner);
    const template = instance.template ? links.template(instance.template, path) : undefined;
    const merged: Record<string, unknown> = { ...template?.object, ...instance };
    const object = checked(TILED_OBJECT, merged, owner);
    const lookup = template && instance.gid === undefined ? template.tileOf : tileOf;
    const tile = object.gid ? lookup(object.gid) : undefined;

    // Tiled leaves the size out of old tile objects. An object turns about its anchor, which is at `x`, `y`.
    const width = object.width || (tile ? map.tilewidth : 0);
    const height = object.height || (tile ? map.tileheight : 0);
    const alignment = tile?.alignment ?? "topleft";
    const toCentre = (near: string, far: string): number =>
      (Number(alignment.includes(near)) - Number(alignment.includes(far))) / 2;
    const angle = (object.rotation * Math.PI) / 180;
    const at = (corner: Point): Point => {
      const x = toCentre("left", "right") * width + corner.x * Math.max(width, map.tilewidth);
      const y = toCentre("top", "bottom") * height + corner.y * Math.max(height, map.tileheight);
      return {
        x: inTiles(layer.offsetx + object.x + x * Math.cos(angle) - y * Math.sin(angle), map.tilewidth),
        y: inTiles(layer.offsety + object.y + x * Math.sin(angle) + y * Math.cos(angle), map.tileheight),
      };
    };
    return {
      labels: [object.name.trim(), (object.type || object.class || tile?.type || "").trim()],
      kind: OTHER_SHAPES.find((shape) => merged[shape]) ?? "rectangle",
      centre: at({ x: 0, y: 0 }),
      corners: CORNERS.map(at),
    };
  });
}

/** Rounded, so that a quarter turn leaves an edge exactly where it was drawn. */
function inTiles(pixels: number, tileSize: number): number {
  return Math.round((pixels / tileSize) * 1e6) / 1e6;
}

/** The cell under a shape's centre, unless that is outside the map. */
export function centreCell({ width, height }: Grid, { centre: { x, y } }: Shape): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

/** The upright rectangle round a shape, to the nearest lines of the grid. */
export function boundsOf({ corners }: Shape): Area {
  const [xs, ys] = [corners.map(({ x }) => Math.round(x)), corners.map(({ y }) => Math.round(y))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Sets every tile whose centre the shape covers, and the tile under the shape's own centre. */
export function fillShape(grid: Grid, shape: Shape, tile: number): void {
  const { corners } = shape;
  const nearestLine = (value: number, last: number): number => Math.min(Math.max(Math.round(value), 0), last);
  const ys = corners.map(({ y }) => nearestLine(y, grid.height));
  for (let row = Math.min(...ys), end = Math.max(...ys); row < end; row++) {
    const y = row + 0.5;
    let left = grid.width;
    let right = 0;
    corners.forEach((a, index) => {
      const b = corners[(index + 1) % corners.length];
      if (a.y < y === b.y < y) return;
      const crossing = nearestLine(a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y), grid.width);
      left = Math.min(left, crossing);
      right = Math.max(right, crossing);
    });
    grid.tiles.fill(tile, row * grid.width + left, row * grid.width + right);
  }
  const cell = centreCell(grid, shape);
  if (cell !== undefined) grid.tiles[cell] = tile;
}
