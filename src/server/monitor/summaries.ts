import { matchMaker, requestFromIPC, subscribeIPC } from "@colyseus/core";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { MonitoredRoom, RoomSummary } from "../../wire/monitor.ts";

const summariesChannel = (processId: string): string => `tickfire:summaries:${processId}`;

/** Answers `monitoredRooms` for all of this process's rooms at once. */
export function shareSummaries(rooms: ReadonlySet<GameRoom>): Promise<void> {
  return subscribeIPC(matchMaker.presence, summariesChannel(matchMaker.processId), () =>
    [...rooms].map((room) => [room.roomId, room.summary()]),
  );
}

/** Every room of every process that answers, with who is in it. */
export async function monitoredRooms(): Promise<MonitoredRoom[]> {
  const listed = await matchMaker.query({});
  const answers = await Promise.all(
    [...new Set(listed.map((room) => room.processId))].map((id) =>
      requestFromIPC<[string, RoomSummary][]>(
        matchMaker.presence,
        summariesChannel(id),
        "summaries",
        [],
      ).catch(() => []),
    ),
  );
  const summaries = new Map(answers.flat());
  return listed.flatMap(({ roomId, processId, private: isPrivate = false, createdAt }) => {
    const summary = summaries.get(roomId);
    return summary
      ? [{ ...summary, roomId, processId, private: isPrivate, createdMs: Number(createdAt) }]
      : [];
  });
}
