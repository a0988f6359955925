import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../src/language/translate.ts";
import type { ServedPairing, ServedTournament } from "../../src/wire/tournament.ts";
import { ENDPOINT, matchLink } from "../api.ts";
import { modeTitle } from "../language/terms.ts";
import { dialog } from "../ui/panels.ts";
import { IconButton } from "../ui/parts/icon.tsx";
import { SharedLink } from "../ui/parts/shared-link.tsx";
import { Bracket } from "./bracket.tsx";
import { Entrants, Entry } from "./gathering.tsx";
import { link, ownPairing, ownTeam } from "./hall.ts";
import { Standing, watch } from "./standing.tsx";
import { progressInWords } from "./words.ts";

type Props = { tournament: ServedTournament };

export function HallScreen({ tournament }: Props): VNode {
  const isGathering = tournament.status === "gathering";
  return (
    <main class={`screen hall ${tournament.status}`}>
      <header class="bar">
        <IconButton icon="back" label={t("action.home")} onClick={() => location.assign(ENDPOINT)} />
        <Title tournament={tournament} />
        <IconButton icon="sliders" label={t("settings.title")} onClick={() => (dialog.value = "settings")} />
      </header>
      <Notices tournament={tournament} />
      <div class="hall-columns">
        <section class="panel">
          {isGathering ? <Entry tournament={tournament} /> : <Standing tournament={tournament} />}
        </section>
        {isGathering ? (
          <section class="panel">
            <Entrants tournament={tournament} />
            <TournamentLink tournament={tournament} />
          </section>
        ) : (
          <OwnBracket tournament={tournament} />
        )}
      </div>
    </main>
  );
}

export function Title({ tournament }: Props): VNode {
  return (
    <div class="hall-title">
      <h2>
        <bdi>{tournament.name}</bdi>
      </h2>
      <p>
        <span class="tag">{modeTitle(tournament.mode)}</span> {progressInWords(tournament)}
      </p>
    </div>
  );
}

/** By `at`, those that the page has shown. */
export const readAnnouncements: Set<string> = new Set();

export function Notices({ tournament: { announcement } }: Props): VNode {
  if (announcement) readAnnouncements.add(announcement.at);
  return (
    <>
      {link.value === "lost" && (
        <p class="hall-notice lost" role="alert">
          {t("tournament.connectionLost")}
        </p>
      )}
      {announcement && (
        <p key={announcement.at} class="hall-notice" role="status" dir="auto">
          {announcement.text}
        </p>
      )}
    </>
  );
}

export function TournamentLink({ tournament }: Props): VNode {
  return <SharedLink link={`${ENDPOINT}?tournament=${tournament.id}`} label={t("tournament.link")} />;
}

/** It opens at the reader's own pairing while they are still in, and otherwise at the round that is being played. */
function OwnBracket({ tournament }: Props): VNode {
  const box = useRef<HTMLElement>(null);
  const own = ownPairing.value;
  const { pairings } = tournament;
  const focusId =
    own?.winner === null ? own.id : (pairings.find(({ winner }) => winner === null) ?? pairings.at(-1))?.id;
  useEffect(() => {
    const { current } = box;
    const card = current?.querySelectorAll(".pairing")[focusId ?? 0];
    if (!current || !card) return;
    const [outer, inner] = [current.getBoundingClientRect(), card.getBoundingClientRect()];
    current.scrollBy(
      inner.left - outer.left - (outer.width - inner.width) / 2,
      inner.top - outer.top - (outer.height - inner.height) / 2,
    );
  }, [focusId]);
  return (
    <section ref={box} class="panel bracket-panel" tabIndex={0}>
      <Bracket tournament={tournament} ownTeam={ownTeam.value}>
        {(pairing) => <PairingLinks pairing={pairing} />}
      </Bracket>
    </section>
  );
}

/** A replay opens in a tab of its own, so that this one is there when its player is called. */
function PairingLinks({ pairing }: { pairing: ServedPairing }): VNode {
  const { matches, live } = pairing;
  return (
    <>
      {matches.map(({ matchId }, index) => (
        <a key={matchId} href={matchLink(matchId)} target="_blank">
          {matches.length > 1 ? t("tournament.replayNumber", { number: index + 1 }) : t("action.replay")}
        </a>
      ))}
      {live && !ownPairing.value?.live && <button onClick={() => watch(pairing)}>{t("action.watch")}</button>}
    </>
  );
}
