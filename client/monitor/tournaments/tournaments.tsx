import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { MAX_ANNOUNCEMENT_LENGTH, type ServedTournament } from "../../../src/wire/tournament.ts";
import { Bracket } from "../../tournament/bracket.tsx";
import { progressInWords } from "../../tournament/words.ts";
import { SharedLink } from "../../ui/parts/shared-link.tsx";
import { ActionButton } from "../action-button.tsx";
import { matchLink } from "../api.ts";
import { show } from "../board.ts";
import { EntrantList } from "./entrant-list.tsx";
import { NewTournament } from "./new-tournament.tsx";
import { Ruling } from "./ruling.tsx";
import {
  choose,
  chosenId,
  csvLink,
  listed,
  listFault,
  NEW,
  order,
  pageLink,
  shown,
  useTournaments,
} from "./tournament-board.ts";
import { modeTitle } from "../../language/terms.ts";
import "./tournaments.css";

type Props = { tournament: ServedTournament };

export function Tournaments(): JSX.Element {
  useTournaments();
  const all = listed.value ?? [];
  const tournament = shown.value?.id === chosenId.value ? shown.value : undefined;
  return (
    <>
      {!listed.value && listFault.value && (
        <p class="panel" role="alert">
          {listFault.value}
        </p>
      )}
      {all.length > 0 && (
        <div class="row tournament-choice">
          <select
            aria-label="Tournament"
            value={chosenId.value}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value={NEW}>A new tournament</option>
            {all.map(({ id, name, status, createdAt }) => (
              <option key={id} value={id}>
                {name} · {status} · {new Date(createdAt).toLocaleDateString()}
              </option>
            ))}
          </select>
          {chosenId.value !== NEW && <button onClick={() => choose(NEW)}>New tournament</button>}
        </div>
      )}
      {chosenId.value === NEW && <NewTournament />}
      {tournament && <Tournament key={tournament.id} tournament={tournament} />}
    </>
  );
}

function Tournament({ tournament }: Props): JSX.Element {
  const { name, mode, maps, champion, forfeitSeconds } = tournament;
  const link = pageLink(tournament);
  return (
    <>
      <div class="panel tournament-head">
        <div>
          <h2>
            <bdi>{name}</bdi>
          </h2>
          <p class="quiet">
            {modeTitle(mode)} on {maps.join(", ")}. A no-show forfeits after {forfeitSeconds} s.
          </p>
          <p role="status">{champion ? `Champion: ${champion}` : progressInWords(tournament)}</p>
          <Controls tournament={tournament} />
          <Announce tournament={tournament} />
          <p class="row links">
            <a href={`${link}&projector`} target="_blank">
              Projector
            </a>
            <a
              href={`${link}&projector=organiser`}
              target="_blank"
              title="Keep it where the players cannot see it"
            >
              Projector that sees into bushes
            </a>
            <a href={csvLink(tournament)}>Export CSV</a>
          </p>
        </div>
        <SharedLink link={link} label="Link to the tournament" />
      </div>
      {tournament.pairings.length > 0 && <EditableBracket tournament={tournament} />}
      <EntrantList tournament={tournament} />
    </>
  );
}

function Controls({ tournament }: Props): JSX.Element {
  const { status, paused, entrants } = tournament;
  return (
    <div class="row">
      <ActionButton
        class="primary"
        disabled={status !== "gathering" || entrants.length < 2}
        run={() => order(tournament, { type: "start" })}
      >
        Start
      </ActionButton>
      <ActionButton
        disabled={status !== "running"}
        run={() => order(tournament, { type: paused ? "resume" : "pause" })}
      >
        {paused ? "Resume" : "Pause"}
      </ActionButton>
      <ActionButton
        disabled={status !== "gathering" && status !== "running"}
        confirm="Cancel this tournament? Its matches end, and it cannot go on."
        run={() => order(tournament, { type: "cancel" })}
      >
        Cancel tournament
      </ActionButton>
    </div>
  );
}

function Announce({ tournament }: Props): JSX.Element {
  const typed = useSignal("");
  const send = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const text = typed.value;
    if (text.trim()) void show(order(tournament, { type: "announce", text }).then(() => (typed.value = "")));
  };
  return (
    <form class="row announce" onSubmit={send}>
      <input
        type="text"
        aria-label="Announcement"
        placeholder={
          tournament.announcement ? `Showing: ${tournament.announcement.text}` : "A line for everyone"
        }
        maxLength={MAX_ANNOUNCEMENT_LENGTH}
        value={typed.value}
        onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      />
      <button>Announce</button>
      <ActionButton
        disabled={!tournament.announcement}
        run={() => order(tournament, { type: "announce", text: "" })}
      >
        Take down
      </ActionButton>
    </form>
  );
}

function EditableBracket({ tournament }: Props): JSX.Element {
  const ruledId = useSignal<number>();
  const ruled = tournament.pairings.find(({ id, sides }) => id === ruledId.value && !sides.includes(null));
  return (
    <div class="panel organisers-bracket">
      <Bracket tournament={tournament}>
        {({ id, sides, matches }) => (
          <>
            {matches.map(({ matchId }) => (
              <a key={matchId} href={matchLink(matchId)} target="_blank">
                Replay
              </a>
            ))}
            {!sides.includes(null) && tournament.status !== "cancelled" && (
              <button onClick={() => (ruledId.value = id)}>Change</button>
            )}
          </>
        )}
      </Bracket>
      {ruled && (
        <Ruling tournament={tournament} pairing={ruled} onClose={() => (ruledId.value = undefined)} />
      )}
    </div>
  );
}
