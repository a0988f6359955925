import type { MonitoredRoom } from "../../../src/wire/monitor.ts";

/** The rest are found by searching. */
export const MOST_CARDS: number = 60;
/** Long enough that a click meant for the room that has gone lands on no other. */
const VACANT_MS = 5000;

/** A card's place on the page. With `goneMs`, its room has left the list, and is as it was last seen. */
export interface Slot {
  readonly room: MonitoredRoom;
  readonly goneMs?: number;
}

/** No room changes its place. A new one takes a place that has long been vacant, or goes last. `isWanted` lifts the limit. */
export function placeRooms(
  slots: readonly Slot[],
  rooms: readonly MonitoredRoom[],
  nowMs: number,
  isWanted: (room: MonitoredRoom) => boolean,
): Slot[] {
  const unplaced = new Map(rooms.map((room) => [room.roomId, room]));
  const placed = slots.map((slot): Slot => {
    const room = unplaced.get(slot.room.roomId);
    unplaced.delete(slot.room.roomId);
    return room ? { room } : { goneMs: nowMs, ...slot };
  });
  const newcomers = [...unplaced.values()].sort(
    (a, b) => +isWanted(b) - +isWanted(a) || a.createdMs - b.createdMs,
  );
  for (const room of newcomers) {
    const vacant = placed.findIndex(({ goneMs = Infinity }) => nowMs - goneMs >= VACANT_MS);
    if (vacant >= 0) placed[vacant] = { room };
    else if (placed.length < MOST_CARDS || isWanted(room)) placed.push({ room });
  }
  return placed;
}
