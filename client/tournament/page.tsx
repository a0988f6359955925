import type { SeatReservation } from "@colyseus/sdk";
import { effect } from "@preact/signals";
import { render, type VNode } from "preact";
import { t } from "../../src/language/translate.ts";
import { ENDPOINT } from "../api.ts";
import { chosenCharacter, leave, refusal, roomId, status, takeSeat } from "../current-room.ts";
import { matchCodeFault } from "../match-code.ts";
import { setAddress } from "../phone/address.ts";
import { playerKey } from "../player-key.ts";
import { App, Overlays } from "../ui/app.tsx";
import { Logo } from "../ui/parts/logo.tsx";
import { Failed, Notice } from "../ui/screens/failure.tsx";
import { enterTournament } from "./gathering.tsx";
import { HallScreen } from "./hall-screen.tsx";
import { joinHall, link, ownEntry, tellHall, tournament } from "./hall.ts";
import { MatchScreen } from "./match-screen.tsx";
import { directProjector, Projector } from "./projector.tsx";
import "./hall.css";

const query = new URLSearchParams(location.search);
const isProjector = query.has("projector");

/** The page at `/?tournament=ID`: for entrants, for onlookers and, with `&projector`, for the wall. */
export function showTournament(id: string, ui: HTMLElement): void {
  if (isProjector) {
    joinHall(id, {}, () => {});
    directProjector(query.get("projector") === "organiser");
  } else {
    joinHall(id, { playerKey: playerKey() }, goToMatch);
    keepEntryUpToDate();
    const debug = query.has("debug") ? "&debug" : "";
    setAddress(`?tournament=${encodeURIComponent(id)}${debug}`);
  }
  // However a stay in a match's room ends, the hall is where the page goes back to.
  status.subscribe((now) => {
    if (now.is !== "failed" && !(now.is === "left" && roomId.peek())) return;
    leave();
    if (now.is === "failed" && now.failure === "replaced")
      refusal.value = { reason: t("tournament.otherTab") };
    if (now.is === "failed" && now.failure === "full" && !isProjector)
      refusal.value = { reason: t("tournament.noWatchers") };
  });
  tournament.subscribe((shown) => shown && (document.title = `${shown.name} · Tickfire`));
  render(<Page />, ui);
}

/** The hall calls again after any drop of its own socket, when the match's may be fine. */
function goToMatch(seat: SeatReservation): void {
  if (seat.roomId === roomId.value && status.value.is === "connected") return;
  takeSeat(seat);
}

/** A link with a name in it enters at once, as it joins a room at once. */
function keepEntryUpToDate(): void {
  let name = query.get("name");
  effect(() => {
    if (link.value !== "connected") return;
    const character = chosenCharacter.value.id;
    const own = ownEntry.peek();
    if (own && !own.removed) tellHall({ type: "character", character });
    else if (name && tournament.peek()?.status === "gathering") enterTournament(name);
    name = null;
  });
}

function Page(): VNode {
  const shown = tournament.value;
  const isAway = status.value.is === "left" || status.value.is === "failed";
  if (matchCodeFault.value) return <App />;
  if (link.value === "outdated") return <Failed failure="outdated" detail="" />;
  if (link.value === "unknown") {
    const way = { label: t("action.home"), go: (): void => location.assign(ENDPOINT) };
    return <Notice title={t("tournament.unknown")} words={t("tournament.unknown.why")} way={way} />;
  }
  if (!shown) {
    return (
      <main class="screen centred">
        <Logo />
        <span class="spinner" />
        <h2>{t("tournament.finding")}</h2>
      </main>
    );
  }
  if (isProjector) return <Projector tournament={shown} />;
  if (!isAway) return <MatchScreen tournament={shown} />;
  return (
    <>
      <HallScreen tournament={shown} />
      <Overlays />
    </>
  );
}
