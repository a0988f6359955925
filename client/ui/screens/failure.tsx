import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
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

const RETRY = { label: t("action.tryAgain"), go: tryAgain };
const NEW_MATCH = { label: t("action.newMatch"), go: playQuickly };
const RELOAD = { label: t("action.reloadPage"), go: () => location.reload() };

const EXPLANATIONS: Record<Failure, Explanation> = {
  unreachable: {
    title: t("failure.unreachable"),
    words: t("failure.unreachable.why"),
    way: RETRY,
  },
  full: { title: t("failure.full"), words: t("failure.full.why"), way: NEW_MATCH },
  gone: { title: t("failure.gone"), words: t("failure.gone.why"), way: NEW_MATCH },
  closed: { title: t("failure.closed"), words: t("failure.closed.why"), way: NEW_MATCH },
  disconnected: {
    title: t("failure.disconnected"),
    words: t("failure.disconnected.why"),
    way: RETRY,
  },
  seatLost: { title: t("failure.seatLost"), words: t("failure.seatLost.why"), way: RETRY },
  replaced: {
    title: t("failure.replaced"),
    words: t("failure.replaced.why"),
    way: { label: t("action.playHere"), go: tryAgain },
  },
  removed: {
    title: t("failure.removed"),
    words: t("failure.removed.why"),
    way: NEW_MATCH,
  },
  idle: {
    title: t("failure.idle"),
    words: t("failure.idle.why"),
    way: NEW_MATCH,
  },
  stopped: {
    title: t("failure.stopped"),
    words: t("failure.stopped.why"),
    way: NEW_MATCH,
  },
  outdated: {
    title: t("failure.outdated"),
    words: t("failure.outdated.why"),
    way: RELOAD,
  },
  busy: { title: t("failure.busy"), words: t("failure.busy.why"), way: RETRY },
  refused: { title: t("failure.refused"), words: t("failure.refused.why"), way: NEW_MATCH },
  broken: { title: t("failure.broken"), words: t("failure.broken.why"), way: NEW_MATCH },
};

/** For these, only the server's own words name the cause. */
const NEEDS_DETAIL: readonly Failure[] = ["busy", "refused", "broken"];

export function Failed({ failure, detail }: { failure: Failure; detail: string }): VNode {
  const explanation = EXPLANATIONS[failure];
  return (
    <Notice {...explanation} words={(NEEDS_DETAIL.includes(failure) && detail) || explanation.words}>
      <button class="button" onClick={leave}>
        {t("action.home")}
      </button>
    </Notice>
  );
}

export function NoWebGl(): VNode {
  const words = t("failure.noWebGl.why");
  return <Notice title={t("failure.noWebGl")} words={words} way={RELOAD} />;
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
