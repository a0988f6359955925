import { type Signal, signal } from "@preact/signals";
import type { MapFile } from "../../../src/sim/terrain/tile-map.ts";
import type { MapBoard } from "../../../src/wire/published-maps.ts";
import { request } from "../../request.ts";
import { ENDPOINT, postOnce } from "../api.ts";
import { usePolling } from "../polling.ts";

const MAPS: string = `${ENDPOINT}monitor/matchmaking/maps`;
const REFRESH_MS: number = 2000;

const board: Signal<MapBoard | undefined> = signal();

/** The page says elsewhere when the server is away. */
async function refresh(): Promise<void> {
  board.value = await request<MapBoard>(MAPS).catch(() => board.value);
}

/** The server's maps, kept up to date while the component is shown. Unset until the first answer. */
export function useMapBoard(): MapBoard | undefined {
  usePolling(refresh, REFRESH_MS);
  return board.value;
}

function post(path: string, body: object): Promise<unknown> {
  return request(MAPS + path, body).finally(refresh);
}

export const fetchMap = (id: string): Promise<MapFile> =>
  request(`${ENDPOINT}api/maps/${encodeURIComponent(id)}`);
export const publish = (map: object): Promise<{ id: string }> =>
  postOnce<{ id: string }>(MAPS, { map }).finally(refresh);
export const setRotation = (id: string, rotation: boolean): Promise<unknown> =>
  post(`/${encodeURIComponent(id)}/rotation`, { rotation });
export const unpublish = (id: string): Promise<unknown> => post(`/${encodeURIComponent(id)}/remove`, {});
