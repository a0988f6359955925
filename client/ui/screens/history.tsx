import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { CHARACTERS, findCharacter } from "../../../src/sim/characters.ts";
import { MODES } from "../../../src/sim/modes/index.ts";
import { matchLink } from "../../api.ts";

import { matchHistory, type RecentMatch, winRecords } from "../../history/recent-matches.ts";
import { modeTitle, characterWords, termFor, dateFormat } from "../../language/terms.ts";
import { menuPage } from "../panels.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { Portrait } from "../parts/pickers.tsx";

const ON_HOME = 5;
const WHEN: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" };

/** On the home screen, once there is something to show: the latest results, and the way to the rest. */
export function RecentMatches(): VNode | null {
  const { recent } = matchHistory.value;
  if (recent.length === 0) return null;
  return (
    <button
      type="button"
      class="button recent-matches"
      aria-label={t("history.title")}
      onClick={() => (menuPage.value = "history")}
    >
      <span class="title">{t("history.title")}</span>
      <span class="marks">
        {recent.slice(0, ON_HOME).map(({ id, outcome, place }) => (
          <b key={id} class={`mark ${outcome}`} title={t(`result.${outcome}`)}>
            {outcome === "lost" && place ? place : t("history.mark", { outcome })}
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
      <Icon name="crown" /> {t("history.record", record)}
    </small>
  );
}

export function History(): VNode {
  const modes = MODES.map((mode): [string, string] => [`mode:${mode.id}`, modeTitle(mode)]);
  const characters = CHARACTERS.map((each): [string, string] => [
    `character:${each.id}`,
    characterWords(each, "title"),
  ]);
  return (
    <main class="screen history">
      <header class="bar">
        <IconButton icon="back" label={t("action.back")} onClick={() => (menuPage.value = "home")} />
        <h2>{t("history.title")}</h2>
        <button class="button open-replay" onClick={() => location.assign("?match")}>
          {t("history.openReplay")}
        </button>
      </header>
      <div class="panel records">
        <Records title={t("label.mode")} rows={[["all", t("history.allModes")], ...modes]} />
        <Records title={t("label.character")} rows={characters} />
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
          <th>{t("history.played")}</th>
          <th>{t("history.wins")}</th>
          <th>{t("history.streak")}</th>
          <th>{t("history.longest")}</th>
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
            {outcome === "lost" && place ? t("result.place", { place }) : t(`result.${outcome}`)}
          </span>{" "}
          · {modeTitle(mode)}
        </h3>
        <small>
          <span class="map-name">{termFor("map", map)}</span> · {t("history.figures", { kills, deaths })} ·{" "}
          {dateFormat(WHEN).format(atMs)}
        </small>
      </div>
      <a class="button" href={matchLink(id)}>
        {t("action.replay")}
      </a>
    </li>
  );
}
