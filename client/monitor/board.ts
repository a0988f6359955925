import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { MonitoredMember, MonitoredRoom } from "../../src/wire/monitor.ts";
import { listRooms, sendCommand, sendMove } from "./api.ts";

/* What the page knows: the rooms as last seen, the players that are ticked, and the last thing that went wrong. */

const REFRESH_MS: number = 1000;

/** Newest first. Unset until the first answer. */
export const rooms: Signal<MonitoredRoom[] | undefined> = signal();
/** Why the list is out of date, while it is. */
export const outage: Signal<string | undefined> = signal();
export const failure: Signal<string | undefined> = signal();
export const tickedIds: Signal<readonly string[]> = signal([]);

export const ticked: ReadonlySignal<(MonitoredMember & { roomId: string })[]> = computed(() =>
  (rooms.value ?? []).flatMap(({ roomId, members }) =>
    members.flatMap((member) => (tickedIds.value.includes(member.sessionId) ? { ...member, roomId } : [])),
  ),
);

async function refresh(): Promise<void> {
  try {
    rooms.value = (await listRooms()).sort((a, b) => b.createdMs - a.createdMs);
    outage.value = undefined;
  } catch (error) {
    outage.value = (error as Error).message;
  }
}

export async function keepRefreshing(): Promise<void> {
  if (!document.hidden) await refresh();
  setTimeout(() => void keepRefreshing(), REFRESH_MS);
}

/** Shows what came of a request: the changed rooms, or the reason why not. */
export function show(request: Promise<unknown>): void {
  failure.value = undefined;
  void request.catch((error: Error) => (failure.value = error.message)).then(refresh);
}

export function setTicked(sessionId: string, isTicked: boolean): void {
  const others = tickedIds.value.filter((id) => id !== sessionId);
  tickedIds.value = isTicked ? [...others, sessionId] : others;
}

/** Whoever cannot be moved stays ticked, and is named. */
export async function moveTicked(toRoomId: string, team?: number): Promise<void> {
  const refusals: string[] = [];
  for (const { roomId, sessionId, name } of ticked.value) {
    try {
      if (roomId !== toRoomId) await sendMove(roomId, { sessionId, toRoomId, team });
      else if (team !== undefined) await sendCommand(roomId, { type: "team", team, sessionId });
      setTicked(sessionId, false);
    } catch (error) {
      refusals.push(`${name} stays: ${(error as Error).message}`);
    }
  }
  if (refusals.length > 0) throw new Error(refusals.join(" "));
}
