import { load, save } from "./storage.ts";

/* A page that opens a room, as the editor does, sends its tab to the game and gets it back afterwards. */

interface Departure {
  roomId: string;
  from: string;
}

export function enterRoom(roomId: string): void {
  save("sessionStorage", "departure", { roomId, from: location.href } satisfies Departure);
  const debug = new URLSearchParams(location.search).has("debug") ? "&debug" : "";
  location.assign(`./?room=${encodeURIComponent(roomId)}${debug}`);
}

/** The address that this tab left for that room. */
export function wayBackFrom(roomId: string | null | undefined): string | undefined {
  const departure = load("sessionStorage", "departure") as Departure | null;
  return departure && departure.roomId === roomId ? departure.from : undefined;
}
