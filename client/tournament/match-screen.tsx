import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../src/language/translate.ts";
import type { MatchResult } from "../../src/wire/result.ts";
import type { ServedPairing, ServedTournament } from "../../src/wire/tournament.ts";
import { leave, roomId } from "../current-room.ts";
import { lineOf } from "../history/own-match.ts";
import { App } from "../ui/app.tsx";
import { isInRoom } from "../ui/panels.ts";
import { AfterAMoment } from "../ui/parts/after-a-moment.tsx";
import { CharacterPicker } from "../ui/parts/pickers.tsx";
import { ResultHeading } from "../ui/results/result-heading.tsx";
import { ResultTable } from "../ui/results/result-table.tsx";
import { me, readout } from "../ui/readout.ts";
import { readAnnouncements } from "./hall-screen.tsx";
import { prospectInWords } from "./standing.tsx";
import { TeamNames } from "./team-names.tsx";
import { listOfNames, roundTitle } from "./words.ts";

type Props = { tournament: ServedTournament };

/** The pairing whose room the page is in, until it is decided. */
export function pairingHere({ pairings }: ServedTournament): ServedPairing | undefined {
  return pairings.find(({ live }) => live && live.roomId === roomId.value);
}

/** The ordinary game, between a tournament's own screens for the wait and the result. */
export function MatchScreen({ tournament }: Props): VNode {
  const match = isInRoom.value ? readout.match.value : undefined;
  const pairing = pairingHere(tournament);
  const isWatching = me.value?.spectator === true;
  if (match?.result) {
    return (
      <Outcome result={match.result}>
        <p role="status">{!isWatching && !pairing && prospectInWords(tournament)}</p>
        <BackToBracket />
      </Outcome>
    );
  }
  if (match?.phase === "waiting" && pairing) {
    return (
      <Versus tournament={tournament} pairing={pairing}>
        {isWatching ? <BackToBracket /> : <CharacterPicker />}
      </Versus>
    );
  }
  return (
    <>
      <App />
      {match && isWatching && (
        <div class="watching-bar">
          {pairing && <Rivals tournament={tournament} pairing={pairing} />}
          <BackToBracket />
        </div>
      )}
      <PassingAnnouncement tournament={tournament} />
    </>
  );
}

export function Outcome({ result, children }: { result: MatchResult; children?: VNode[] }): VNode {
  const own = lineOf(result, me.value);
  return (
    <AfterAMoment>
      <main class="screen veil results">
        <ResultHeading result={result} own={own} />
        <div class="panel figures">
          <ResultTable result={result} own={own} />
        </div>
        <footer>{children}</footer>
      </main>
    </AfterAMoment>
  );
}

/** Over a match, an announcement that is new to the reader shows once and briefly. */
export function PassingAnnouncement({ tournament: { announcement } }: Props): VNode | null {
  const [goneAt, setGoneAt] = useState<string>();
  if (!announcement || announcement.at === goneAt || readAnnouncements.has(announcement.at)) return null;
  const onGone = (): void => {
    readAnnouncements.add(announcement.at);
    setGoneAt(announcement.at);
  };
  return (
    <p
      key={announcement.at}
      class="hall-notice passing fleeting"
      role="status"
      dir="auto"
      onAnimationEnd={onGone}
    >
      {announcement.text}
    </p>
  );
}

function BackToBracket(): VNode {
  return (
    <button class="button minor" onClick={leave}>
      {t("tournament.toBracket")}
    </button>
  );
}

function Rivals({ tournament, pairing }: Props & { pairing: ServedPairing }): VNode {
  const [left, right] = pairing.sides.map((team) => <TeamNames tournament={tournament} team={team} />);
  const isSwapped = me.value?.team === 1;
  return (
    <p class="rivals">
      <span class="friend">{isSwapped ? right : left}</span> <b>{t("tournament.versus")}</b>{" "}
      <span class="enemy">{isSwapped ? left : right}</span>
    </p>
  );
}

function Versus({
  tournament,
  pairing,
  children,
}: Props & { pairing: ServedPairing; children: VNode }): VNode {
  const { missing = [], secondsLeft = 0 } = pairing.live ?? {};
  const awaited = tournament.entrants.filter(({ id }) => missing.includes(id)).map(({ name }) => name);
  const isForfeit = pairing.sides.some((team) =>
    tournament.entrants.every(
      ({ id, removed }) => removed || missing.includes(id) || !tournament.teams[team!].includes(id),
    ),
  );
  const ifLate = isForfeit
    ? t("tournament.forfeitIn", { seconds: secondsLeft })
    : t("tournament.botsIn", { seconds: secondsLeft });
  return (
    <main class="screen centred versus">
      <h2>{roundTitle(tournament, pairing.round)}</h2>
      <div class="panel notice">
        <Rivals tournament={tournament} pairing={pairing} />
        {awaited.length > 0 && (
          <p role="status">
            {t("tournament.waitingFor", { names: listOfNames(awaited) })}{" "}
            {tournament.paused ? t("tournament.clockStopped") : ifLate}
          </p>
        )}
        {children}
      </div>
    </main>
  );
}
