import type { VNode } from "preact";
import { CHARACTERS, findCharacter } from "../../../src/sim/characters.ts";
import { findMode, MODES } from "../../../src/sim/modes/index.ts";
import { matchLink } from "../../api.ts";
import { ordinal } from "../../history/ordinal.ts";
import { matchHistory, type RecentMatch, winRecords } from "../../history/recent-matches.ts";
import { menuPage } from "../panels.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Portrait } from "../parts/pickers.tsx";

const OUTCOMES = { won: "Victory", lost: "Defeat", draw: "Draw", unfinished: "Unfinished" } as const;
const MARKS = { won: "W", lost: "L", draw: "D", unfinished: "–" } as const;
const ON_HOME = 5;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** On the home screen, once there is something to show: the latest results, and the way to the rest. */
export function RecentMatches(): VNode | null {
  const { recent } = matchHistory.value;
  if (recent.length === 0) return null;
  return (
    <button
      type="button"
      class="button recent-matches"
      aria-label="Your matches"
      onClick={() => (menuPage.value = "history")}
    >
      <span class="title">Your matches</span>
      <span class="marks">
        {recent.slice(0, ON_HOME).map(({ id, outcome, place }) => (
          <b key={id} class={`mark ${outcome}`} title={OUTCOMES[outcome]}>
            {outcome === "lost" && place ? place : MARKS[outcome]}
          </b>
        ))}
      </span>
    </button>
  );
}

/** `of` is a key of `WinRecords`. */
export function Wins({ of }: { of: string }): VNode | null {
  const record = winRecords(matchHistory.value)[of];
  if (!record) return null;
  return (
    <small class="wins">
      <Icon name="crown" /> Won {record.wins} of {record.played} · Streak {record.streak}
    </small>
  );
}

export function History(): VNode {
  const modes = MODES.map(({ id, title }): [string, string] => [`mode:${id}`, title]);
  const characters = CHARACTERS.map(({ id, title }): [string, string] => [`character:${id}`, title]);
  return (
    <main class="screen history">
      <header class="bar">
        <IconButton icon="back" label="Back" onClick={() => (menuPage.value = "home")} />
        <h2>Your matches</h2>
        <IconButton icon="play" label="Open a replay file" onClick={() => location.assign("?match")} />
      </header>
      <div class="panel records">
        <Records title="Mode" rows={[["all", "All modes"], ...modes]} />
        <Records title="Character" rows={characters} />
      </div>
      <ul>
        {matchHistory.value.recent.map((match) => (
          <Played key={match.id} match={match} />
        ))}
      </ul>
    </main>
  );
}

function Records({ title, rows }: { title: string; rows: [key: string, label: string][] }): VNode {
  const records = winRecords(matchHistory.value);
  return (
    <table>
      <thead>
        <tr>
          <th>{title}</th>
          <th>Played</th>
          <th>Wins</th>
          <th>Streak</th>
          <th>Longest</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([key, label]) => {
          const record = records[key];
          return (
            record && (
              <tr key={key}>
                <td>{label}</td>
                <td>{record.played}</td>
                <td>{record.wins}</td>
                <td>{record.streak}</td>
                <td>{record.bestStreak}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

function Played({ match }: { match: RecentMatch }): VNode {
  const { id, mode, map, outcome, place, kills, deaths, atMs } = match;
  const character = findCharacter(match.character);
  return (
    <li class={`panel member ${outcome}`}>
      {character && <Portrait character={character} />}
      <div class="who">
        <h3>
          <span class="outcome">
            {outcome === "lost" && place ? `${ordinal(place)} place` : OUTCOMES[outcome]}
          </span>{" "}
          · {findMode(mode)?.title ?? mode}
        </h3>
        <small>
          <span class="map-name">{map}</span> · Kills {kills} · Deaths {deaths} · {WHEN.format(atMs)}
        </small>
      </div>
      <a class="button" href={matchLink(id)}>
        Replay
      </a>
    </li>
  );
}
