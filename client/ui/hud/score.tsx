import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { hasTwoSides } from "../../../src/sim/teams.ts";
import { modeTitle, scoreLabel } from "../../language/terms.ts";
import { ModeIcon } from "../parts/icon.tsx";
import { me, readout, type Standing } from "../readout.ts";
import { isSeated, ranking, teamName, teamsInOrder } from "../teams.ts";

const HURRY_SECONDS = 10;

/** What stands either side of the clock follows from how the mode is scored. */
export function Score({ match }: { match: Standing }): VNode {
  const { mode, scores, roster } = match;
  const self = isSeated(me.value) ? me.value : undefined;
  const clock = <Clock match={match} />;
  if (hasTwoSides(mode)) {
    const [friends, enemies] = teamsInOrder().map((team, place) => (
      <ScoreCount
        side={place === 0 ? "friend" : "enemy"}
        label={self ? [t("hud.us"), t("hud.them")][place] : teamName(team)}
        count={scores[team]}
      />
    ));
    return (
      <div class="score">
        {friends}
        {clock}
        {enemies}
      </div>
    );
  }
  const rival = ranking(match).find((member) => member !== self);
  return (
    <div class="score">
      {self && (
        <ScoreCount
          side="friend"
          label={scoreLabel(mode) ?? t("label.kills")}
          count={mode.scoreLabel ? scores[self.team] : self.kills}
        />
      )}
      {clock}
      {mode.scoreLabel && rival && (
        <ScoreCount side="enemy" label={self ? t("hud.rival") : t("hud.leader")} count={scores[rival.team]} />
      )}
      {!mode.respawnTicks && (
        <ScoreCount
          side="enemy"
          label={mode.teamSize ? t("hud.teams") : t("hud.alive")}
          count={new Set(roster.flatMap(({ alive, team }) => (alive ? team : []))).size}
        />
      )}
    </div>
  );
}

export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function ScoreCount({ side, label, count }: { side: string; label: string; count: number }): VNode {
  return (
    <div class={`tally ${side}`}>
      <b key={count}>{count}</b>
      <small>{label}</small>
    </div>
  );
}

function Clock({ match }: { match: Standing }): VNode {
  const { mode, phase, round } = match;
  const left = phase === "playing" ? readout.secondsLeft.value : undefined;
  return (
    <div
      class={left !== undefined && left <= HURRY_SECONDS ? "tally clock hurry" : "tally clock"}
      role="timer"
    >
      <b>{left === undefined ? <ModeIcon mode={mode} /> : clockTime(left)}</b>
      <small>{mode.rounds && round > 0 ? t("hud.round", { round }) : modeTitle(mode)}</small>
    </div>
  );
}
