import type { MonitoredRoom, Move } from "../../src/wire/monitor.ts";
import type { Command, Setup } from "../../src/wire/protocol.ts";
import type { MatchPage, StorageHealth } from "../../src/wire/result.ts";
import { request } from "../request.ts";

/** The game's own address: under a proxy's prefix if there is one, and without a password typed into the address bar. */
export const ENDPOINT: string = new URL("..", location.origin + location.pathname).href;
const ROOMS: string = `${ENDPOINT}monitor/matchmaking/rooms`;
const MATCHES: string = `${ENDPOINT}monitor/matchmaking/matches`;

/** Longer than a double click. */
const REPEAT_MS: number = 600;
const requestIds: Map<string, string> = new Map();

/** Sent again before its answer or just after, or after no answer, it has the same `requestId`, and the server does it once. */
export async function postOnce<Answer>(url: string, body: object): Promise<Answer> {
  const key = url + JSON.stringify(body);
  const requestId = requestIds.get(key) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  requestIds.set(key, requestId);
  const answer = await request<Answer>(url, { ...body, requestId });
  setTimeout(() => requestIds.get(key) === requestId && requestIds.delete(key), REPEAT_MS);
  return answer;
}

export const listRooms = (): Promise<MonitoredRoom[]> => request(ROOMS);
export const createRoom = (
  options: Setup & { private: boolean; hold: boolean; label?: string },
): Promise<{ roomId: string }> => postOnce(ROOMS, options);
export const renameRoom = (roomId: string, label: string): Promise<unknown> =>
  request(`${ROOMS}/${roomId}/label`, { label });
export const closeRoom = (roomId: string): Promise<unknown> => request(`${ROOMS}/${roomId}/close`, {});
export const sendCommand = (roomId: string, command: Command): Promise<unknown> =>
  request(`${ROOMS}/${roomId}/command`, command);
export const sendMove = (roomId: string, move: Move): Promise<unknown> =>
  request(`${ROOMS}/${roomId}/move`, move);

export function shareLink(roomId: string): string {
  return `${ENDPOINT}?room=${roomId}`;
}

export const storageHealth = (): Promise<StorageHealth> => request(`${ENDPOINT}monitor/matchmaking/storage`);
export const listMatches = (name: string, before?: number): Promise<MatchPage> =>
  request(`${MATCHES}?${new URLSearchParams({ name, ...(before && { before: `${before}` }) })}`);
export const csvLink = (name: string): string => `${MATCHES}.csv?${new URLSearchParams({ name })}`;
export const matchLink = (id: string): string => `${ENDPOINT}?match=${id}`;
