import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { hasRoomFor, seatCount } from "../../../src/sim/world.ts";
import { type ListedMap, MAX_PARTY_SIZE, partyLimit, SKILLS } from "../../../src/wire/protocol.ts";
import { listMaps } from "../../api.ts";
import { leave, send } from "../../current-room.ts";
import { modeBlurb, termFor } from "../../language/terms.ts";
import { useOwnMap } from "../own-map.ts";
import { dialog } from "../panels.ts";
import { Choice, Field } from "../parts/fields.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { MapDrawing, MapPicture } from "../parts/map-picture.tsx";
import { CharacterPicker, ModePicker } from "../parts/pickers.tsx";
import { RoleButton } from "../parts/room-actions.tsx";
import { me, type Standing } from "../readout.ts";
import { LobbyPlayers } from "./lobby-players.tsx";
import { Share } from "./share.tsx";

interface Props {
  match: Standing;
  isHost: boolean;
}

export function Lobby({ match }: { match: Standing }): VNode {
  const isHost = match.host === me.value?.sessionId;
  return (
    <main class="screen lobby">
      <header class="bar">
        <IconButton icon="back" label={t("action.leave")} onClick={leave} />
        <h2>{t("home.privateRoom")}</h2>
        <button class="button invite" onClick={() => (dialog.value = "invite")}>
          {t("lobby.invite")}
        </button>
        {isHost ? (
          <button class="button primary" onClick={() => send({ type: "start" })}>
            {t("lobby.start")}
          </button>
        ) : (
          <p role="status">{t("lobby.waitingForHost")}</p>
        )}
        <IconButton icon="sliders" label={t("settings.title")} onClick={() => (dialog.value = "settings")} />
      </header>
      <div class="columns">
        <section class="panel">
          <LobbyPlayers match={match} isHost={isHost} />
          <div class="lobby-actions">
            <RoleButton />
            {isHost && <QueueTogether match={match} />}
          </div>
          {!me.value?.spectator && <CharacterPicker />}
          <Share />
        </section>
        <Setup match={match} isHost={isHost} />
      </div>
    </main>
  );
}

function Setup({ match, isHost }: Props): VNode {
  const { mode, map } = match;
  const [served, setServed] = useState<readonly Omit<ListedMap, "places">[]>([map]);
  const own = useOwnMap(map);
  const maps = own ? [own, ...served.filter(({ id }) => id !== own.id)] : served;
  useEffect(() => {
    listMaps().then(setServed, () => undefined);
  }, []);
  const isLocked = (): boolean => !isHost;
  const botCounts = Array.from({ length: seatCount(mode, map) }, (_, count) => count);
  return (
    <section class="panel setup">
      <Field label={t("label.mode")}>
        <ModePicker
          value={mode}
          isLocked={!isHost}
          onChange={({ id }) => send({ type: "setup", mode: id })}
        />
        <p>{modeBlurb(mode)}</p>
      </Field>
      <Field label={t("label.map")}>
        <Choice
          label={t("label.map")}
          look="maps"
          options={[null, ...maps]}
          value={match.rotatesMaps ? null : maps.find(({ id }) => id === map.id)}
          isDisabled={(listed) => !isHost || (listed !== null && !hasRoomFor(listed, mode))}
          onChange={(listed) => send({ type: "setup", map: listed?.id ?? null })}
        >
          {(listed) =>
            listed ? (
              <>
                {listed === own ? <MapDrawing rows={own.map} /> : <MapPicture id={listed.id} />}
                <b class="map-name" title={listed.author}>
                  {termFor("map", listed.title ?? listed.id)}
                </b>
                {match.rotatesMaps && match.phase === "waiting" && listed.id === map.id ? (
                  <small class="up-next">{t("lobby.upNext")}</small>
                ) : (
                  <small>{t("lobby.upTo", { count: listed.maxPlayers })}</small>
                )}
              </>
            ) : (
              <>
                <span class="map-picture take-turns">
                  <Icon name="next" />
                  <Icon name="next" />
                </span>
                <b>{t("lobby.takeTurns")}</b>
                <small>{t("lobby.anyMap")}</small>
              </>
            )
          }
        </Choice>
      </Field>
      <Field label={t("label.bots")}>
        <Choice
          label={t("label.bots")}
          look="segments"
          options={mode.practice ? botCounts : [null, ...botCounts]}
          value={
            match.bots === undefined ? (mode.practice ? 0 : null) : Math.min(match.bots, botCounts.length - 1)
          }
          isDisabled={isLocked}
          onChange={(bots) => send({ type: "setup", bots })}
        >
          {(bots) => bots ?? t("lobby.fill")}
        </Choice>
        <Choice
          label={t("lobby.botSkill")}
          look="segments"
          options={SKILLS}
          value={match.skill}
          isDisabled={isLocked}
          onChange={(skill) => send({ type: "setup", skill })}
        >
          {(skill) => t(`skill.${skill}`)}
        </Choice>
      </Field>
    </section>
  );
}

/** For the host of a lobby that is small enough to be a party. */
function QueueTogether({ match }: { match: Standing }): VNode | null {
  const size = match.roster.filter(({ bot, spectator }) => !bot && !spectator).length;
  if (size < 2 || size > MAX_PARTY_SIZE) return null;
  const fits = size <= partyLimit(match.mode);
  const hint = match.mode.teamSize ? t("lobby.queue.team") : t("lobby.queue.rivals");
  return (
    <>
      <button class="button" disabled={!fits} onClick={() => send({ type: "queue" })}>
        {t("lobby.queue")}
      </button>
      <small>{fits ? hint : t("lobby.queue.tooMany")}</small>
    </>
  );
}
