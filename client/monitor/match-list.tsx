import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { findCharacter } from "../../src/sim/characters.ts";
import { findMode } from "../../src/sim/modes/index.ts";
import type { ListedMatch, MatchPage } from "../../src/wire/result.ts";
import { figuresOf, reasonOf, scoreOf, Verdict } from "../history/verdict.tsx";
import { teamName } from "../../src/sim/teams.ts";
import { csvLink, listMatches, matchLink } from "./api.ts";
import { modeTitle } from "../language/terms.ts";

const REFRESH_MS: number = 3000;
const WHEN: Intl.DateTimeFormat = new Intl.DateTimeFormat(undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** Every stored match, a page at a time. */
export function MatchList(): JSX.Element {
  const name = useSignal("");
  /** The `before` of each page that was turned to. */
  const turned = useSignal<readonly number[]>([]);
  const page = useSignal<MatchPage | undefined>(undefined);
  const outage = useSignal<string | undefined>(undefined);
  const before = turned.value.at(-1);

  useEffect(() => {
    let isWanted = true;
    async function refresh(): Promise<void> {
      const answer = await listMatches(name.value, before).catch((error: Error) => error);
      if (!isWanted) return;
      outage.value = answer instanceof Error ? answer.message : undefined;
      if (!(answer instanceof Error)) page.value = answer;
      setTimeout(() => isWanted && void refresh(), REFRESH_MS);
    }
    void refresh();
    return () => void (isWanted = false);
  }, [name.value, before]);

  const next = page.value?.next;
  return (
    <>
      <div class="row search">
        <input
          type="search"
          aria-label="Search by name"
          placeholder="Find a player by name"
          maxLength={100}
          onInput={({ currentTarget }) => {
            turned.value = [];
            name.value = currentTarget.value;
          }}
        />
        <a href={csvLink(name.value)}>{name.value.trim() ? "Export these as CSV" : "Export all as CSV"}</a>
      </div>
      {outage.value && <p role="alert">The list is out of date. {outage.value}</p>}
      <div class="matches">
        {page.value?.matches.map((match) => (
          <Match key={match.id} match={match} />
        ))}
      </div>
      {page.value?.matches.length === 0 && (
        <p class="quiet empty">
          {name.value.trim() ? "Nobody of that name has played." : "No match has been played yet."}
        </p>
      )}
      {(before ?? next) && (
        <div class="row">
          <button disabled={!before} onClick={() => (turned.value = turned.value.slice(0, -1))}>
            Newer
          </button>
          <button
            disabled={!next || next === before}
            onClick={() => (turned.value = [...turned.value, next!])}
          >
            Older
          </button>
        </div>
      )}
    </>
  );
}

function Match({ match }: { match: ListedMatch }): JSX.Element {
  const people = match.players.filter(({ bot }) => !bot);
  const score = scoreOf(match);
  return (
    <details class="panel">
      <summary>
        <time class="quiet" dateTime={match.endedAt}>
          {WHEN.format(new Date(match.endedAt))}
        </time>
        <span>
          {modeTitle(match.mode)} <small>{match.map}</small>{" "}
          {match.private && <span class="tag">private</span>}
        </span>
        <b>
          <Verdict result={match} />
          {score && ` · ${score}`}
        </b>
        <span class="people quiet">
          {people.map(({ name }, index) => (
            <bdi key={index}>{name}</bdi>
          ))}
        </span>
      </summary>
      <p class="row">
        {reasonOf(match)}
        <a href={matchLink(match.id)} target="_blank">
          {match.replay ? "Watch the replay" : "Open the result"}
        </a>
      </p>
      <Players match={match} />
    </details>
  );
}

function Players({ match }: { match: ListedMatch }): JSX.Element {
  const figures = figuresOf(match);
  const hasTeams = (findMode(match.mode)?.teamSize ?? 1) > 1;
  const titles = [
    "Place",
    "Player",
    "Character",
    ...figures.map(({ label }) => label),
    "Kills",
    "Deaths",
    "Damage",
  ];
  return (
    <div class="players">
      <table>
        <thead>
          <tr>
            {titles.map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {match.players.map((player, index) => {
            const { place, name, character, team, bot, left, kills, deaths, damage } = player;
            const tags = [
              hasTeams && teamName(team),
              index === match.best && "best player",
              bot && "bot",
              left && "left",
            ];
            return (
              <tr key={index}>
                <td>{place}</td>
                <td>
                  <bdi>{name}</bdi> {tags.map((tag) => tag && <span class="tag">{tag}</span>)}
                </td>
                <td>{findCharacter(character)?.title ?? character}</td>
                {[...figures.map(({ id }) => player.figures[id]), kills, deaths, damage].map((value) => (
                  <td>{value}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
