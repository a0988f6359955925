import { t } from "../../language/translate.ts";
import type { Point } from "../../sim/units.ts";
import { checked } from "../checks.ts";
import { MAX_TILESETS } from "../limits.ts";
import { MapError, quote, type Warn } from "../problems.ts";
import {
  isTrue,
  TILED_OBJECT,
  TILED_TEMPLATE,
  TILED_TILE,
  TILED_TILESET,
  TILED_TILESET_LINK,
} from "./schema.ts";

/** The top four bits of a global tile id flip and turn its picture. */
export const GID_MASK: number = 0x0fff_ffff;

/** What the importer needs from outside, which differs between a server and a page. */
export interface TiledHost {
  /** The path of a linked file. `from` is the file that names it, unless that is the map. */
  locate(source: string, from?: string): string;
  /** A linked file's parsed document. */
  read(path: string): unknown;
  /** Unpacks zlib or gzip, and throws a `RangeError` if that gives more than `maxBytes`. */
  inflate(bytes: Uint8Array, maxBytes: number): Uint8Array;
}

/** In pixels. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface TileInfo {
  type: string;
  collides: boolean;
  /** Which point of a tile object its `x` and `y` give, such as "bottomleft". */
  alignment: string;
  /** Its picture's size, or 0 where the tileset does not say. */
  width: number;
  height: number;
  /** How far its tileset moves its picture. */
  offset: Point;
  /** The box round its collision shapes, from its picture's top left corner. */
  solid?: Box;
}

export type TileLookup = (gid: number) => TileInfo;

interface Template {
  object: Record<string, unknown>;
  tileOf: TileLookup;
}

const PLAIN_TILE: TileInfo = {
  type: "",
  collides: false,
  alignment: "bottomleft",
  width: 0,
  height: 0,
  offset: { x: 0, y: 0 },
};

/** A map's tilesets and templates. A linked file is opened when first needed, and the map loads without it. */
export class TiledLinks {
  readonly #host: TiledHost;
  readonly #warn: Warn;
  readonly #tilesets: Map<string, TileLookup | undefined> = new Map();
  readonly #templates: Map<string, Template | undefined> = new Map();

  constructor(host: TiledHost, warn: Warn) {
    this.#host = host;
    this.#warn = warn;
  }

  /** Looks up global tile ids in the tilesets that the map, or the file at `from`, lists. */
  tiles(tilesets: readonly unknown[], from?: string): TileLookup {
    if (tilesets.length > MAX_TILESETS)
      throw new MapError(t("mapProblem.tooManyTilesets", { most: MAX_TILESETS }));
    const links = tilesets.map((tileset) => {
      const link = checked(TILED_TILESET_LINK, tileset, t("mapProblem.tileset"));
      return { ...link, tileOf: link.source ? undefined : readTileset(tileset) };
    });
    links.sort((a, b) => b.firstgid - a.firstgid);
    return (flagged) => {
      const gid = flagged & GID_MASK;
      const link = links.find(({ firstgid }) => firstgid <= gid);
      if (link?.source && !link.tileOf) {
        const loss = t("mapProblem.tilesetLoss");
        link.tileOf = this.#open(this.#tilesets, link.source, from, readTileset, loss) ?? (() => PLAIN_TILE);
      }
      return link?.tileOf?.(gid - link.firstgid) ?? PLAIN_TILE;
    };
  }

  template(source: string): Template | undefined {
    const readTemplate = (document: unknown, path: string): Template => {
      const { object, tileset } = checked(TILED_TEMPLATE, document);
      return { object, tileOf: this.tiles(tileset ? [tileset] : [], path) };
    };
    return this.#open(this.#templates, source, undefined, readTemplate, t("mapProblem.templateLoss"));
  }

  #open<T>(
    opened: Map<string, T | undefined>,
    source: string,
    from: string | undefined,
    build: (document: unknown, path: string) => T,
    loss: string,
  ): T | undefined {
    const path = this.#host.locate(source.replaceAll("\\", "/"), from);
    if (!opened.has(path)) {
      try {
        // A parser's message quotes the file, so a map must not be able to point it at just any file.
        if (!/\.(tsx|tsj|tx|tj|json|xml)$/i.test(path)) throw new MapError(t("mapProblem.notLinkable"));
        opened.set(path, build(this.#host.read(path), path));
      } catch (error) {
        opened.set(path, undefined);
        this.#warn(t("mapProblem.badLink", { file: quote(source), cause: (error as Error).message, loss }));
      }
    }
    return opened.get(path);
  }
}

/** Looks up the ids that tiles have within one tileset. */
function readTileset(document: unknown): TileLookup {
  const tileset = checked(TILED_TILESET, document, t("mapProblem.tileset"));
  const {
    objectalignment,
    tiles,
    tileproperties,
    tilewidth: width,
    tileheight: height,
    tileoffset: offset,
  } = tileset;
  const isAligned = objectalignment !== "" && objectalignment !== "unspecified";
  const plain = { ...PLAIN_TILE, width, height, offset, ...(isAligned && { alignment: objectalignment }) };
  const older = (byId: Record<string, object>): unknown[] =>
    Object.keys({ ...byId, ...tileproperties }).map((id) => ({
      ...byId[id],
      id,
      properties: tileproperties[id],
    }));

  const infos = new Map<number, TileInfo>();
  for (const saved of Array.isArray(tiles) ? [...older({}), ...tiles] : older(tiles)) {
    const tile = checked(TILED_TILE, saved, t("mapProblem.tilesetTile"));
    const collides = isTrue(tile.properties.get("collides"));
    // XML holds a tile's shapes as a layer, and its size in an `<image>`.
    const solid = boxRound((tile.objectgroup ?? tile.layers[0])?.objects ?? []);
    const size = {
      width: tile.imagewidth || tile.image.width || width,
      height: tile.imageheight || tile.image.height || height,
    };
    infos.set(tile.id, { ...plain, ...size, type: tile.type || tile.class, collides, solid });
  }
  return (id) => infos.get(id) ?? plain;
}

function boxRound(objects: readonly unknown[]): Box | undefined {
  const corners = objects.flatMap((saved): Point[] => {
    const object = TILED_OBJECT.safeParse(saved).data;
    if (!object || object.point) return [];
    const { x, y, width, height } = object;
    const outline =
      object.polygon ?? object.polyline ?? [0, width].flatMap((x) => [0, height].map((y) => ({ x, y })));
    return outline
      .map((corner) => turned(corner, object.rotation))
      .map((corner) => ({ x: x + corner.x, y: y + corner.y }));
  });
  if (corners.length === 0) return undefined;
  const extreme = (pick: (a: number, b: number) => number, axis: keyof Point): number =>
    corners.reduce((most, corner) => pick(most, corner[axis]), corners[0][axis]);
  const [x, y] = [extreme(Math.min, "x"), extreme(Math.min, "y")];
  return { x, y, width: extreme(Math.max, "x") - x, height: extreme(Math.max, "y") - y };
}

/** Clockwise about the origin, as Tiled turns an object about its anchor. */
export function turned({ x, y }: Point, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: x * Math.cos(angle) - y * Math.sin(angle), y: x * Math.sin(angle) + y * Math.cos(angle) };
}
