import { expect, test } from "vitest";
import { MOST_CARDS, placeRooms, type Slot } from "../../client/monitor/rooms/slots.ts";

function page() {
  let slots: Slot[] = [];
  return (nowMs: number, ids: string[]) => {
    const rooms = ids.map((roomId, createdMs) => ({ roomId, createdMs, held: roomId === "held" }) as any);
    slots = placeRooms(slots, rooms, nowMs, ({ held }) => held);
    return slots.map(({ room, goneMs }) => (goneMs === undefined ? room.roomId : "-"));
  };
}

test("a card keeps its place, and a place is given away only after five seconds empty", () => {
  const show = page();
  expect(show(0, ["a", "b", "c"])).toEqual(["a", "b", "c"]);
  expect(show(1000, ["d", "c", "b"])).toEqual(["-", "b", "c", "d"]);
  expect(show(5999, ["e", "d", "c", "b"])).toEqual(["-", "b", "c", "d", "e"]);
  expect(show(6000, ["f", "e", "d", "c", "b"])).toEqual(["f", "b", "c", "d", "e"]);
});

test("a full page still takes the organiser's rooms", () => {
  const show = page();
  const crowd = Array.from({ length: MOST_CARDS + 5 }, (_, index) => `${index}`);
  expect(show(0, crowd)).toHaveLength(MOST_CARDS);
  expect(show(1, [...crowd, "held"]).slice(MOST_CARDS)).toEqual(["held"]);
});
