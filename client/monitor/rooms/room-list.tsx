import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { MonitoredRoom } from "../../../src/wire/monitor.ts";
import { rooms } from "../board.ts";
import { labelOf } from "./labels.ts";
import { createdIds, NewRoom } from "./new-room.tsx";
import { RoomCard } from "./room-card.tsx";
import { placeRooms, type Slot } from "./slots.ts";
import { modeTitle } from "../../language/terms.ts";
import "./rooms.css";

function matches(room: MonitoredRoom, search: string): boolean {
  const { roomId, processId, mode, map, phase, held, members } = room;
  const names = members.filter((member) => !member.bot).map((member) => member.name);
  const words = [labelOf(room), roomId, processId, mode, modeTitle(mode), map, phase, held ? "held" : ""];
  return [...words, ...names].join(" ").toLowerCase().includes(search.trim().toLowerCase());
}

const isOrganisers = ({ held, roomId }: MonitoredRoom): boolean => held || createdIds.value.includes(roomId);

export function RoomList(): JSX.Element {
  const search = useSignal("");
  const tidyings = useSignal(0);
  const all = rooms.value ?? [];
  const found = all.filter((room) => matches(room, search.value));
  // The cards are dealt afresh only when the organiser asks.
  const layout = useMemo(() => ({ slots: [] as Slot[] }), [search.value, tidyings.value]);
  const slots = (layout.slots = placeRooms(layout.slots, found, performance.now(), isOrganisers));
  const shown = slots.filter(({ goneMs }) => goneMs === undefined).length;
  return (
    <>
      <NewRoom />
      <div class="row search room-search">
        <input
          type="search"
          aria-label="Search"
          placeholder="Find a player, room, mode or map"
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
        <button
          disabled={shown === slots.length}
          title="Close the gaps that rooms have left"
          onClick={() => tidyings.value++}
        >
          Tidy up
        </button>
        <span class="quiet">
          {shown < found.length
            ? `Showing ${shown} of ${found.length}. Search for the rest.`
            : "Tick players to move them."}
        </span>
      </div>
      <section class="room-cards" aria-label="Rooms">
        {slots.map(({ room, goneMs }) =>
          goneMs === undefined ? (
            <RoomCard key={room.roomId} room={room} />
          ) : (
            <p key={room.roomId} class="panel vacant quiet">
              {labelOf(room)}{" "}
              {all.some(({ roomId }) => roomId === room.roomId) ? "no longer matches." : "has closed."}
            </p>
          ),
        )}
      </section>
      {rooms.value && slots.length === 0 && (
        <p class="quiet empty">
          {all.length > 0 ? "No room matches." : "No rooms are open. Create one above."}
        </p>
      )}
    </>
  );
}
