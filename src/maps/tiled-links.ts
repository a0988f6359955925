import { dirname, resolve } from "node:path";
import { checked } from "./checks.ts";
import type { ReadDocument } from "./documents.ts";
import { MAX_TILESETS } from "./limits.ts";
import { MapError, quote, type Warn } from "./problems.ts";
import { isTrue, TILED_TEMPLATE, TILED_TILE, TILED_TILESET, TILED_TILESET_LINK } from "./tiled-schema.ts";

/** The top four bits of a global tile id flip and turn its picture. */
export const GID_MASK: number = 0x0fff_ffff;

interface TileInfo {
  type: string;
  collides: boolean;
  /** Which point of a tile object its `x` and `y` give, such as "bottomleft". */
  alignment: string;
}

export type TileLookup = (gid: number) => TileInfo;

interface Template {
  object: Record<string, unknown>;
  tileOf: TileLookup;
}

const PLAIN_TILE: TileInfo = { type: "", collides: false, alignment: "bottomleft" };

/** A map's tilesets and templates. A linked file is opened when first needed, and the map loads without it. */
export class TiledLinks {
  readonly #read: ReadDocument;
  readonly #warn: Warn;
  readonly #tilesets: Map<string, TileLookup | undefined> = new Map();
  readonly #templates: Map<string, Template | undefined> = new Map();

  constructor(read: ReadDocument, warn: Warn) {
    this.#read = read;
    this.#warn = warn;
  }

  /** Looks up global tile ids in the tilesets that the file at `from` lists. */
  tiles(tilesets: readonly unknown[], from: string): TileLookup {
    if (tilesets.length > MAX_TILESETS) throw new MapError(`more than ${MAX_TILESETS} tilesets`);
    const links = tilesets.map((tileset) => {
      const link = checked(TILED_TILESET_LINK, tileset, "tileset");
      return { ...link, tileOf: link.source ? undefined : readTileset(tileset) };
    });
    links.sort((a, b) => b.firstgid - a.firstgid);
    return (flagged) => {
      const gid = flagged & GID_MASK;
      const link = links.find(({ firstgid }) => firstgid <= gid);
      if (link?.source && !link.tileOf) {
        const loss = 'no tile of it has a type or "collides"';
        link.tileOf = this.#open(this.#tilesets, link.source, from, readTileset, loss) ?? (() => PLAIN_TILE);
      }
      return link?.tileOf?.(gid - link.firstgid) ?? PLAIN_TILE;
    };
  }

  template(source: string, from: string): Template | undefined {
    const readTemplate = (document: unknown, path: string): Template => {
      const { object, tileset } = checked(TILED_TEMPLATE, document);
      return { object, tileOf: this.tiles(tileset ? [tileset] : [], path) };
    };
    return this.#open(this.#templates, source, from, readTemplate, "its objects have only their own values");
  }

  #open<T>(
    opened: Map<string, T | undefined>,
    source: string,
    from: string,
    build: (document: unknown, path: string) => T,
    loss: string,
  ): T | undefined {
    const path = resolve(dirname(from), source.replaceAll("\\", "/"));
    if (!opened.has(path)) {
      try {
        // A parser's message quotes the file, so a map must not be able to point it at just any file.
        if (!/\.(tsx|tsj|tx|tj|json|xml)$/i.test(path)) throw new MapError("not a tileset or a template");
        opened.set(path, build(this.#read(path), path));
      } catch (error) {
        opened.set(path, undefined);
        this.#warn(`cannot use ${quote(source)} (${(error as Error).message}), so ${loss}`);
      }
    }
    return opened.get(path);
  }
}

/** Looks up the ids that tiles have within one tileset. */
function readTileset(document: unknown): TileLookup {
  const { objectalignment, tiles, tileproperties } = checked(TILED_TILESET, document, "tileset");
  const isAligned = objectalignment !== "" && objectalignment !== "unspecified";
  const plain = isAligned ? { ...PLAIN_TILE, alignment: objectalignment } : PLAIN_TILE;
  const older = (byId: Record<string, object>): unknown[] =>
    Object.keys({ ...byId, ...tileproperties }).map((id) => ({
      ...byId[id],
      id,
      properties: tileproperties[id],
    }));

  const infos = new Map<number, TileInfo>();
  for (const saved of Array.isArray(tiles) ? [...older({}), ...tiles] : older(tiles)) {
    const tile = checked(TILED_TILE, saved, "tileset tile");
    const collides = isTrue(tile.properties.get("collides"));
    infos.set(tile.id, { ...plain, type: tile.type || tile.class, collides });
  }
  return (id) => infos.get(id) ?? plain;
}
