import type { MonitoredRoom, Move } from "../../src/wire/monitor.ts";
import type { Command, Setup } from "../../src/wire/protocol.ts";
import type { MatchPage, StorageHealth } from "../../src/wire/result.ts";
import { request } from "../request.ts";

/** The game's own address: under a proxy's prefix if there is one, and without a password typed into the address bar. */
export const ENDPOINT: string = new URL("..", location.origin + location.pathname).href;
const ROOMS: string = `${ENDPOINT}monitor/matchmaking/rooms`;
const MATCHES: string = `${ENDPOINT}monitor/matchmaking/matches`;

export const listRooms = (): Promise<MonitoredRoom[]> => request(ROOMS);
export const createRoom = (options: Setup & { private: boolean; hold: boolean }): Promise<unknown> =>
  request(ROOMS, options);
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
