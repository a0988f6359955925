import type { ComponentChildren, VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { NOBODY } from "../../../src/sim/world.ts";
import type { MatchResult, PlayerResult } from "../../../src/wire/result.ts";

import { hasPlacings, outcomeOf } from "../../history/own-match.ts";
import { reasonOf, scoreOf, Verdict } from "../../history/verdict.tsx";

const LOOKS = { won: "victory", lost: "defeat", draw: "draw", over: "over" } as const;

interface Props {
  result: MatchResult;
  /** The reader's line, if they played. */
  own?: PlayerResult;
  children?: ComponentChildren;
}

/** How it went for the reader, who won, and why it ended. */
export function ResultHeading({ result, own, children }: Props): VNode {
  const outcome = own && outcomeOf(result, own);
  const isTie = result.winner === NOBODY && result.reason !== "abandoned" && result.reason !== "closed";
  const title = outcome ?? (isTie ? "draw" : "over");
  const place = outcome === "lost" && hasPlacings(result) ? own?.place : undefined;
  const score = scoreOf(result, own?.team);
  return (
    <header class="result-heading">
      <h1 class={place ? "placed" : LOOKS[title]}>
        {place ? t("result.place", { place }) : t(`result.${title}`)}
      </h1>
      <p role="status">
        <Verdict result={result} ownTeam={own?.team} />
        {score && <span class="final-score"> · {score}</span>}
      </p>
      <p class="reason">{reasonOf(result)}</p>
      {children}
    </header>
  );
}
