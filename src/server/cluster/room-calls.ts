import { type IRoomCache, matchMaker, requestFromIPC, ServerError } from "@colyseus/core";
import type { GameRoom } from "../../rooms/game-room.ts";
import { Refusal } from "../../wire/protocol.ts";

type Callable = Pick<GameRoom, "summary" | "command" | "move">;

export async function findRoom(roomId: string): Promise<IRoomCache> {
  const room = await matchMaker.getRoomById(roomId);
  if (!room) throw new ServerError(404, "That room has closed.");
  return room;
}

/** Colyseus gives a full room the code that it gives any failure. */
export function explainFullRoom(error: Error): never {
  throw error.message.endsWith(" is already full.")
    ? new ServerError(Refusal.full, "That room is full.")
    : error;
}

/** Calls a room in any process. Colyseus's `remoteRoomCall` would report a distant room's refusal as a time-out. */
export async function callRoom<Method extends keyof Callable>(
  roomId: string,
  method: Method,
  ...args: Parameters<Callable[Method]>
): Promise<ReturnType<Callable[Method]>> {
  await findRoom(roomId);
  try {
    return matchMaker.getLocalRoomById(roomId)
      ? await matchMaker.remoteRoomCall<Callable>(roomId, method, args)
      : await requestFromIPC(matchMaker.presence, `$${roomId}`, method, args);
  } catch (error) {
    const { message } = error as Error;
    throw message === "ipc_timeout"
      ? new ServerError(503, "That room is not answering.")
      : new ServerError(409, message);
  }
}
