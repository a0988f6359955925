import { isMarked, PLACE_KINDS } from "../../sim/terrain/places.ts";
import type { TileMap } from "../../sim/terrain/tile-map.ts";
import { hasRoomFor, type Mode, seatCount } from "../../sim/world.ts";
import { badRequest } from "../options.ts";
import type { MapSource } from "../services.ts";

/** Unless a map is asked for, a room takes turns on this many. */
const ROTATION = 4;
/** A map for fewer is played only on request, unless the mode seats fewer. */
const USUAL_SEATS = 6;
/** A map that was drawn round places that the mode does not use counts as this many tiles off its size. */
const OTHER_PURPOSE_TILES = 4;

export interface MapNeeds {
  readonly mode: Mode;
  /** The id of the map that was asked for. */
  readonly asked: string | undefined;
  readonly people: number;
  /** The matches that the room has played. */
  readonly turn: number;
  /** The room's map until now. It is kept if a reload has left nothing to take its place. */
  readonly current?: TileMap;
}

/** The map that was asked for or, failing that, the next of those that suit the mode best. */
export function chooseMap(maps: MapSource, { mode, asked, people, turn, current }: MapNeeds): TileMap {
  const fits = (map: TileMap | undefined): boolean => map !== undefined && hasRoomFor(map, mode);
  const wanted =
    asked === undefined
      ? undefined
      : [maps.get(asked), current].find((map) => map?.id === asked && fits(map));
  if (wanted) return wanted;

  const seatsNeeded = Math.min(Math.max(people, USUAL_SEATS), seatCount(mode, { maxPlayers: Infinity }));
  const offered = maps.list().filter((map) => map.rotation !== false && fits(map));
  const choices = bestFor(
    mode,
    offered.filter((map) => map.maxPlayers >= seatsNeeded),
  );
  if (choices.length > 0) return choices[turn % choices.length];

  const spares = current && fits(current) ? [current, ...offered] : offered;
  if (spares.length === 0) throw badRequest(`map: no map holds ${seatsNeeded} players`);
  return spares.reduce((largest, map) => (map.maxPlayers > largest.maxPlayers ? map : largest));
}

/** Those that mark the mode's places, if any do, and of these the nearest to its size. */
function bestFor({ places = [], mapSide }: Mode, maps: readonly TileMap[]): TileMap[] {
  const marked = maps.filter((map) => places.every((kind) => isMarked(map.places, kind)));
  const misfit = (map: TileMap): number => {
    const hasOtherPurpose = PLACE_KINDS.some((kind) => !places.includes(kind) && isMarked(map.places, kind));
    return (
      Math.abs(Math.sqrt(map.width * map.height) - mapSide) + (hasOtherPurpose ? OTHER_PURPOSE_TILES : 0)
    );
  };
  return (marked.length > 0 ? marked : maps).toSorted((a, b) => misfit(a) - misfit(b)).slice(0, ROTATION);
}
