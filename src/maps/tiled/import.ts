import { t } from "../../language/translate.ts";
import { type Mark, PLACE_KINDS } from "../../sim/terrain/places.ts";
import { type Grid, rowsOf, stopsPlayers, Tile, TILE_KINDS } from "../../sim/terrain/tile-map.ts";
import { checked } from "../checks.ts";
import { checkSize } from "../grid-format.ts";
import { about, MapError, positionOf, quote, type Warn } from "../problems.ts";
import { spawnOnPaintedFloor } from "../spawns.ts";
import { flattenLayers, INFINITE, named, paint } from "./layers.ts";
import { type TiledHost, TiledLinks } from "./links.ts";
import { boundsOf, centreCell, labelled, placeLabel, readShapes, SPAWN_LABEL, tileUnder } from "./objects.ts";
import { TILED_MAP } from "./schema.ts";
import { type Drawing, paintWalls } from "./walls.ts";

/** The custom map properties that are keys of Tickfire's own format. */
const PROPERTIES: readonly string[] = ["index", "maxPlayers", "title", "author", "theme", "rotation"];
const SPAWN_LAYER: RegExp = /^(spawns?|spawners?|start)$/i;

/** Turns a Tiled map into a document in Tickfire's own format. */
export function importTiled(document: unknown, host: TiledHost, warn: Warn): unknown {
  const map = checked(TILED_MAP, document);
  if (map.orientation !== "orthogonal") {
    throw new MapError(t("mapProblem.orientation", { orientation: quote(map.orientation) }));
  }
  if (map.infinite) throw new MapError(INFINITE);
  const { width, height, properties } = map;
  checkSize(width, height);

  const links = new TiledLinks(host, warn);
  const tileOf = links.tiles(map.tilesets);
  const layers = flattenLayers(map, host);
  const shapes = layers.flatMap((layer) => readShapes(map, layer, tileOf, links));
  const drawing: Drawing = { map, layers, shapes, tileOf };

  const grid: Grid = { width, height, tiles: new Uint8Array(width * height) };
  for (const { id, tiledLayer } of TILE_KINDS)
    if (tiledLayer) paint(grid, named(layers, tiledLayer), () => id);
  paintWalls(grid, drawing, warn);
  paintSpawns(grid, drawing, warn);

  const details = Object.fromEntries(PROPERTIES.map((key) => [key, properties.get(key.toLowerCase())]));
  const places = PLACE_KINDS.flatMap((kind) =>
    labelled(shapes, placeLabel(kind)).map((shape): Mark => ({ kind, ...boundsOf(shape) })),
  );
  return { ...details, places, map: rowsOf(grid) };
}

function paintSpawns(grid: Grid, { layers, shapes }: Drawing, warn: Warn): void {
  const cells = new Set<number>();
  for (const { gids } of named(layers, SPAWN_LAYER))
    gids?.forEach((gid, cell) => gid !== 0 && cells.add(cell));
  for (const shape of labelled(shapes, SPAWN_LABEL)) {
    const cell = centreCell(grid, shape);
    if (cell === undefined) warn(about(tileUnder(shape), t("mapProblem.spawnOutside")));
    else cells.add(cell);
  }
  for (const cell of cells) {
    if (!stopsPlayers(grid.tiles[cell])) grid.tiles[cell] = Tile.spawn;
    else warn(about(positionOf(cell, grid.width), t("mapProblem.spawnBlocked")));
  }
  if (grid.tiles.includes(Tile.spawn)) return;
  spawnOnPaintedFloor(
    grid,
    (cell) => grid.tiles[cell] === Tile.ground && layers.some(({ gids }) => gids?.[cell]),
  );
}
