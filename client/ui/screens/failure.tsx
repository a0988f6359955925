import type { ComponentChildren, VNode } from "preact";
import type { Failure } from "../../net/connection/failure.ts";
import { leave, playQuickly, tryAgain } from "../../current-room.ts";
import { focusOnShow } from "../parts/focus.ts";
import { Icon } from "../parts/icon.tsx";
import { Logo } from "../parts/logo.tsx";

interface Explanation {
  title: string;
  words: string;
  way: { label: string; go: () => void };
}

const RETRY = { label: "Try again", go: tryAgain };
const NEW_MATCH = { label: "New match", go: playQuickly };
const RELOAD = { label: "Reload", go: () => location.reload() };

const EXPLANATIONS: Record<Failure, Explanation> = {
  unreachable: {
    title: "Cannot reach the server",
    words: "Check your connection. If it is fine, the server may be down.",
    way: RETRY,
  },
  full: { title: "That room is full", words: "Every seat is taken.", way: NEW_MATCH },
  gone: { title: "That room is gone", words: "It has closed, or the link is not complete.", way: NEW_MATCH },
  closed: { title: "The room has closed", words: "Its link no longer works.", way: NEW_MATCH },
  disconnected: {
    title: "The connection to the server is lost",
    words: "Either your network or the server is down. This page goes back to the room as soon as it can.",
    way: RETRY,
  },
  seatLost: { title: "Joining took too long", words: "The room stopped holding your place.", way: RETRY },
  replaced: {
    title: "You are playing in another tab",
    words: "This room was opened in another tab or window, which now has your seat.",
    way: { label: "Play here", go: tryAgain },
  },
  removed: {
    title: "You were removed",
    words: "A host removed you from that room, so you cannot go back in. Other rooms are open to you.",
    way: NEW_MATCH,
  },
  idle: {
    title: "You were removed for being idle",
    words: "You did nothing for a while, so your seat was freed.",
    way: NEW_MATCH,
  },
  stopped: {
    title: "The server was shut down",
    words: "You can play again once it is running.",
    way: NEW_MATCH,
  },
  outdated: {
    title: "The game has been updated",
    words: "This page is older than the server. Reload it to play.",
    way: RELOAD,
  },
  busy: { title: "The server is busy", words: "It cannot take you right now. Wait a moment.", way: RETRY },
  refused: { title: "The server said no", words: "It did not accept that request.", way: NEW_MATCH },
  broken: { title: "Something went wrong", words: "The match could not go on.", way: NEW_MATCH },
};

/** For these, only the server's own words name the cause. */
const NEEDS_DETAIL: readonly Failure[] = ["busy", "refused", "broken"];

export function Failed({ failure, detail }: { failure: Failure; detail: string }): VNode {
  const explanation = EXPLANATIONS[failure];
  return (
    <Notice {...explanation} words={(NEEDS_DETAIL.includes(failure) && detail) || explanation.words}>
      <button class="button" onClick={leave}>
        Home
      </button>
    </Notice>
  );
}

export function NoWebGl(): VNode {
  const words =
    "Tickfire needs WebGL 2. Turn on hardware acceleration in the browser's settings, or open this page in another browser.";
  return <Notice title="This browser cannot draw the game" words={words} way={RELOAD} />;
}

export function NotDownloaded(): VNode {
  return <Notice {...EXPLANATIONS.unreachable} way={RELOAD} />;
}

export function Notice({
  title,
  words,
  way,
  children,
}: Explanation & { children?: ComponentChildren }): VNode {
  return (
    <main class="screen centred">
      <Logo />
      <div class="panel notice" role="alert">
        <Icon name="warning" />
        <h2>{title}</h2>
        <p>{words}</p>
        <div class="row actions">
          <button class="button primary" ref={focusOnShow} onClick={way.go}>
            {way.label}
          </button>
          {children}
        </div>
      </div>
    </main>
  );
}
