import { t } from "../../language/translate.ts";
import { PLACE_KINDS } from "../../sim/terrain/places.ts";
import { type Grid, Tile } from "../../sim/terrain/tile-map.ts";
import { clamp } from "../../sim/units.ts";
import { about, MapError, quote, type Warn } from "../problems.ts";
import { type Layer, named, paint } from "./layers.ts";
import type { TileLookup } from "./links.ts";
import { fillShape, labelled, placeLabel, type Shape, SPAWN_LABEL, tileUnder } from "./objects.ts";
import type { TiledMap } from "./schema.ts";

const COLLISION: RegExp = /^collisions?$/i;
const WALL: RegExp = /^walls?$/i;
const WATER: RegExp = /^water$/i;
const SOLID: RegExp = /^(walls?|collisions?|colliders?|solids?)$/i;
const MARKER_LABELS: readonly RegExp[] = [SPAWN_LABEL, ...PLACE_KINDS.map(placeLabel)];
/** A tile's picture may be larger than a cell, and its collision shape is followed this many cells from it. */
const MAX_OVERHANG = 8;

export interface Drawing {
  readonly map: TiledMap;
  readonly layers: readonly Layer[];
  readonly shapes: readonly Shape[];
  readonly tileOf: TileLookup;
}

/**
 * Of five ways to mark walls, only the first that finds any is used: the others are often just art.
 * Collision objects are never art, so they count beside it.
 */
export function paintWalls(grid: Grid, drawing: Drawing, warn: Warn): void {
  const { layers, shapes, tileOf } = drawing;
  // Water stops players too, so its tiles often collide. They stay water.
  const dry = layers.filter((layer) => !WATER.test(layer.name.trim()));
  const walls = new Set(labelled(shapes, WALL));
  const foundTiles =
    paint(grid, named(layers, COLLISION), (gid) =>
      /^half$/i.test(tileOf(gid).type) ? Tile.water : Tile.wall,
    ) ||
    paint(grid, dry, (gid) => (tileOf(gid).collides ? Tile.wall : undefined)) ||
    paintRectangles(grid, [...walls], warn) ||
    paint(grid, named(layers, WALL), () => Tile.wall) ||
    paintTileShapes(grid, { ...drawing, layers: dry });
  const solids = shapes.filter((shape) => !walls.has(shape) && isCollisionObject(shape));
  if (!paintRectangles(grid, solids, warn) && !foundTiles) throw new MapError(howToMarkWalls(layers));
}

/** People keep spawns, places and notes on the layer of their walls too. */
function isCollisionObject(shape: Shape): boolean {
  const has = (label: RegExp): boolean => shape.labels.some((each) => label.test(each));
  if (has(SOLID)) return true;
  const isMarker = ["point", "text"].includes(shape.kind) || MARKER_LABELS.some(has);
  return SOLID.test(shape.layer) && !isMarker;
}

function paintRectangles(grid: Grid, walls: readonly Shape[], warn: Warn): boolean {
  for (const wall of walls) {
    if (wall.kind === "rectangle") fillShape(grid, wall, Tile.wall);
    else warn(about(tileUnder(wall), t("mapProblem.wallShape", { shape: wall.kind })));
  }
  return grid.tiles.includes(Tile.wall);
}

/** The shapes of Tiled's tile collision editor, for tiles on layers and tiles placed as objects. */
function paintTileShapes(grid: Grid, { map, layers, shapes, tileOf }: Drawing): boolean {
  /** The first and the last cell that a box covers along one axis, counted from its tile's own. */
  const span = (from: number, size: number, cell: number): number[] => {
    const ends = size > cell ? [from + cell / 2, from + size - cell / 2] : [from + size / 2, from + size / 2];
    return ends.map((pixels) => clamp(Math.floor(pixels / cell), -MAX_OVERHANG, MAX_OVERHANG));
  };
  for (const { gids } of layers) {
    gids?.forEach((gid, cell) => {
      const tile = gid === 0 ? undefined : tileOf(gid);
      if (!tile?.solid) return;
      const { solid, offset } = tile;
      // A picture stands on its cell's bottom left corner.
      const overhang = (tile.height || map.tileheight) - map.tileheight;
      const [left, right] = span(solid.x + offset.x, solid.width, map.tilewidth).map(
        (x) => x + (cell % grid.width),
      );
      const [top, bottom] = span(solid.y + offset.y - overhang, solid.height, map.tileheight).map(
        (y) => y + Math.floor(cell / grid.width),
      );
      for (let row = Math.max(0, top); row <= Math.min(bottom, grid.height - 1); row++)
        grid.tiles.fill(
          Tile.wall,
          row * grid.width + clamp(left, 0, grid.width),
          row * grid.width + clamp(right + 1, 0, grid.width),
        );
    });
  }
  for (const { solid } of shapes) if (solid) fillShape(grid, solid, Tile.wall);
  return grid.tiles.includes(Tile.wall);
}

function howToMarkWalls(layers: readonly Layer[]): string {
  const names = layers.map((layer) => quote(layer.name)).join(", ") || t("mapProblem.noLayers");
  return t("mapProblem.noWalls", { names });
}
