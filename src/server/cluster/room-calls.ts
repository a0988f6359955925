import { type IRoomCache, matchMaker, ServerError } from "@colyseus/core";
import { callRoomMethod, RoomSilentError } from "../../colyseus/seat-reservation.ts";
import { t } from "../../language/translate.ts";
import type { GameRoom } from "../../rooms/game-room.ts";

type Callable = Pick<
  GameRoom,
  "summary" | "command" | "arrivalOf" | "move" | "transfer" | "rename" | "close"
>;

export async function findRoom(roomId: string): Promise<IRoomCache> {
  const room = await matchMaker.getRoomById(roomId);
  if (!room) throw new ServerError(404, t("refusal.room_closed"));
  return room;
}

/** Calls a room in any process. Its refusal is a 409. */
export async function callRoom<Method extends keyof Callable>(
  roomId: string,
  method: Method,
  ...args: Parameters<Callable[Method]>
): Promise<ReturnType<Callable[Method]>> {
  await findRoom(roomId);
  return callRoomMethod<ReturnType<Callable[Method]>>(roomId, method, args).catch(
    (error: Error): Promise<never> =>
      Promise.reject(error instanceof RoomSilentError ? error : new ServerError(409, error.message)),
  );
}
