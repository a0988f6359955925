import type { MonitoredRoom, Move } from "../../src/wire/monitor.ts";
import type { Command, ListedMap, Setup } from "../../src/wire/protocol.ts";

/** The game's own address: under a proxy's prefix if there is one, and without a password typed into the address bar. */
const GAME_URL: URL = new URL("..", location.origin + location.pathname);
const ROOMS: string = "monitor/matchmaking/rooms";

async function request<Answer>(path: string, body?: object): Promise<Answer> {
  const post = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(new URL(path, GAME_URL), body && post).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok) return answer;
  throw new Error(answer?.error ?? "The server is not answering.");
}

export const fetchMaps = (): Promise<ListedMap[]> => request("api/maps");
export const fetchRooms = (): Promise<MonitoredRoom[]> => request(ROOMS);
export const createRoom = (options: Setup & { private: boolean; hold: boolean }): Promise<unknown> =>
  request(ROOMS, options);
export const sendCommand = (roomId: string, command: Command): Promise<unknown> =>
  request(`${ROOMS}/${roomId}/command`, command);
export const sendMove = (roomId: string, move: Move): Promise<unknown> =>
  request(`${ROOMS}/${roomId}/move`, move);

export function roomLink(roomId: string): string {
  return new URL(`?room=${roomId}`, GAME_URL).href;
}
