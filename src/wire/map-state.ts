import { ArraySchema, schema, type SchemaType, t } from "@colyseus/schema";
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
  },
  "Map",
);
export type MapState = SchemaType<typeof MapState>;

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
