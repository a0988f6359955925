import { t } from "../../language/translate.ts";
import { type Grid, Tile } from "../../sim/terrain/tile-map.ts";
import { checked } from "../checks.ts";
import { MAX_LAYERS } from "../limits.ts";
import { MapError, nameOf, positionOf, quote } from "../problems.ts";
import { GID_MASK, type TiledHost } from "./links.ts";
import { TILED_LAYER, type TiledLayer, type TiledMap } from "./schema.ts";

export const INFINITE: string = t("mapProblem.infinite");

export interface Layer extends Pick<TiledLayer, "name" | "objects" | "offsetx" | "offsety"> {
  /** For a tile layer, the global tile id in each cell of the map, or 0 where it is empty. */
  gids?: Uint32Array;
}

/** Every layer, hidden or not, out of its groups and moved by their offsets. */
export function flattenLayers(map: TiledMap, host: TiledHost): Layer[] {
  const layers: Layer[] = [];
  const visit = (saved: unknown, groupX: number, groupY: number): void => {
    if (layers.length === MAX_LAYERS) throw new MapError(t("mapProblem.tooManyLayers", { most: MAX_LAYERS }));
    const layer = checked(TILED_LAYER, saved, t("mapProblem.layer", { layer: layers.length + 1 }));
    if (layer.chunks) throw new MapError(INFINITE);
    const offsetx = groupX + layer.offsetx;
    const offsety = groupY + layer.offsety;
    const gids =
      layer.data === undefined
        ? undefined
        : shift(map, decode(map, layer, layer.data, host), offsetx, offsety);
    layers.push({ name: layer.name, objects: layer.objects, offsetx, offsety, gids });
    for (const child of layer.layers) visit(child, offsetx, offsety);
  };
  for (const layer of map.layers) visit(layer, 0, 0);
  return layers;
}

export function named(layers: readonly Layer[], name: RegExp): Layer[] {
  return layers.filter((layer) => name.test(layer.name.trim()));
}

/** Sets what `tileFor` makes of each tile of the layers, never over a wall. True if it made anything of one. */
export function paint(
  grid: Grid,
  layers: readonly Layer[],
  tileFor: (gid: number) => number | undefined,
): boolean {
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

function decode(
  { width, height }: TiledMap,
  layer: TiledLayer,
  data: string | unknown[],
  host: TiledHost,
): Uint32Array {
  const fail = (cause: string): never => {
    throw new MapError(t("mapProblem.inLayer", { layer: quote(layer.name), cause }));
  };
  const gids = new Uint32Array(width * height);
  const size = { count: gids.length, width, height };
  const checkCount = (count: number): void => {
    if (count !== gids.length)
      fail(t(count > gids.length ? "mapProblem.moreTiles" : "mapProblem.fewerTiles", size));
  };

  if (typeof data === "string" && layer.encoding === "base64") {
    let bytes: Uint8Array = fromBase64(data) ?? fail(t("mapProblem.badBase64"));
    if (!["", "zlib", "gzip"].includes(layer.compression)) {
      fail(t("mapProblem.compression", { compression: quote(layer.compression) }));
    }
    try {
      if (layer.compression) bytes = host.inflate(bytes, gids.byteLength);
    } catch (error) {
      fail(error instanceof RangeError ? t("mapProblem.inflates", size) : t("mapProblem.badCompressed"));
    }
    checkCount(bytes.length / 4);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return gids.map((_, cell) => view.getUint32(cell * 4, true) & GID_MASK);
  }

  const values =
    typeof data === "string"
      ? data
          .trim()
          .replace(/,$/, "")
          .split(",", gids.length + 1)
      : data;
  checkCount(values.length);
  return gids.map((_, cell) => {
    const value = values[cell];
    const gid = typeof value === "string" ? Number(value) : value;
    if (typeof gid === "number" && Number.isInteger(gid)) return gid & GID_MASK;
    return fail(t("mapProblem.notTileId", { tile: nameOf(positionOf(cell, width)), value: quote(value) }));
  });
}

function fromBase64(data: string): Uint8Array | undefined {
  try {
    const text = atob(data);
    return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  } catch {
    return undefined;
  }
}

/** Moves a layer by its offset in pixels, to the nearest tile. */
function shift(map: TiledMap, gids: Uint32Array, offsetx: number, offsety: number): Uint32Array {
  const columns = Math.round(offsetx / map.tilewidth);
  const rows = Math.round(offsety / map.tileheight);
  if (columns === 0 && rows === 0) return gids;
  return gids.map((_, cell) => {
    const column = (cell % map.width) - columns;
    return column >= 0 && column < map.width ? (gids[cell - rows * map.width - columns] ?? 0) : 0;
  });
}
