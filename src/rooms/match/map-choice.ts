import { t } from "../../language/translate.ts";
import { MODES } from "../../sim/modes/index.ts";
import { MAX_SIZE_MISFIT, sizeMisfit } from "../../sim/modes/map-size.ts";
import { isMarked, PLACE_KINDS } from "../../sim/terrain/places.ts";
import type { TileMap } from "../../sim/terrain/tile-map.ts";
import type { Mode } from "../../sim/modes/mode.ts";
import { hasRoomFor, seatCount } from "../../sim/world.ts";
import { badRequest } from "../options.ts";
import type { MapSource } from "../services.ts";

/** Unless a map is asked for, a room takes turns on this many, and on any that the host put in rotation. */
const ROTATION = 4;
/** A free-for-all is played on a map for fewer only on request. So is a team mode on one that leaves a team out. */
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

  const offered = maps.list().filter((map) => map.rotation !== false && fits(map));
  const choices = rotationOf(maps, mode, people);
  if (choices.length > 0) return choices[turn % choices.length];

  const spares = current && fits(current) ? [current, ...offered] : offered;
  if (spares.length === 0) throw badRequest(t("refusal.no_map_fits", { players: seatsNeeded(mode, people) }));
  return spares.reduce((largest, map) => (map.maxPlayers > largest.maxPlayers ? map : largest));
}

/** The maps that a room takes turns on. */
export function rotationOf(maps: MapSource, mode: Mode, people: number = 0): TileMap[] {
  const offered = maps.list().filter((map) => map.rotation !== false && holds(map, mode, people));
  return bestFor(mode, offered);
}

function seatsNeeded(mode: Mode, people: number): number {
  const most = seatCount(mode, { maxPlayers: Infinity });
  return mode.teamSize ? most : Math.min(Math.max(people, USUAL_SEATS), most);
}

function holds(map: TileMap, mode: Mode, people: number): boolean {
  return hasRoomFor(map, mode) && map.maxPlayers >= seatsNeeded(mode, people);
}

/** A map that the host put in rotation joins each mode whose size it suits or, failing that, comes nearest to. */
function isPutIn(map: TileMap, mode: Mode): boolean {
  if (map.rotation !== true) return false;
  const rivals = MODES.filter((each) => !each.practice && !each.places?.length && holds(map, each, 0));
  const least = Math.min(...rivals.map((each) => sizeMisfit(map, each)));
  return sizeMisfit(map, mode) <= Math.max(MAX_SIZE_MISFIT, least);
}

/** Those that mark the mode's places, if any do, and of these the nearest to its size. */
function bestFor(mode: Mode, maps: readonly TileMap[]): TileMap[] {
  const { places = [], mapSide } = mode;
  const marked = maps.filter((map) => places.every((kind) => isMarked(map.places, kind)));
  const misfit = (map: TileMap): number => {
    const hasOtherPurpose = PLACE_KINDS.some((kind) => !places.includes(kind) && isMarked(map.places, kind));
    return (
      Math.abs(Math.sqrt(map.width * map.height) - mapSide) + (hasOtherPurpose ? OTHER_PURPOSE_TILES : 0)
    );
  };
  return (marked.length > 0 ? marked : maps)
    .toSorted((a, b) => misfit(a) - misfit(b))
    .filter((map, rank) => rank < ROTATION || isPutIn(map, mode));
}
