import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import type { MatchResult } from "../../../src/wire/result.ts";
import { ENDPOINT } from "../../api.ts";
import { scoreOf, Verdict } from "../../history/verdict.tsx";
import { Announcement } from "../../ui/hud/announcement.tsx";
import { KillFeed } from "../../ui/hud/hud.tsx";
import { Score } from "../../ui/hud/score.tsx";
import { Icon, IconButton } from "../../ui/parts/icon.tsx";
import { Logo } from "../../ui/parts/logo.tsx";
import { ResultHeading } from "../../ui/results/result-heading.tsx";
import { ResultTable } from "../../ui/results/result-table.tsx";
import { readout } from "../../ui/readout.ts";
import { OpenFileButton, Refused, ShareReplay, TROUBLES } from "./files.tsx";
import { type Showing, showing } from "./opening.ts";
import { Transport } from "./transport.tsx";

/** The result fits beside the action. */
const IS_WIDE = matchMedia("(min-width: 1000px) and (min-height: 600px) and (orientation: landscape)");
const RESULT_DELAY_MS = 1200;

export function ReplayScreen(): VNode {
  return (
    <>
      <Screen now={showing.value} />
      <Refused />
    </>
  );
}

function Screen({ now }: { now: Showing }): VNode {
  switch (now.is) {
    case "playing":
      return <Viewer key={now.player} {...now} />;
    case "resultOnly":
      return (
        <main class="screen results">
          <Result result={now.result} />
          <footer>
            <p>{t("replay.expired")}</p>
            <Ways />
          </footer>
        </main>
      );
    case "failed":
      return (
        <Notice {...TROUBLES[now.trouble]}>
          <Ways>
            <button class="button primary" onClick={() => location.reload()}>
              {t("action.tryAgain")}
            </button>
          </Ways>
        </Notice>
      );
    case "choosing":
      return (
        <Notice title={t("replay.watch")} words={t("replay.watchHint")}>
          <Ways />
        </Notice>
      );
    case "loading":
      return <Notice title={t("replay.loading")} words="" />;
  }
}

function Viewer({ player, matchId }: Extract<Showing, { is: "playing" }>): VNode | null {
  const { result } = player.playback.replay;
  const match = readout.match.value;
  const showsResult = useSignal(IS_WIDE.matches);
  const isSharing = useSignal(false);
  const isAtEnd = useComputed(() => player.isAtEnd);
  useSignalEffect(() => {
    if (!isAtEnd.value) return undefined;
    const timer = setTimeout(() => (showsResult.value = true), RESULT_DELAY_MS);
    return () => {
      clearTimeout(timer);
      if (!IS_WIDE.matches) showsResult.value = false;
    };
  });
  if (!match) return null;
  const score = scoreOf(result);
  return (
    // A click must not leave the focus on a button, where the space bar would press it again.
    <div onMouseDown={(event) => (event.target as Element).closest("button") && event.preventDefault()}>
      <div class="hud">
        <nav class="row">
          <IconButton icon="back" label={t("action.home")} onClick={() => location.assign(ENDPOINT)} />
          <IconButton icon="share" label={t("replay.share")} onClick={() => (isSharing.value = true)} />
        </nav>
        <Score match={match} />
        <KillFeed />
        <Announcement match={match} />
        {showsResult.value ? (
          <section class="panel replay-result" aria-label={t("replay.result")}>
            <IconButton
              icon="close"
              label={t("replay.hideResult")}
              onClick={() => (showsResult.value = false)}
            />
            <Result result={result} />
          </section>
        ) : (
          <button class="verdict" title={t("replay.showResult")} onClick={() => (showsResult.value = true)}>
            <Icon name="crown" /> <Verdict result={result} /> {score && ` · ${score}`}
          </button>
        )}
      </div>
      <Transport player={player} match={match} />
      {isSharing.value && (
        <ShareReplay player={player} matchId={matchId} onClose={() => (isSharing.value = false)} />
      )}
    </div>
  );
}

function Result({ result }: { result: MatchResult }): VNode {
  return (
    <>
      <ResultHeading result={result} />
      <div class="panel figures">
        <ResultTable result={result} />
      </div>
    </>
  );
}

function Ways({ children }: { children?: ComponentChildren }): VNode {
  return (
    <div class="row actions">
      {children}
      <OpenFileButton isPrimary={!children} />
      <a class="button" href={ENDPOINT}>
        {t("action.home")}
      </a>
    </div>
  );
}

function Notice({
  title,
  words,
  children,
}: {
  title: string;
  words: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <main class="screen centred">
      <Logo />
      <div class="panel notice" role="status">
        <h2>{title}</h2>
        <p>{words}</p>
        {children}
      </div>
    </main>
  );
}
