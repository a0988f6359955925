import { type Mark, PLACE_KINDS } from "../sim/terrain/places.ts";
import { type Grid, rowsOf, stopsPlayers, Tile, TILE_KINDS } from "../sim/terrain/tile-map.ts";
import { checked } from "./checks.ts";
import type { ReadDocument } from "./documents.ts";
import { checkSize } from "./grid-format.ts";
import { about, MapError, positionOf, quote, type TilePosition, type Warn } from "./problems.ts";
import { flattenLayers, INFINITE, type Layer } from "./tiled-layers.ts";
import { TiledLinks, type TileLookup } from "./tiled-links.ts";
import { boundsOf, centreCell, fillShape, readShapes, type Shape } from "./tiled-objects.ts";
import { TILED_MAP } from "./tiled-schema.ts";

const PROPERTIES: readonly string[] = ["index", "maxPlayers", "title", "author", "theme", "rotation"];
const COLLISION: RegExp = /^collisions?$/i;
const WALL: RegExp = /^walls?$/i;
const WATER: RegExp = /^water$/i;
const SPAWN_LAYER: RegExp = /^(spawns?|spawners?|start)$/i;
const SPAWN_OBJECT: RegExp = /(?<!de)spawn|(?<!re)start|^player[ _-]?\d*$/i;

/** Turns a Tiled map into a document in Tickfire's own format. */
export function importTiled(document: unknown, path: string, read: ReadDocument, warn: Warn): unknown {
  const map = checked(TILED_MAP, document);
  if (map.orientation !== "orthogonal") {
    const fix = "in Tiled, open Map > Map Properties and set Orientation to Orthogonal";
    throw new MapError(`the map is ${quote(map.orientation)}: ${fix}`);
  }
  if (map.infinite) throw new MapError(INFINITE);
  const { width, height, properties } = map;
  checkSize(width, height);

  const links = new TiledLinks(read, warn);
  const tileOf = links.tiles(map.tilesets, path);
  const layers = flattenLayers(map);
  const shapes = layers.flatMap((layer) => readShapes(map, layer, tileOf, links, path));

  const grid: Grid = { width, height, tiles: new Uint8Array(width * height) };
  for (const { id, tiledLayer } of TILE_KINDS)
    if (tiledLayer) paint(grid, named(layers, tiledLayer), () => id);
  if (!paintWalls(grid, layers, shapes, tileOf, warn)) throw new MapError(howToMarkWalls(layers));
  paintSpawns(grid, layers, shapes, warn);

  const details = Object.fromEntries(PROPERTIES.map((key) => [key, properties.get(key.toLowerCase())]));
  return { ...details, places: markedPlaces(shapes), map: rowsOf(grid) };
}

function markedPlaces(shapes: readonly Shape[]): Mark[] {
  return PLACE_KINDS.flatMap((kind) =>
    labelled(shapes, new RegExp(`^${kind}s?[ _-]?\\d*$`, "i")).map((shape) => ({ kind, ...boundsOf(shape) })),
  );
}

function named(layers: readonly Layer[], name: RegExp): Layer[] {
  return layers.filter((layer) => name.test(layer.name.trim()));
}

function labelled(shapes: readonly Shape[], label: RegExp): Shape[] {
  return shapes.filter((shape) => shape.labels.some((each) => label.test(each)));
}

/** Sets what `tileFor` makes of each tile of the layers, never over a wall. True if it made anything of one. */
function paint(grid: Grid, layers: readonly Layer[], tileFor: (gid: number) => number | undefined): boolean {
  let found = false;
  for (const { gids } of layers) {
    gids?.forEach((gid, cell) => {
      const tile = gid === 0 ? undefined : tileFor(gid);
      if (tile === undefined) return;
      found = true;
      if (grid.tiles[cell] !== Tile.wall) grid.tiles[cell] = tile;
    });
  }
  return found;
}

/** The first of four ways to mark walls that finds any is the only one used: the others are often just art. */
function paintWalls(
  grid: Grid,
  layers: readonly Layer[],
  shapes: readonly Shape[],
  tileOf: TileLookup,
  warn: Warn,
): boolean {
  // Water stops players too, so its tiles often carry `collides`. They stay water.
  const dry = layers.filter((layer) => !WATER.test(layer.name.trim()));
  return (
    paint(grid, named(layers, COLLISION), (gid) =>
      /^half$/i.test(tileOf(gid).type) ? Tile.water : Tile.wall,
    ) ||
    paint(grid, dry, (gid) => (tileOf(gid).collides ? Tile.wall : undefined)) ||
    paintRectangles(grid, labelled(shapes, WALL), warn) ||
    paint(grid, named(layers, WALL), () => Tile.wall)
  );
}

function paintRectangles(grid: Grid, walls: readonly Shape[], warn: Warn): boolean {
  for (const wall of walls) {
    if (wall.kind === "rectangle") fillShape(grid, wall, Tile.wall);
    else warn(about(tileUnder(wall), `left out a wall of the shape "${wall.kind}": draw it with rectangles`));
  }
  return grid.tiles.includes(Tile.wall);
}

function paintSpawns(grid: Grid, layers: readonly Layer[], shapes: readonly Shape[], warn: Warn): void {
  const cells = new Set<number>();
  for (const { gids } of named(layers, SPAWN_LAYER))
    gids?.forEach((gid, cell) => gid !== 0 && cells.add(cell));
  for (const shape of labelled(shapes, SPAWN_OBJECT)) {
    const cell = centreCell(grid, shape);
    if (cell === undefined) warn(about(tileUnder(shape), "left out a spawn that is outside the map"));
    else cells.add(cell);
  }
  for (const cell of cells) {
    if (!stopsPlayers(grid.tiles[cell])) grid.tiles[cell] = Tile.spawn;
    else warn(about(positionOf(cell, grid.width), "left out a spawn in a wall or water"));
  }
}

function tileUnder({ centre }: Shape): TilePosition {
  return { row: Math.floor(centre.y), column: Math.floor(centre.x) };
}

function howToMarkWalls(layers: readonly Layer[]): string {
  const names = layers.map((layer) => quote(layer.name)).join(", ") || "none";
  return (
    `nothing marks walls. The layers are: ${names}. In Tiled, paint the walls on a tile layer named ` +
    '"collision" or "walls", give wall tiles the property "collides", or draw rectangles named "wall"'
  );
}
