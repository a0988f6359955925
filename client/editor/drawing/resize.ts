import type { Draft } from "../../../src/maps/grid-format.ts";
import { Tile } from "../../../src/sim/terrain/tiles.ts";
import { clip } from "./areas.ts";
import { withPlaces } from "./paints.ts";
import type { Size } from "./symmetry.ts";

/** Open ground for three against three, with each team's spawns at its own end. */
export function emptyDraft(): Draft {
  const [width, height] = [21, 21];
  const isSpawn = (x: number, y: number): boolean => [2, 18].includes(y) && [7, 10, 13].includes(x);
  const map = rows({ width, height }, (x, y) => (isSpawn(x, y) ? Tile.spawn : Tile.ground));
  return { width, height, map };
}

/** Grows or crops about the middle, which keeps a symmetry. A wall all round the map moves with the edge. */
export function resize(draft: Draft, size: Size): Draft {
  if (size.width === draft.width && size.height === draft.height) return draft;
  const shiftX = Math.floor(size.width / 2) - Math.floor(draft.width / 2);
  const shiftY = Math.floor(size.height / 2) - Math.floor(draft.height / 2);
  const isWalled = draft.map.every((row, y) =>
    row.every((tile, x) => tile === Tile.wall || !isEdge(draft, x, y)),
  );
  const map = rows(size, (x, y) => {
    if (isWalled && isEdge(size, x, y)) return Tile.wall;
    if (isWalled && isEdge(draft, x - shiftX, y - shiftY)) return Tile.ground;
    return draft.map[y - shiftY]?.[x - shiftX] ?? Tile.ground;
  });
  const places = draft.places?.flatMap((mark) => {
    const area = clip({ ...mark, x: mark.x + shiftX, y: mark.y + shiftY }, size);
    return area ? { kind: mark.kind, ...area } : [];
  });
  return withPlaces({ ...draft, width: size.width, height: size.height, map }, places);
}

function isEdge({ width, height }: Size, x: number, y: number): boolean {
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

function rows({ width, height }: Size, tileAt: (x: number, y: number) => number): number[][] {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => tileAt(x, y)));
}
