import type { Path } from "../datagrams/channel.ts";
import type { Listing } from "./protocol.ts";

/* What the page at /monitor/matchmaking and the server say to each other. */

export interface MonitoredMember {
  sessionId: string;
  name: string;
  character: string;
  /** -1 for someone without a seat. */
  team: number;
  bot: boolean;
  spectator: boolean;
  connected: boolean;
  /** Unset for a bot, and for someone who is reconnecting. `loss` is a share, which a stock client does not give. */
  link?: { roundTripMs: number; loss: number | undefined; path: Path } | undefined;
}

/** What a room says of itself. */
export interface RoomSummary extends Listing {
  members: MonitoredMember[];
}

export interface MonitoredRoom extends RoomSummary {
  roomId: string;
  processId: string;
  private: boolean;
  createdMs: number;
}

/** The body of `POST /monitor/matchmaking/rooms/:roomId/move`. */
export interface Move {
  sessionId: string;
  toRoomId: string;
  team?: number;
}
