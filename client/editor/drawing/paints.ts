import type { Draft } from "../../../src/maps/grid-format.ts";
import type { Area } from "../../../src/sim/terrain/layout.ts";
import { type Mark, PLACE_KINDS, PLACE_RULES, type PlaceKind } from "../../../src/sim/terrain/places.ts";
import { Tile, TILE_KINDS } from "../../../src/sim/terrain/tiles.ts";
import { boundsOf, clip, overlap } from "./areas.ts";
import { imageOf, type Symmetry } from "./symmetry.ts";

/* A draft is never changed. Each edit gives a new one, which shares the rows that stayed the same. */

export interface Paint {
  readonly name: string;
  readonly tile?: number;
  readonly place?: PlaceKind;
}

/** Leaves ground, and takes away each place that it touches. */
export const ERASER: Paint = { name: "eraser", tile: Tile.ground };

export const PAINTS: readonly Paint[] = [
  ...TILE_KINDS.map(({ name, id }) => ({ name, tile: id })),
  ...PLACE_KINDS.map((kind) => ({ name: kind, place: kind })),
  ERASER,
];

/** Gives `draft` itself if nothing changes. */
export function applyPaint(draft: Draft, paint: Paint, areas: readonly Area[], symmetry: Symmetry): Draft {
  const inside = areas.flatMap((area) => clip(area, draft) ?? []);
  if (inside.length === 0) return draft;
  if (paint.place) return markPlace(draft, paint.place, boundsOf(inside), symmetry);
  const covered = [...inside, ...inside.map((area) => imageOf(area, draft, symmetry))];
  const painted = paintTiles(draft, paint.tile ?? Tile.ground, covered);
  if (paint !== ERASER) return painted;
  const kept = draft.places?.filter((mark) => !covered.some((area) => overlap(area, mark)));
  return kept?.length === draft.places?.length ? painted : withPlaces(painted, kept);
}

export function withPlaces(draft: Draft, places: Mark[] | undefined): Draft {
  return { ...draft, places: places?.length ? places : undefined };
}

function paintTiles(draft: Draft, tile: number, areas: readonly Area[]): Draft {
  const map = [...draft.map];
  for (const { x, y, width, height } of areas) {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) {
        if (map[row][column] === tile) continue;
        if (map[row] === draft.map[row]) map[row] = [...map[row]];
        map[row][column] = tile;
      }
    }
  }
  return map.every((row, index) => row === draft.map[index]) ? draft : { ...draft, map };
}

/** A map has only so many of a kind, so a new mark replaces the one under it, or else the oldest. */
function markPlace(draft: Draft, kind: PlaceKind, area: Area, symmetry: Symmetry): Draft {
  const { perTeam } = PLACE_RULES[kind];
  const image = imageOf(area, draft, symmetry);
  const added = perTeam && !overlap(area, image) ? [area, image] : [boundsOf([area, image])];
  const marks = draft.places ?? [];
  const older = marks.filter((mark) => mark.kind === kind && !added.some((each) => overlap(each, mark)));
  const own = [...older, ...added.map((each) => ({ kind, ...each }))].slice(perTeam ? -2 : -1);
  return withPlaces(draft, [...marks.filter((mark) => mark.kind !== kind), ...own]);
}
