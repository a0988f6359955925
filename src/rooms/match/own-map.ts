import { createTileMap } from "../../sim/terrain/tile-map.ts";
import { OWN_MAP_ID } from "../../wire/protocol.ts";
import type { MapSource } from "../services.ts";

/** Added to a new room's options by the server alone. */
export interface OwnMapOrder {
  /** The JSON of a checked `MapFile`. */
  ownMap?: string;
}

/** The maps of one room: the server's, and the one that it was made with, which is in no list. */
export function mapsOfRoom(maps: MapSource, { ownMap }: OwnMapOrder = {}): MapSource {
  if (!ownMap) return maps;
  const own = createTileMap(OWN_MAP_ID, JSON.parse(ownMap));
  return { list: () => maps.list(), get: (id) => (id === OWN_MAP_ID ? own : maps.get(id)) };
}
