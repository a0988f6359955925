import type { SeatReservation } from "@colyseus/sdk";
import { effect, type Signal, signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../src/language/translate.ts";
import type { Point } from "../../src/sim/units.ts";
import type { ServedTournament } from "../../src/wire/tournament.ts";
import { ENDPOINT } from "../api.ts";
import { joinRoom, leave, session, status, takeSeat } from "../current-room.ts";
import type { Frame } from "../net/frame.ts";
import { request } from "../request.ts";
import { framing } from "../ui/following.ts";
import { Announcement } from "../ui/hud/announcement.tsx";
import { Score } from "../ui/hud/score.tsx";
import { isInRoom } from "../ui/panels.ts";
import { readout, type Standing } from "../ui/readout.ts";
import { bestMatch } from "./best-match.ts";
import { Bracket, PairingCard } from "./bracket.tsx";
import { Entrants } from "./gathering.tsx";
import { Notices, Title, TournamentLink } from "./hall-screen.tsx";
import { tournament as followed } from "./hall.ts";
import { Outcome, pairingHere, PassingAnnouncement } from "./match-screen.tsx";
import { Champion } from "./standing.tsx";
import { TeamNames } from "./team-names.tsx";
import { roundTitle, teamTitle } from "./words.ts";
import "./projector.css";

type Props = { tournament: ServedTournament };

/** A room that was asked for is not asked for again this soon, since it may have refused. */
const ASK_AGAIN_MS = 10_000;
/** The rounds that a tree on the wall holds. With one name to a side it can hold one more. */
const TREE_ROUNDS = 3;
const MOST_ZOOM = 1.7;

/** Whether the monitor has taken the organiser's password. Unset on the ordinary projector. */
const isSignedIn: Signal<boolean | undefined> = signal();

/** Watches the best match whenever there is one, to its end. `isOrganiser` asks the monitor for the view into bushes. */
export function directProjector(isOrganiser: boolean): void {
  const askedMs = new Map<string | undefined, number>();
  let isAsking = false;
  const ask = async (roomId: string): Promise<void> => {
    askedMs.set(roomId, performance.now());
    isAsking = true;
    const route = `${ENDPOINT}monitor/matchmaking/rooms/${roomId}/watch`;
    const seat = isSignedIn.value && (await request<SeatReservation>(route, {}).catch(() => undefined));
    if (seat) takeSeat(seat);
    else joinRoom(roomId, { name: t("tournament.projector"), spectate: true });
    isAsking = false;
  };
  const choose = (): void => {
    const isFresh = (roomId: string | undefined): boolean =>
      performance.now() - (askedMs.get(roomId) ?? -Infinity) > ASK_AGAIN_MS;
    const best = bestMatch(followed.value?.pairings.filter(({ live }) => isFresh(live?.roomId)) ?? []);
    if (best?.live && status.value.is === "left" && !isAsking) void ask(best.live.roomId);
  };
  if (isOrganiser) {
    void signIn().then(() => {
      if (!isSignedIn.value) return;
      // A match that is on the wall already is asked for again, as the organiser.
      askedMs.clear();
      leave();
    });
  }
  effect(choose);
  setInterval(choose, ASK_AGAIN_MS / 2);
  session.subscribe(() => (framing.value = frameFighters()));
}

/** The browser asks for the password, once. There is no time limit, since a person has to find it and type it. */
async function signIn(): Promise<void> {
  isSignedIn.value = false;
  const answer = await fetch(`${ENDPOINT}monitor/matchmaking`, { method: "HEAD" }).catch(() => undefined);
  isSignedIn.value = answer?.ok === true;
}

/** Someone who is out of sight, or down, is framed where they were last seen, so that the camera does not lurch. */
function frameFighters(): (frame: Frame) => Point[] {
  const lastSeen = new Map<string, Point>();
  return ({ players, match }) => {
    for (const { member, x, y } of players) lastSeen.set(member.sessionId, { x, y });
    const seen = match.roster.filter(({ sessionId }) => lastSeen.has(sessionId));
    const living = seen.filter(({ alive }) => alive || match.phase !== "playing");
    return living.map(({ sessionId }) => lastSeen.get(sessionId)!);
  };
}

export function Projector({ tournament }: Props): VNode {
  const match = isInRoom.value ? readout.match.value : undefined;
  const toggleFullScreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  return (
    <div class="projector" onDblClick={toggleFullScreen}>
      {!match || match.phase === "waiting" ? (
        <Board tournament={tournament} />
      ) : match.result ? (
        <Outcome result={match.result} />
      ) : (
        <Broadcast tournament={tournament} match={match} />
      )}
    </div>
  );
}

function Board({ tournament }: Props): VNode {
  return (
    <main class="screen board">
      <Title tournament={tournament} />
      <Notices tournament={tournament} />
      {isSignedIn.value === false && <p class="hall-notice">{t("tournament.noPassword")}</p>}
      {tournament.status === "gathering" ? (
        <div class="board-gathering">
          <section class="panel">
            <h2>{t("tournament.scan")}</h2>
            <TournamentLink tournament={tournament} />
          </section>
          <section class={tournament.entrants.length > 24 ? "panel crowd" : "panel"}>
            <Entrants tournament={tournament} />
          </section>
        </div>
      ) : (
        <>
          <Champion tournament={tournament} />
          <Progress tournament={tournament} />
        </>
      )}
    </main>
  );
}

/** The tree where it can be read from across a room. Until then, the pairings of the round. */
function Progress({ tournament }: Props): VNode {
  const { pairings, teams } = tournament;
  const lastRound = pairings.at(-1)?.round ?? 0;
  const round = tournament.round || lastRound;
  const hasTeams = teams.some((team) => team.length > 1);
  const firstLegible = lastRound - (hasTeams ? TREE_ROUNDS : TREE_ROUNDS + 1) + 1;
  if (round >= firstLegible) {
    const firstRound = Math.max(firstLegible, Math.min(round - 1, lastRound - TREE_ROUNDS + 1));
    return (
      <Fitted key="tree">
        <Bracket tournament={tournament} firstRound={firstRound} isMirrored />
      </Fitted>
    );
  }
  const shown = pairings.filter((pairing) => pairing.round === round);
  const columns = Math.ceil(Math.sqrt(shown.length) * (hasTeams ? 0.7 : 1));
  return (
    <Fitted key="cards">
      <div class={hasTeams ? "round-cards teams" : "round-cards"} style={{ "--columns": columns }}>
        {shown.map((pairing) => (
          <PairingCard key={pairing.id} tournament={tournament} pairing={pairing} />
        ))}
      </div>
    </Fitted>
  );
}

/** Scales its content to the room that is left. */
function Fitted({ children }: { children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = box.current!;
    const inner = outer.firstElementChild as HTMLElement;
    const observer = new ResizeObserver(() => {
      const fit = Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / inner.offsetHeight);
      inner.style.scale = `${Math.min(fit, MOST_ZOOM)}`;
    });
    for (const element of [outer, inner]) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="fitted">
      {children}
    </div>
  );
}

function Broadcast({ tournament, match }: Props & { match: Standing }): VNode {
  const pairing = pairingHere(tournament);
  const others = tournament.pairings.filter((other) => other.live && other !== pairing);
  const [left, right] = (pairing?.sides ?? []).map((team) => (
    <p class="plate">
      <TeamNames tournament={tournament} team={team} />
    </p>
  ));
  return (
    <div class="hud broadcast">
      <header>
        <div class="side friend">{left}</div>
        <Score match={match} />
        <div class="side enemy">{right}</div>
      </header>
      <Announcement match={match} />
      <footer>
        <b>
          <bdi>{tournament.name}</bdi> {pairing && `· ${roundTitle(tournament, pairing.round)}`}
        </b>
        {others.map(({ id, sides, live }) => (
          <span key={id}>
            {teamTitle(tournament, sides[0])} <b>{live?.scores.join(" – ")}</b>{" "}
            {teamTitle(tournament, sides[1])}
          </span>
        ))}
      </footer>
      <PassingAnnouncement tournament={tournament} />
    </div>
  );
}
