import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { findMode } from "../../../src/sim/modes/index.ts";
import type { ListedMap, ListedRoom } from "../../../src/wire/protocol.ts";
import { listMaps, listRooms } from "../../api.ts";
import { joinRoom, playQuickly } from "../../current-room.ts";
import { menuPage } from "../panels.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { MapPicture } from "../parts/map-picture.tsx";

const REFRESH_MS = 3000;
/** A busy server has hundreds, and nobody reads that far. */
const MOST_SHOWN = 24;
const PHASES: Record<string, string> = {
  waiting: "Waiting for players",
  countdown: "Starting",
  playing: "Under way",
  ended: "Between matches",
};

export function Rooms(): VNode {
  const [rooms, setRooms] = useState<ListedRoom[] | "loading" | "failed">("loading");
  const [maps, setMaps] = useState<readonly ListedMap[]>([]);
  useEffect(() => {
    listMaps().then(setMaps, () => undefined);
    const refresh = (): void => void listRooms().then(setRooms, () => setRooms("failed"));
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);

  return (
    <main class="screen rooms">
      <header class="bar">
        <IconButton icon="back" label="Back" onClick={() => (menuPage.value = "home")} />
        <h2>Open rooms</h2>
        <IconButton icon="play" label="Open a replay file" onClick={() => location.assign("?match")} />
      </header>
      {typeof rooms !== "string" && rooms.length > 0 ? (
        <ul>
          {rooms
            .toSorted((a, b) => +b.open - +a.open || a.roomId.localeCompare(b.roomId))
            .slice(0, MOST_SHOWN)
            .map((room) => (
              <Room key={room.roomId} room={room} map={maps.find(({ id }) => id === room.map)} />
            ))}
        </ul>
      ) : (
        rooms !== "loading" && (
          <div class="panel notice" role="status">
            <Icon name={rooms === "failed" ? "warning" : "people"} />
            <h2>{rooms === "failed" ? "Cannot reach the server" : "Nobody is playing yet"}</h2>
            <p>
              {rooms === "failed"
                ? "The list comes back when it does."
                : "Start a match. Bots fill the empty seats."}
            </p>
            <button class="button primary" onClick={playQuickly}>
              Play
            </button>
          </div>
        )
      )}
    </main>
  );
}

function Room({ room, map }: { room: ListedRoom; map: ListedMap | undefined }): VNode {
  return (
    <li class="panel room">
      <MapPicture id={room.map} />
      <div>
        <h3>{findMode(room.mode)?.title ?? room.mode}</h3>
        <p>
          <span class="map-name">{map?.title ?? room.map}</span> · {PHASES[room.phase]}
        </p>
        <p>
          <Icon name="people" /> {room.people} of {room.seats}
        </p>
      </div>
      <div class="stack">
        <button
          class="button primary"
          disabled={room.people >= room.seats}
          onClick={() => joinRoom(room.roomId)}
        >
          {room.people >= room.seats ? "Full" : room.open ? "Join" : "Join next"}
        </button>
        <button class="button" onClick={() => joinRoom(room.roomId, { spectate: true })}>
          Watch
        </button>
      </div>
    </li>
  );
}
