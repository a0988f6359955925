import { t } from "../../language/translate.ts";
import type { Area } from "../../sim/terrain/layout.ts";
import type { PlaceKind } from "../../sim/terrain/places.ts";
import type { Grid } from "../../sim/terrain/tile-map.ts";
import type { Point } from "../../sim/units.ts";
import { checked } from "../checks.ts";
import { quote, type TilePosition } from "../problems.ts";
import type { Layer } from "./layers.ts";
import { type Box, type TiledLinks, type TileInfo, type TileLookup, turned } from "./links.ts";
import { TILED_INSTANCE, TILED_OBJECT, type TiledMap, type TiledObject } from "./schema.ts";

const OTHER_SHAPES: readonly string[] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];
const CORNERS: readonly Point[] = [
  { x: -0.5, y: -0.5 },
  { x: 0.5, y: -0.5 },
  { x: 0.5, y: 0.5 },
  { x: -0.5, y: 0.5 },
];
const FLIPPED_ACROSS = 0x8000_0000;
const FLIPPED_DOWN = 0x4000_0000;

export const SPAWN_LABEL: RegExp = /(?<!de)spawn|(?<!re)start|^player[ _-]?\d*$/i;

/** A rectangle on the map. Its points are in tiles. */
export interface Outline {
  centre: Point;
  /** Grown to one tile thick if it is thinner, so that a thin wall has no gaps. */
  corners: Point[];
}

/** An object on the map. */
export interface Shape extends Outline {
  /** Its name and its type. */
  labels: string[];
  layer: string;
  kind: string;
  /** For a tile object, its tile's collision shapes. */
  solid?: Outline;
}

export function readShapes(map: TiledMap, layer: Layer, tileOf: TileLookup, links: TiledLinks): Shape[] {
  const owner = t("mapProblem.objectIn", { layer: quote(layer.name) });
  return layer.objects.map((saved) => {
    const instance = checked(TILED_INSTANCE, saved, owner);
    const template = instance.template ? links.template(instance.template) : undefined;
    const merged: Record<string, unknown> = { ...template?.object, ...instance };
    const object = checked(TILED_OBJECT, merged, owner);
    const lookup = template && instance.gid === undefined ? template.tileOf : tileOf;
    const tile = object.gid ? lookup(object.gid) : undefined;
    const { body, solid } = tile
      ? tileBoxes(map, object, tile)
      : { body: { ...object, x: 0, y: 0 }, solid: undefined };

    const outlineOf = ({ x, y, width, height }: Box): Outline => {
      const at = (corner: Point): Point => {
        const across = x + width / 2 + corner.x * Math.max(width, map.tilewidth);
        const down = y + height / 2 + corner.y * Math.max(height, map.tileheight);
        const fromAnchor = turned({ x: across, y: down }, object.rotation);
        return {
          x: inTiles(layer.offsetx + object.x + fromAnchor.x, map.tilewidth),
          y: inTiles(layer.offsety + object.y + fromAnchor.y, map.tileheight),
        };
      };
      return { centre: at({ x: 0, y: 0 }), corners: CORNERS.map(at) };
    };
    return {
      labels: [object.name.trim(), (object.type || object.class || tile?.type || "").trim()],
      layer: layer.name.trim(),
      kind: OTHER_SHAPES.find((shape) => merged[shape]) ?? "rectangle",
      ...outlineOf(body),
      solid: solid && outlineOf(solid),
    };
  });
}

/** A tile object's picture and collision box, from its anchor. They stretch with the object, and so does the tileset's offset. */
function tileBoxes(map: TiledMap, object: TiledObject, tile: TileInfo): { body: Box; solid?: Box } {
  // Tiled leaves the size out of old tile objects.
  const width = object.width || map.tilewidth;
  const height = object.height || map.tileheight;
  const scale = { x: width / (tile.width || width), y: height / (tile.height || height) };
  const anchor = (near: string, far: string): number =>
    tile.alignment.includes(near) ? 0 : tile.alignment.includes(far) ? 1 : 0.5;
  const x = tile.offset.x * scale.x - anchor("left", "right") * width;
  const y = tile.offset.y * scale.y - anchor("top", "bottom") * height;
  const body = { x, y, width, height };
  if (!tile.solid) return { body };

  const size = { width: tile.solid.width * scale.x, height: tile.solid.height * scale.y };
  const inset = (flag: number, gap: number, spare: number): number =>
    (object.gid ?? 0) & flag ? spare - gap : gap;
  const left = inset(FLIPPED_ACROSS, tile.solid.x * scale.x, width - size.width);
  const top = inset(FLIPPED_DOWN, tile.solid.y * scale.y, height - size.height);
  return { body, solid: { x: x + left, y: y + top, ...size } };
}

export function labelled(shapes: readonly Shape[], label: RegExp): Shape[] {
  return shapes.filter((shape) => shape.labels.some((each) => label.test(each)));
}

/** Such as "goal", "Goal 2", "goal_left" or "red goal". */
export function placeLabel(kind: PlaceKind): RegExp {
  const which = "(\\d+|a|b|red|blue|left|right|top|bottom|north|south|east|west)";
  return new RegExp(`^(${which}[ _-]?)?${kind}([ _-]?${which})?$`, "i");
}

export function tileUnder({ centre }: Outline): TilePosition {
  return { row: Math.floor(centre.y), column: Math.floor(centre.x) };
}

/** Rounded, so that a quarter turn leaves an edge exactly where it was drawn. */
function inTiles(pixels: number, tileSize: number): number {
  return Math.round((pixels / tileSize) * 1e6) / 1e6;
}

/** The cell under a shape's centre, unless that is outside the map. */
export function centreCell({ width, height }: Grid, { centre: { x, y } }: Outline): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? Math.floor(y) * width + Math.floor(x) : undefined;
}

/** The upright rectangle round a shape, to the nearest lines of the grid. */
export function boundsOf({ corners }: Shape): Area {
  const [xs, ys] = [corners.map(({ x }) => Math.round(x)), corners.map(({ y }) => Math.round(y))];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** Sets every tile whose centre the shape covers, and the tile under the shape's own centre. */
export function fillShape(grid: Grid, shape: Outline, tile: number): void {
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
