import {
  type AuthContext,
  generateId,
  type IRoomCache,
  matchMaker,
  requestFromIPC,
  ServerError,
} from "@colyseus/core";
import { t } from "../language/translate.ts";
import type { Arrival } from "../rooms/options.ts";
import { Refusal, ROOM_NAME } from "../wire/protocol.ts";
import { GuardedRoom } from "./guarded-room.ts";

export type Seat = matchMaker.ISeatReservation;

/** The room's process is stalled or gone. */
export class RoomSilentError extends ServerError {
  constructor() {
    super(Refusal.unavailable, t("refusal.room_silent"));
  }
}

/** Calls a room in any process. Colyseus's `remoteRoomCall` reports a distant room's refusal as a time-out. */
export async function callRoomMethod<Result>(
  roomId: string,
  method: string,
  args: unknown[],
  limitMs?: number,
): Promise<Result> {
  if (matchMaker.getLocalRoomById(roomId))
    return matchMaker.remoteRoomCall<Record<string, unknown>>(roomId, method, args);
  return requestFromIPC<Result>(matchMaker.presence, `$${roomId}`, method, args, limitMs).catch(
    ({ code, message }: ServerError) =>
      Promise.reject(message === "ipc_timeout" ? new RoomSilentError() : new ServerError(code, message)),
  );
}

/** Runs the room's static `onAuth`, which checks and completes `options`. Gives what `reserveSeat` takes as `auth`. */
export async function authorize(options: object, context: AuthContext): Promise<unknown> {
  const room = matchMaker.getRoomClass(ROOM_NAME) as unknown as {
    onAuth(token: unknown, options: object, context: AuthContext): Promise<unknown>;
  };
  const auth = await room.onAuth(context.token, options, context);
  return auth === true ? undefined : auth;
}

/** Nothing if the room is full. Colyseus's `reserveSeatFor` says "full" of a stall and of any error, too. */
export async function reserveSeat(
  room: IRoomCache,
  options: object,
  auth: unknown,
  limitMs: number,
): Promise<Seat | undefined> {
  const sessionId = generateId();
  const isReserved = await callRoomMethod(room.roomId, "_reserveSeat", [sessionId, options, auth], limitMs);
  return isReserved ? matchMaker.buildSeatReservation(room, sessionId) : undefined;
}

/** Finds the seat that a token holds. Colyseus's own message for a stall has the token in it. */
export function reclaimSeat(roomId: string, reconnectionToken: string): Promise<Seat> {
  return matchMaker
    .reconnect(roomId, { reconnectionToken })
    .catch((error: Error) =>
      Promise.reject(error.message.startsWith("remote room") ? new RoomSilentError() : error),
    );
}

/** Whether a room in any process holds a seat for this `playerKey`. */
export async function holdsSeat(roomId: string, { playerKey, spectate }: Arrival): Promise<boolean> {
  if (!playerKey || !(await matchMaker.getRoomById(roomId))) return false;
  return callRoomMethod<boolean>(roomId, "holdsSeatFor", [{ playerKey, spectate }]);
}

/** Whether a WebSocket's address is that of a player who comes back to a held seat, with its token or its `playerKey`. */
export function isReturningTo(target: string): boolean {
  const { pathname, searchParams } = new URL(`ws://server${target}`);
  const room = matchMaker.getLocalRoomById(pathname.slice(pathname.lastIndexOf("/") + 1));
  const [sessionId, token] = [searchParams.get("sessionId"), searchParams.get("reconnectionToken")];
  if (!(room instanceof GuardedRoom) || !sessionId) return false;
  // A seat that was only just reserved is granted with any token.
  if (room.hasReservedSeat(sessionId)) return room.holdsSeatFor(room["_reservedSeats"][sessionId][0] ?? {});
  return !!token && room.hasReservedSeat(sessionId, token);
}
