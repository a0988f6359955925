import { ArraySchema, schema, type SchemaType, t } from "@colyseus/schema";
import { changesBetween, originalOf, type TileChange, withChanges } from "../sim/terrain/changes.ts";
import { type Mark, marksOf, type PlaceKind } from "../sim/terrain/places.ts";
import { createTileMap, THEME_NAMES, type ThemeName, type TileMap } from "../sim/terrain/tile-map.ts";

/** Past 9, a tile's digit is a letter. */
const TILE_RADIX = 36;

/** A `Mark`: a rectangle in tiles. */
export const PlaceState = schema(
  { kind: t.string(), x: t.uint8(), y: t.uint8(), width: t.uint8(), height: t.uint8(), derived: t.boolean() },
  "Place",
);

/** The map as a match starts on it. `tiles` has one digit for each tile, row after row. */
export const MapState = schema(
  {
    id: t.string(),
    width: t.uint8(),
    height: t.uint8(),
    maxPlayers: t.uint8(),
    tiles: t.string(),
    /** Both are empty if the file gives none. */
    title: t.string(),
    author: t.string(),
    theme: t.string(),
    /** Of each kind that belongs to a team, team 0's comes first. */
    places: t.array(PlaceState),
    /** The tiles that differ from `tiles` now, by their place in it. */
    changes: t.map("uint8"),
  },
  "Map",
);
export type MapState = SchemaType<typeof MapState>;

/** Brings a state that shows `shown` up to date. It gives a new state only for another map. */
export function updateMapState(
  state: MapState | undefined,
  shown: TileMap | undefined,
  map: TileMap,
): MapState {
  const original = originalOf(map);
  const isKept = state !== undefined && shown !== undefined && originalOf(shown) === original;
  const updated = isKept ? state : toMapState(original);
  for (const [cell, tile] of changesBetween(isKept ? shown : original, map)) {
    if (tile === original.tiles[cell]) updated.changes.delete(String(cell));
    else updated.changes.set(String(cell), tile);
  }
  return updated;
}

/** Reads a map's state after each patch. It gives the same object for as long as no tile changes. */
export class MapReader {
  #last: { state: MapState; map: TileMap; changeCount: number } | undefined;

  read(state: MapState): TileMap {
    const last = this.#last?.state === state ? this.#last : { map: fromMapState(state), changeCount: 0 };
    const changes = Array.from(state.changes, ([cell, tile]): TileChange => [Number(cell), tile]);
    const isSame =
      changes.length === last.changeCount && changes.every(([cell, tile]) => last.map.tiles[cell] === tile);
    const map = isSame ? last.map : withChanges(originalOf(last.map), changes);
    this.#last = { state, map, changeCount: changes.length };
    return map;
  }
}

export function toMapState(map: TileMap): MapState {
  const { id, width, height, maxPlayers, title = "", author = "", theme = THEME_NAMES[0] } = map;
  const tiles = Array.from(map.tiles, (tile) => tile.toString(TILE_RADIX)).join("");
  const places = new ArraySchema(
    ...marksOf(map.places).map((mark) => new PlaceState({ derived: false, ...mark })),
  );
  return new MapState({ id, width, height, maxPlayers, tiles, title, author, theme, places });
}

export function fromMapState(state: MapState): TileMap {
  const { width, height, maxPlayers, tiles } = state;
  const map = Array.from({ length: height }, (_, row) =>
    Array.from(tiles.slice(row * width, (row + 1) * width), (digit) => parseInt(digit, TILE_RADIX)),
  );
  const places = Array.from(state.places, ({ kind, x, y, width, height, derived }): Mark => {
    return { kind: kind as PlaceKind, x, y, width, height, ...(derived && { derived }) };
  });
  const details = {
    title: state.title || undefined,
    author: state.author || undefined,
    theme: state.theme as ThemeName,
  };
  return createTileMap(state.id, { width, height, maxPlayers, ...details, places, map });
}
