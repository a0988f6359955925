import { Refusal } from "../../wire/protocol.ts";

export const MAX_BODY_BYTES: number = 8 * 1024;
export const MAX_FRAME_BYTES: number = 4 * 1024;
export const MAX_PINGS_PER_SECOND: number = 50;
/** Joins, reconnections and new rooms, from one address. */
export const JOINS_PER_MINUTE: number = 600;
export const WRONG_PASSWORDS_PER_MINUTE: number = 10;
/** TCP connections for each game connection that an address is allowed. A browser opens up to six for the page. */
export const CONNECTIONS_PER_SOCKET: number = 8;
/** To send a whole request. */
export const REQUEST_TIMEOUT_MS: number = 10_000;
/** To be given a seat. Colyseus takes 4 s to find that a process has died, and then tries another. */
export const MATCHMAKING_TIMEOUT_MS: number = 8000;

/** Each reason why the server turns a request away: its label in the metrics, its HTTP status and its message. */
export const REFUSALS = {
  body_too_large: [413, `The request body is over the limit of ${MAX_BODY_BYTES} bytes.`],
  bad_body: [Refusal.badOptions, "The request body must be a JSON object."],
  other_site: [403, "Requests from other sites are refused. Open this address directly."],
  unauthorized: [401, "Sign in as admin, with the monitor's password."],
  guessing: [Refusal.tooMany, "Too many wrong passwords from your address. Wait a minute."],
  method_not_listed: [403, "The monitor may not call that method."],
  joins_per_address: [Refusal.tooMany, "Too many requests from your address. Wait a minute."],
  rooms_per_address: [Refusal.tooMany, "Too many rooms are open from your address."],
  sockets_per_address: [Refusal.tooMany, "Too many connections are open from your address."],
  max_rooms: [Refusal.unavailable, "The server has as many rooms as it may hold. Try again soon."],
  overloaded: [Refusal.unavailable, "The server is too busy for another room. Try again soon."],
  draining: [Refusal.unavailable, "The server is shutting down. Try again soon."],
  matchmaking_down: [Refusal.unavailable, "Matchmaking is not answering. Try again soon."],
} as const;
export type Reason = keyof typeof REFUSALS;

/** Counts a refusal, and gives the error to throw for it. */
export type Refuse = (reason: Reason) => Error & { code: number };
