import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { MonitoredMember, MonitoredRoom, MoveProgress } from "../../src/wire/monitor.ts";
import { listRooms, sendCommand, sendMove } from "./api.ts";

/* What the page knows: the rooms as last seen, the players that are ticked, and the last thing that went wrong. */

const REFRESH_MS: number = 1000;

/** Unset until the first answer. */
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

let asked = 0;
let answered = 0;

/** Names those whose move has lapsed since the last look. */
function reportIgnoredMoves(before: MonitoredRoom[], now: MonitoredRoom[]): void {
  const whose = (list: MonitoredRoom[], status: MoveProgress["status"]): MonitoredMember[] =>
    list.flatMap(({ members }) => members.filter(({ move }) => move?.status === status));
  const told = new Set(whose(before, "told").map(({ sessionId }) => sessionId));
  const names = whose(now, "ignored").flatMap(({ sessionId, name }) => (told.has(sessionId) ? name : []));
  if (names.length > 0) failure.value = `Not moved: ${names.join(", ")}. Their game did not follow.`;
}

async function refresh(): Promise<void> {
  const serial = ++asked;
  try {
    const list = await listRooms();
    // An answer that was overtaken would undo what the page has just shown.
    if (serial < answered) return;
    answered = serial;
    reportIgnoredMoves(rooms.value ?? [], list);
    rooms.value = list;
    outage.value = undefined;
  } catch (error) {
    outage.value = (error as Error).message;
  }
}

export async function keepRefreshing(): Promise<void> {
  if (!document.hidden) await refresh();
  setTimeout(() => void keepRefreshing(), REFRESH_MS);
}

/** Shows what came of a request: the changed rooms, or the reason why not. It never rejects. */
export function show(request: Promise<unknown>): Promise<void> {
  failure.value = undefined;
  return request.catch((error: Error) => (failure.value = error.message)).then(refresh);
}

export function setTicked(sessionId: string, isTicked: boolean): void {
  const others = tickedIds.value.filter((id) => id !== sessionId);
  tickedIds.value = isTicked ? [...others, sessionId] : others;
}

/** Whoever cannot be moved stays ticked, and is named. */
export async function moveTicked(toRoomId: string, team?: number): Promise<void> {
  const refusals: string[] = [];
  for (const { roomId, sessionId, name, spectator } of ticked.value) {
    try {
      if (roomId !== toRoomId) await sendMove(roomId, { sessionId, toRoomId, team });
      else if (team !== undefined && !spectator) await sendCommand(roomId, { type: "team", team, sessionId });
      setTicked(sessionId, false);
    } catch (error) {
      refusals.push(`${name} stays: ${(error as Error).message}`);
    }
  }
  if (refusals.length > 0) throw new Error(refusals.join(" "));
}
