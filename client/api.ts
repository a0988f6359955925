import type { MapFile } from "../src/sim/terrain/tile-map.ts";
import type { CreateOptions, ListedMap, ListedRoom } from "../src/wire/protocol.ts";
import type { ServedMatch } from "../src/wire/result.ts";
import { request } from "./request.ts";

/** The folder that the page came from, which may be under a proxy's prefix. */
export const ENDPOINT: string = new URL(".", location.href).href;

/** The open ones first. */
export function listRooms(most: number): Promise<ListedRoom[]> {
  return request(`${ENDPOINT}api/rooms?limit=${most}`);
}

export function findRoom(id: string): Promise<ListedRoom> {
  return request(`${ENDPOINT}api/rooms/${encodeURIComponent(id)}`);
}

export function listMaps(): Promise<ListedMap[]> {
  return request(`${ENDPOINT}api/maps`);
}

export function fetchMap(id: string): Promise<MapFile> {
  return request(`${ENDPOINT}api/maps/${encodeURIComponent(id)}`);
}

/** `map` may be an object in the map file's format. */
export function createRoom(
  options: Omit<CreateOptions, "map"> & { map?: string | object },
): Promise<{ roomId: string }> {
  return request(`${ENDPOINT}api/rooms`, options);
}

export function fetchMatch(id: string): Promise<ServedMatch> {
  return request(`${ENDPOINT}api/matches/${encodeURIComponent(id)}`);
}

/** The page that shows a match's result and plays its replay. */
export function matchLink(id: string): string {
  return `${ENDPOINT}?match=${encodeURIComponent(id)}`;
}
