import { type MapFile, Tile } from "../../src/sim/terrain/tile-map.ts";

/** A map with nothing on it, so that only the network decides what happens. */
export const FIELD = { id: "field", side: 64 } as const;
/** The same, with a duel's two players in a corridor and a pillar between them. */
export const WALLED_FIELD_ID: string = "walled-field";

const MIDDLE = FIELD.side / 2;

function field(isWall: (x: number, y: number) => boolean): MapFile {
  const tileAt = (column: number, row: number): number => {
    if (row === MIDDLE && column % 10 === 7) return Tile.spawn;
    return isWall(column - MIDDLE, row - MIDDLE) ? Tile.wall : Tile.ground;
  };
  const map = Array.from({ length: FIELD.side }, (_, row) =>
    Array.from({ length: FIELD.side }, (_, column) => tileAt(column, row)),
  );
  return { width: FIELD.side, height: FIELD.side, maxPlayers: 6, map };
}

export const FIELDS: Readonly<Record<string, MapFile>> = {
  [FIELD.id]: field(() => false),
  [WALLED_FIELD_ID]: field((x, y) => ((y === -4 || y === 3) && Math.abs(x) < 8) || (x === 0 && y === 0)),
};
