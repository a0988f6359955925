import type { JSX } from "preact";
import { findMode } from "../../../src/sim/modes/index.ts";
import { hasTwoSides, teamName } from "../../../src/sim/teams.ts";
import type { MonitoredRoom } from "../../../src/wire/monitor.ts";
import { isKept } from "../../../src/wire/result.ts";
import { reasonOf, scoreOf, Verdict } from "../../history/verdict.tsx";
import { matchLink } from "../api.ts";

/** Both sides' scores, or the leaders of a free-for-all, or who is left where there are no points. */
export function LiveScore({ room }: { room: MonitoredRoom }): JSX.Element {
  const { phase, scores, members } = room;
  const mode = findMode(room.mode);
  if (phase === "waiting" || !mode || mode.practice) return <p class="score quiet">No score</p>;
  const seated = members.filter(({ team }) => team >= 0);
  if (!mode.scoreLabel) {
    return (
      <p class="score">
        <b>{seated.filter(({ alive }) => alive).length}</b> of {seated.length} standing
      </p>
    );
  }
  const nameOf = (team: number): string =>
    ((mode.teamSize ?? 1) === 1 && seated.find((member) => member.team === team)?.name) || teamName(team);
  const side = (team: number): JSX.Element => <bdi data-team={teamName(team)}>{nameOf(team)}</bdi>;
  const leaders = seated.toSorted((a, b) => scores[b.team] - scores[a.team]).slice(0, 3);
  return (
    <p class="score">
      <small>{mode.scoreLabel}</small>{" "}
      {hasTwoSides(mode) ? (
        <>
          {side(0)} <b>{scores.join(" – ")}</b> {side(1)}
        </>
      ) : (
        leaders.map(({ sessionId, name, team }) => (
          <span key={sessionId} class="leader">
            <bdi>{name}</bdi> <b>{scores[team]}</b>
          </span>
        ))
      )}
    </p>
  );
}

export function LastResult({ room: { lastResult: result } }: { room: MonitoredRoom }): JSX.Element {
  if (!result) return <p class="facts">No result yet</p>;
  const score = scoreOf(result);
  return (
    <p class="facts" title={reasonOf(result)}>
      Last result:{" "}
      <a href={isKept(result) ? matchLink(result.id) : undefined} target="_blank">
        <Verdict result={result} />
        {score && ` · ${score}`}
      </a>
    </p>
  );
}
