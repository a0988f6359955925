/** The rules of one kind of tile. Its look is its row in `client/view/terrain/tile-looks.ts`. */
export interface TileKind {
  /** Its number in a map file, and its place in the table. */
  readonly id: number;
  readonly stopsPlayers?: boolean;
  readonly stopsShots?: boolean;
  /** Hides whoever stands in it. */
  readonly conceals?: boolean;
  /** The id of the tile that it becomes when an attack breaks it. Unset, nothing does. */
  readonly breaksInto?: number;
  /** For `tickfire map check`. Two characters, which makes a tile about square in a terminal. */
  readonly glyph: string;
  /** The names of the Tiled layers that paint it. Walls and spawns have rules of their own. */
  readonly tiledLayer?: RegExp;
}

const TABLE = {
  ground: { id: 0, glyph: ". " },
  wall: { id: 1, glyph: "##", stopsPlayers: true, stopsShots: true },
  spawn: { id: 2, glyph: "S " },
  bush: { id: 3, glyph: '""', conceals: true, tiledLayer: /^bush(es)?$/i },
  water: { id: 4, glyph: "~~", stopsPlayers: true, tiledLayer: /^water$/i },
  breakable: {
    id: 5,
    glyph: "[]",
    stopsPlayers: true,
    stopsShots: true,
    breaksInto: 0,
    tiledLayer: /^breakables?([ _-]?walls?)?$/i,
  },
} as const satisfies Record<string, TileKind>;

export type TileName = keyof typeof TABLE;

/** By id. */
export const TILE_KINDS: readonly (TileKind & { readonly name: TileName })[] = Object.entries(TABLE).map(
  ([name, kind]) => ({
    name: name as TileName,
    stopsPlayers: false,
    stopsShots: false,
    conceals: false,
    ...kind,
  }),
);

/** Ids by name. */
export const Tile = Object.fromEntries(TILE_KINDS.map(({ name, id }) => [name, id])) as Readonly<
  Record<TileName, number>
>;

/** By id. Searches and sweeps ask these for each tile many times. */
const STOPS_PLAYERS: readonly boolean[] = TILE_KINDS.map((kind) => kind.stopsPlayers === true);
const STOPS_SHOTS: readonly boolean[] = TILE_KINDS.map((kind) => kind.stopsShots === true);

export function stopsPlayers(tile: number): boolean {
  return STOPS_PLAYERS[tile];
}

export function stopsShots(tile: number): boolean {
  return STOPS_SHOTS[tile];
}

export function conceals(tile: number): boolean {
  return TILE_KINDS[tile]?.conceals === true;
}
