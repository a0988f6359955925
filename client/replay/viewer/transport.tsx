import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { modeLookOf } from "../../modes/index.ts";
import { sideOfTeam } from "../../net/sides.ts";
import { clockTime } from "../../ui/hud/score.tsx";
import { IconButton } from "../../ui/parts/icon.tsx";
import type { Standing } from "../../ui/readout.ts";
import { type Marker, type ReplayPlayer, SPEEDS, WHOLE_MAP } from "./replay-player.ts";

const FRACTIONS: Readonly<Record<number, string>> = { 0.25: "¼", 0.5: "½" };

/** The bar under the picture. */
export function Transport({ player, match }: { player: ReplayPlayer; match: Standing }): VNode {
  const isStopped = useComputed(() => player.isPaused.value || player.isAtEnd).value;
  return (
    <div class="transport">
      <IconButton
        icon={isStopped ? "play" : "pause"}
        label={isStopped ? t("replay.play") : t("replay.pause")}
        onClick={() => player.togglePause()}
      />
      <SeekBar player={player} />
      <select
        class="text"
        aria-label={t("replay.speed")}
        value={player.speed.value}
        onChange={({ currentTarget }) => (player.speed.value = Number(currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed}>{FRACTIONS[speed] ?? speed}×</option>
        ))}
      </select>
      <select
        class="text camera"
        aria-label={t("replay.camera")}
        value={
          match.roster.some(({ seat }) => seat === player.watched.value) ? player.watched.value : WHOLE_MAP
        }
        onChange={({ currentTarget }) => (player.watched.value = Number(currentTarget.value))}
      >
        <option value={WHOLE_MAP}>{t("replay.wholeMap")}</option>
        {match.roster.map(({ seat, name }) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

function SeekBar({ player }: { player: ReplayPlayer }): VNode {
  const { durationMs } = player.playback;
  // Ten renders a second are enough for a thumb that crosses the bar in minutes.
  const seconds = useComputed(() => Math.floor(player.timeMs.value / 100) / 10).value;
  const markers = useMemo(
    () => player.markers.map((marker) => <Mark marker={marker} player={player} />),
    [player],
  );
  const [now, whole] = [seconds, durationMs / 1000].map((each) => clockTime(Math.floor(each)));
  const hold = (): void => {
    player.isHeld = true;
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => (player.isHeld = false), { once: true });
  };
  return (
    <>
      <time>
        {now} <small>/ {whole}</small>
      </time>
      <div class="seek">
        <div class="markers">{markers}</div>
        <input
          type="range"
          aria-label={t("replay.seek")}
          aria-valuetext={t("replay.time", { now, whole })}
          max={durationMs / 1000}
          step="any"
          value={seconds}
          onPointerDown={hold}
          onInput={({ currentTarget }) => player.seek(1000 * currentTarget.valueAsNumber)}
        />
      </div>
    </>
  );
}

/** In the colour of the side that gained by it. */
function Mark({ marker: { ms, effect }, player }: { marker: Marker; player: ReplayPlayer }): VNode {
  const { replay, durationMs } = player.playback;
  const isKill = effect.kind === "kill";
  const team = isKill ? effect.by?.team : player.playback.momentAt(ms).match.winner;
  const side = team === undefined ? "" : sideOfTeam(replay.mode, undefined, team);
  return (
    <i
      class={`${isKill ? "kill" : "goal"} ${side}`}
      role="img"
      aria-label={isKill ? t("replay.kill") : modeLookOf(replay.mode).events?.[effect.name]?.mark}
      style={{ left: `${(100 * ms) / durationMs}%` }}
    />
  );
}
