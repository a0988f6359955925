import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { t } from "../../../src/language/translate.ts";
import type { ListedMap, ListedRoom } from "../../../src/wire/protocol.ts";
import { listMaps, listRooms } from "../../api.ts";
import { joinRoom, playQuickly } from "../../current-room.ts";
import { modeTitle, termFor } from "../../language/terms.ts";
import { menuPage } from "../panels.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { MapPicture } from "../parts/map-picture.tsx";

const REFRESH_MS = 3000;
/** A busy server has hundreds, and nobody reads that far. */
const MOST_SHOWN = 24;
const PHASES: Record<string, string> = {
  waiting: t("rooms.waiting"),
  countdown: t("rooms.starting"),
  playing: t("rooms.playing"),
  ended: t("rooms.between"),
};

export function Rooms(): VNode {
  const [rooms, setRooms] = useState<ListedRoom[] | "loading" | "failed">("loading");
  const [maps, setMaps] = useState<readonly ListedMap[]>([]);
  useEffect(() => {
    listMaps().then(setMaps, () => undefined);
    const refresh = (): void => void listRooms(MOST_SHOWN).then(setRooms, () => setRooms("failed"));
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);

  return (
    <main class="screen rooms">
      <header class="bar">
        <IconButton icon="back" label={t("action.back")} onClick={() => (menuPage.value = "home")} />
        <h2>{t("home.openRooms")}</h2>
        <IconButton icon="play" label={t("history.openReplay")} onClick={() => location.assign("?match")} />
      </header>
      {typeof rooms !== "string" && rooms.length > 0 ? (
        <ul>
          {rooms
            .toSorted((a, b) => +b.open - +a.open || a.roomId.localeCompare(b.roomId))
            .map((room) => (
              <Room key={room.roomId} room={room} map={maps.find(({ id }) => id === room.map)} />
            ))}
        </ul>
      ) : (
        rooms !== "loading" && (
          <div class="panel notice" role="status">
            <Icon name={rooms === "failed" ? "warning" : "people"} />
            <h2>{rooms === "failed" ? t("failure.unreachable") : t("rooms.empty")}</h2>
            <p>{rooms === "failed" ? t("rooms.failedHint") : t("rooms.emptyHint")}</p>
            <button class="button primary" onClick={playQuickly}>
              {t("action.play")}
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
        <h3>{modeTitle(room.mode)}</h3>
        <p>
          <span class="map-name">{termFor("map", map?.title ?? room.map)}</span> · {PHASES[room.phase]}
        </p>
        <p>
          <Icon name="people" /> {t("label.count", { count: room.people, most: room.seats })}
        </p>
      </div>
      <div class="stack">
        <button
          class="button primary"
          disabled={room.people >= room.seats}
          onClick={() => joinRoom(room.roomId)}
        >
          {room.people >= room.seats ? t("rooms.full") : room.open ? t("action.join") : t("rooms.joinNext")}
        </button>
        <button class="button" onClick={() => joinRoom(room.roomId, { spectate: true })}>
          {t("action.watch")}
        </button>
      </div>
    </li>
  );
}
