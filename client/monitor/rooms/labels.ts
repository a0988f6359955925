import type { MonitoredRoom } from "../../../src/wire/monitor.ts";
import { hashOf } from "../../../src/wire/protocol.ts";

const COLOURS =
  "Amber Azure Bronze Coral Crimson Golden Indigo Ivory Jade Lemon Lilac Olive Ruby Silver Teal Violet".split(
    " ",
  );
const ANIMALS =
  "Badger Bison Crane Falcon Fox Gecko Hare Heron Koala Lynx Moose Otter Panda Raven Seal Tiger Wolf".split(
    " ",
  );

/** The organiser's, or else one that is made from the id, and so is the same on every page. */
export function labelOf({ label, roomId }: Pick<MonitoredRoom, "label" | "roomId">): string {
  const hash = hashOf(roomId);
  // The three counts share no factor, so every combination occurs.
  return label || `${COLOURS[hash % COLOURS.length]} ${ANIMALS[hash % ANIMALS.length]} ${1 + (hash % 99)}`;
}
