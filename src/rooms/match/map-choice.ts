import type { TileMap } from "../../sim/terrain/tile-map.ts";
import { hasRoomFor, type Mode, seatCount } from "../../sim/world.ts";
import { badRequest } from "../options.ts";
import type { MapSource } from "../services.ts";

/** Unless a map is asked for, a room takes turns on this many. */
const ROTATION = 4;
/** A map for fewer is played only on request, unless the mode seats fewer. */
const USUAL_SEATS = 6;

/** The map that was asked for or, failing that, the next of those whose size suits the mode best. */
export function chooseMap(
  maps: MapSource,
  mode: Mode,
  asked: string | undefined,
  people: number,
  turn: number,
): TileMap {
  const wanted = asked === undefined ? undefined : maps.get(asked);
  if (wanted && hasRoomFor(wanted, mode)) return wanted;
  const seatsNeeded = Math.min(Math.max(people, USUAL_SEATS), seatCount(mode, { maxPlayers: Infinity }));
  const misfit = (map: TileMap): number => Math.abs(Math.sqrt(map.width * map.height) - mode.mapSide);
  const choices = maps
    .list()
    .filter((map) => map.maxPlayers >= seatsNeeded)
    .sort((a, b) => misfit(a) - misfit(b))
    .slice(0, ROTATION);
  if (choices.length === 0) throw badRequest(`map: no map holds ${seatsNeeded} players`);
  return choices[turn % choices.length];
}
