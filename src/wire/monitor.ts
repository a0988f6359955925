import type { Path } from "../datagrams/channel.ts";
import type { Listing } from "./protocol.ts";
import type { MatchResult } from "./result.ts";

/* What the page at /monitor/matchmaking and the server say to each other. */

export const MAX_LABEL_LENGTH: number = 40;

/** Of someone who is still in the room that they were moved from. It is `ignored` once the new seat has lapsed. */
export interface MoveProgress {
  toRoomId: string;
  status: "told" | "ignored";
}

export interface MonitoredMember {
  sessionId: string;
  name: string;
  character: string;
  /** -1 for someone without a seat. */
  team: number;
  bot: boolean;
  spectator: boolean;
  connected: boolean;
  alive: boolean;
  /** Unset for a bot, and for someone who is reconnecting. `loss` is a share, which a stock client does not give. */
  link?: { roundTripMs: number; loss: number | undefined; path: Path } | undefined;
  move?: MoveProgress | undefined;
}

/** What a room says of itself. */
export interface RoomSummary extends Listing {
  /** The organiser's name for it, or empty. */
  label: string;
  /** It waits for the organiser's Start. */
  held: boolean;
  /** Bots take every seat that is empty at the start. */
  botsFill: boolean;
  /** By team. */
  scores: number[];
  lastResult?: MatchResult | undefined;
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
