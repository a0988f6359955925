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
}

export interface MonitoredRoom extends Listing {
  roomId: string;
  processId: string;
  private: boolean;
  createdMs: number;
  members: MonitoredMember[];
}

/** The body of `POST /monitor/matchmaking/rooms/:roomId/move`. */
export interface Move {
  sessionId: string;
  toRoomId: string;
  team?: number;
}
