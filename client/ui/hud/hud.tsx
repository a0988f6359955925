import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { leave, wayBack } from "../../current-room.ts";
import { EmoteTray } from "../../emotes/tray.tsx";
import type { Controls } from "../../input/controls.ts";
import { deviceInUse } from "../../input/device-in-use.ts";
import { stickRadiusPx, touchSettings } from "../../phone/touch-settings.ts";
import { Coach } from "../../practice/coach.tsx";
import { lessonsLeft } from "../../practice/practice.ts";
import { settings } from "../../settings.ts";
import { dialog } from "../panels.ts";
import { AfterAMoment } from "../parts/after-a-moment.tsx";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Name } from "../parts/name.tsx";
import { Scoreboard } from "../results/scoreboard.tsx";
import { me, readout, type Standing } from "../readout.ts";
import { isSeated } from "../teams.ts";
import { Announcement, Spectating } from "./announcement.tsx";
import { ControlsHint } from "./controls-hint.tsx";
import { NetPanel } from "./net-graph.tsx";
import { Score } from "./score.tsx";
import { Sticks } from "./sticks.tsx";
import { Ammo, Crosshair, Special } from "./weapon.tsx";

export function Hud({ match, controls }: { match: Standing; controls: Controls }): VNode {
  const device = deviceInUse.value;
  const hasTeammates = (match.mode.teamSize ?? 1) > 1;
  const lessons = lessonsLeft.value;
  const pinsScores = useSignal(false);
  const self = isSeated(me.value) && me.value.alive ? me.value : undefined;
  const returns = match.mode.respawnTicks !== undefined || readout.respawnSeconds.value !== undefined;
  const isOut = !isSeated(me.value) || (!self && !returns && match.phase === "playing");
  return (
    <div
      class={`hud ${device} ${touchSettings.isLeftHanded.value ? "left-handed" : ""}`}
      style={{ "--radius": `${stickRadiusPx()}px` }}
    >
      <Danger />
      {/* A click must not leave the focus on a button, where Enter would press it again. */}
      <nav class="row" onMouseDown={(event) => event.preventDefault()}>
        <IconButton icon="menu" label={t("menu.title")} onClick={() => (dialog.value = "menu")} />
        <IconButton
          icon="list"
          label={t("hud.scoreboard")}
          onClick={() => (pinsScores.value = !pinsScores.value)}
        />
        {wayBack && <IconButton icon="pencil" label={t("hud.toEditor")} onClick={leave} />}
        {isSeated(me.value) && <EmoteTray controls={controls} hasTeammates={hasTeammates} />}
      </nav>
      {lessons ? <Coach left={lessons} /> : <Score match={match} />}
      <KillFeed />
      <Announcement match={match} />
      {self && (
        <>
          {device === "touch" && <Sticks touch={controls.touch} />}
          <Ammo character={self.character} device={device} />
          <Special device={device} />
          {!settings.knowsControls.value && !lessons && (
            <ControlsHint
              character={self.character}
              hasTeammates={hasTeammates}
              isLive={match.phase === "playing"}
            />
          )}
          <Crosshair />
        </>
      )}
      {isOut && (
        <AfterAMoment>
          <Spectating match={match} />
        </AfterAMoment>
      )}
      <NetPanel />
      {(readout.holdsScoreboard.value || pinsScores.value) && (
        <div class="panel held-scores">
          <Scoreboard match={match} />
        </div>
      )}
    </div>
  );
}

function Danger(): VNode {
  return <div class={`danger-edge ${readout.isInGas.value ? "gas" : readout.isHurt.value ? "hurt" : ""}`} />;
}

export function KillFeed(): VNode {
  return (
    <ul class="feed" aria-label={t("hud.killFeed")}>
      {readout.feed.value.map(({ key, by, to }) => (
        <li key={key}>
          {by ? <Name member={by} /> : <span class="gas">{t("hud.gas")}</span>}
          <Icon name="skull" />
          <Name member={to} />
        </li>
      ))}
    </ul>
  );
}
