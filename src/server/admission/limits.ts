import { t } from "../../language/translate.ts";
import { Refusal } from "../../wire/protocol.ts";
import type { Budget } from "./work-queue.ts";

export const MAX_BODY_BYTES: number = 8 * 1024;
/** A body whose `map` is an object. The largest grid fits, however it is indented. */
export const MAX_MAP_BODY_BYTES: number = 1024 * 1024;
/** Such bodies from one address that wait for their checks. */
export const MAX_WAITING_MAPS: number = 32;
export const MAX_FRAME_BYTES: number = 4 * 1024;
export const MAX_PINGS_PER_SECOND: number = 50;
/** Joins and new rooms, from one address. */
export const JOINS_PER_MINUTE: number = 1200;
/** The time that one address's requests and commands may take. The burst is for a school that arrives at once. */
export const WORK_BUDGET: Budget = { share: 0.2, burstMs: 3000 };
/** A request that has waited this long for an address that is over its budget is refused. */
export const MAX_WAIT_MS: number = 2000;
/** Unanswered requests on one connection. A browser sends one at a time. */
export const MAX_PIPELINED_REQUESTS: number = 32;
export const WRONG_PASSWORDS_PER_MINUTE: number = 10;
/** TCP connections for each game connection that an address is allowed. A browser opens up to six for the page. */
export const CONNECTIONS_PER_SOCKET: number = 8;
/** To send a whole request. */
export const REQUEST_TIMEOUT_MS: number = 10_000;
/** To be given a seat. */
export const MATCHMAKING_TIMEOUT_MS: number = 8000;

/** Each reason why the server turns a request away: its label in the metrics, its HTTP status and its message. */
export const REFUSALS = {
  body_too_large: [413, t("refusal.body_too_large", { bytes: MAX_BODY_BYTES, mapBytes: MAX_MAP_BODY_BYTES })],
  bad_body: [Refusal.badOptions, t("refusal.bad_body")],
  other_site: [403, t("refusal.other_site")],
  unauthorized: [401, "Sign in as admin, with the monitor's password."],
  guessing: [Refusal.tooMany, "Too many wrong passwords from your address. Wait a minute."],
  method_not_listed: [403, "The monitor may not call that method."],
  state_edit: [403, "A room's state is read-only: it is written from the rules on every tick."],
  joins_per_address: [Refusal.tooMany, t("refusal.joins_per_address")],
  work_per_address: [Refusal.tooMany, t("refusal.work_per_address")],
  maps_per_address: [Refusal.tooMany, t("refusal.maps_per_address")],
  rooms_per_address: [Refusal.tooMany, t("refusal.rooms_per_address")],
  sockets_per_address: [Refusal.tooMany, t("refusal.sockets_per_address")],
  max_rooms: [Refusal.unavailable, t("refusal.max_rooms")],
  overloaded: [Refusal.unavailable, t("refusal.overloaded")],
  draining: [Refusal.unavailable, t("refusal.draining")],
  matchmaking_down: [Refusal.unavailable, t("refusal.matchmaking_down")],
} as const;
export type Reason = keyof typeof REFUSALS;

/** Counts a refusal, and gives the error to throw for it. */
export type Refuse = (reason: Reason) => Error & { code: number };
