import { matchMaker } from "@colyseus/core";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { MonitoredRoom, RoomSummary } from "../../wire/monitor.ts";
import { answerProcesses, askProcesses } from "../cluster/process-questions.ts";

/** Answers `monitoredRooms` for all of this process's rooms at once. */
export function shareSummaries(rooms: ReadonlySet<GameRoom>): Promise<void> {
  return answerProcesses("summaries", () => [...rooms].map((room) => [room.roomId, room.summary()]));
}

/** Every room of every process that answers, with who is in it. */
export async function monitoredRooms(): Promise<MonitoredRoom[]> {
  const listed = await matchMaker.query({});
  const processIds = listed.map((room) => room.processId);
  const answers = await askProcesses<[string, RoomSummary][]>("summaries", processIds);
  const summaries = new Map(answers.flat());
  return listed.flatMap(({ roomId, processId, private: isPrivate = false, createdAt }) => {
    const summary = summaries.get(roomId);
    return summary
      ? [{ ...summary, roomId, processId, private: isPrivate, createdMs: Number(createdAt) }]
      : [];
  });
}
