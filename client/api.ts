import type { MapFile } from "../src/sim/tile-map.ts";
import { type CreateOptions, type ListedMap, type ListedRoom, Refusal } from "../src/wire/protocol.ts";
import type { Failure } from "./net/failure.ts";

/** The folder that the page came from, which may be under a proxy's prefix. */
export const ENDPOINT: string = new URL(".", location.href).href;
const TIME_OUT_MS = 10_000;

export class ApiError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure, detail: string) {
    super(detail);
    this.failure = failure;
  }
}

async function request<T>(path: string, init?: RequestInit): Promise<T> {
  const unreachable = (): never => {
    throw new ApiError("unreachable", "");
  };
  const signal = AbortSignal.timeout(TIME_OUT_MS);
  const response = await fetch(`${ENDPOINT}api/${path}`, { ...init, signal }).catch(unreachable);
  // An answer that is not JSON is a proxy's, with no server behind it.
  const body: unknown = await response.json().catch(unreachable);
  if (response.ok) return body as T;
  const isBusy = response.status === Refusal.tooMany || response.status === Refusal.unavailable;
  throw new ApiError(isBusy ? "busy" : "refused", (body as { error: string }).error);
}

export function listRooms(): Promise<ListedRoom[]> {
  return request("rooms");
}

export function listMaps(): Promise<ListedMap[]> {
  return request("maps");
}

export function fetchMap(id: string): Promise<MapFile> {
  return request(`maps/${encodeURIComponent(id)}`);
}

export function createRoom(options: CreateOptions): Promise<{ roomId: string }> {
  const headers = { "content-type": "application/json" };
  return request("rooms", { method: "POST", headers, body: JSON.stringify(options) });
}
