import type { Mark } from "../sim/terrain/places.ts";
import type { MapDetails } from "../sim/terrain/tile-map.ts";
import { CHARACTERS } from "../sim/characters.ts";
import type { Mode } from "../sim/modes/mode.ts";
import { MODES } from "../sim/modes/index.ts";

export const ROOM_NAME: string = "game";
/** The id of a map that a room was given whole. Only that room knows it. */
export const OWN_MAP_ID: string = "(custom)";
/** How long a dropped player's seat is kept. */
export const RECONNECT_SECONDS: number = 20;
/** The most steps that a starved player banks, and so the longest hiccup that needs no correction. */
export const MAX_BANKED_STEPS: number = 10;
/** The most inputs that a client may ask to have waiting. */
export const MAX_QUEUE_TARGET: number = 6;
/** Slack is reported for every late input, and for one in this many of the rest. */
export const SLACK_REPORT_GAP: number = 3;
/** In characters as a reader counts them. A longer name is cut. */
export const MAX_NAME_LENGTH: number = 16;
/** For someone whose name is empty or abusive. */
export const DEFAULT_NAME: string = "Player";
export const PLAYER_KEY_PATTERN: RegExp = /^[\w-]{16,64}$/;
export const MAX_PARTY_SIZE: number = 3;
export const SKILLS = ["easy", "normal", "hard"] as const;
export type Skill = (typeof SKILLS)[number];
export const DEFAULT_SKILL: Skill = "normal";

/** Raise this when the state, the messages or the code of the rules change. The rules' data is covered by the hash. */
const PROTOCOL = 2;
/** A page that sends another version would predict by other rules, so it is told to reload. */
export const VERSION: string = `${PROTOCOL}.${hashOf(JSON.stringify([CHARACTERS, MODES])).toString(36)}`;

export function hashOf(text: string): number {
  return Array.from(text).reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
}

export interface JoinOptions {
  name?: string;
  /** A random secret by which a room knows the same person again. It is never sent to others, nor logged. */
  playerKey?: string;
  character?: string;
  mode?: string;
  map?: string;
  spectate?: boolean;
  team?: number;
  version?: string;
}

/** What a room plays. Unset, `map` suits the mode and changes between matches, and `bots` fills every empty seat. */
export interface Setup {
  mode?: string;
  map?: string;
  bots?: number;
  skill?: Skill;
}

/** The body of `POST /api/rooms`. With `lobby`, the first to join is the host, and nothing starts until they say so. */
export interface CreateOptions extends Setup {
  lobby?: boolean;
}

/** Sent as the message or request `command`. A request is answered with the reason if it is refused. */
export type Command =
  | { type: "character"; character: string }
  | { type: "again" }
  /** One's own team, or anyone's for the host. */
  | { type: "team"; team: number; sessionId?: string }
  /** Steps out to watch, or takes a seat. Again, the host may name anyone. */
  | { type: "spectate"; spectate: boolean; sessionId?: string }
  /** After a match of quick play, takes one's party to a lobby of its own. */
  | { type: "regroup" }
  /** The rest are the host's. `bots: null` fills every empty seat, and `map: null` takes turns on the maps. */
  | ({ type: "setup" } & Omit<Setup, "bots" | "map"> & { bots?: number | null; map?: string | null })
  | { type: "start" }
  | { type: "end" }
  /** From the results straight back to the lobby. */
  | { type: "lobby" }
  /** Takes the whole lobby to quick play, as a party. */
  | { type: "queue" }
  | { type: "swap"; sessionId: string; withSessionId: string }
  | { type: "remove"; sessionId: string };

/** A refusal of such a command has a `RefusalBody` as its reason, in place of the English alone. */
export type CodedCommand = Command & { withCode: true };

/** The body of an HTTP error. `refusal` is a stable code, and `values` are what its message names. */
export interface RefusalBody {
  error: string;
  refusal: string;
  values?: Record<string, string>;
}

/** The most friends who can queue for a mode together. */
export function partyLimit(mode: Mode): number {
  return mode.practice ? 0 : Math.min(MAX_PARTY_SIZE, mode.teamSize ?? MAX_PARTY_SIZE);
}

/** The room's matchmaking metadata. */
export interface Listing {
  mode: string;
  map: string;
  phase: string;
  /** Those who play or wait to, without spectators. */
  people: number;
  bots: number;
  seats: number;
  /** Someone who joins now gets a seat at once. Quick play looks only at these. */
  open: boolean;
}

/** An entry of `GET /api/rooms`, and what `GET /api/rooms/:id` answers. */
export interface ListedRoom extends Listing {
  roomId: string;
}

/** An entry of `GET /api/maps`. `GET /api/maps/:id` adds `map`, the grid. */
export interface ListedMap extends MapDetails {
  id: string;
  width: number;
  height: number;
  maxPlayers: number;
  places: Mark[];
}

/** The low byte of a step. No shot lasts for 256 steps, so it is enough to tell a player's shots apart. */
export function shotId(step: number): number {
  return step % 256;
}

/** Why the room closed a socket, beside Colyseus's own codes. None of them keeps the seat. */
export const Removal = {
  /** By a lobby's host, or from the monitor. */
  byHost: 4100,
  idle: 4101,
  badFrame: 4102,
  tooFast: 4103,
  roomFailed: 4104,
  /** The room was closed with people in it. */
  closed: 4105,
  /** The same person took the seat on another connection. */
  replaced: 4106,
} as const;

/** The HTTP status, and so the SDK's error code, of a refused join or a refused new room. */
export const Refusal = {
  badOptions: 400,
  removed: 403,
  noRoom: 404,
  full: 409,
  outdated: 426,
  tooMany: 429,
  unavailable: 503,
} as const;
