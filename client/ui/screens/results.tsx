import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { isKept, type MatchResult } from "../../../src/wire/result.ts";
import { matchLink } from "../../api.ts";
import { leave, send } from "../../current-room.ts";
import { lineOf } from "../../history/own-match.ts";
import { Downfall } from "../results/downfall.tsx";
import { focusOnShow } from "../parts/focus.ts";
import { Icon } from "../parts/icon.tsx";
import { CharacterPicker } from "../parts/pickers.tsx";
import { ResultHeading } from "../results/result-heading.tsx";
import { ResultTable } from "../results/result-table.tsx";
import { BackToLobby, RoleButton } from "../parts/room-actions.tsx";
import { me, readout, type Standing } from "../readout.ts";

export function Results({ match, result }: { match: Standing; result: MatchResult }): VNode {
  const own = lineOf(result, me.value);
  const isPlayer = me.value?.spectator === false;
  const readySeats = match.roster.filter(({ wantsAgain }) => wantsAgain).map(({ seat }) => seat);
  return (
    <main class="screen veil results">
      <ResultHeading result={result} own={own}>
        <Downfall />
      </ResultHeading>
      <div class="panel figures">
        <ResultTable result={result} own={own} readySeats={readySeats} />
      </div>
      <footer>
        {isPlayer && <CharacterPicker />}
        <div class="row actions">
          {isPlayer ? <PlayAgain /> : <RoleButton />}
          <BackToLobby />
          {/* In a tab of its own, so that this one keeps its seat. */}
          {isKept(result) && (
            <a class="button" href={matchLink(result.id)} target="_blank">
              {t("action.replay")}
            </a>
          )}
          <button class="button" onClick={leave}>
            {t("action.leave")}
          </button>
        </div>
        {match.refereed ? <p>{t("result.hostStarts")}</p> : <NextMatch hasLobby={match.host !== undefined} />}
      </footer>
    </main>
  );
}

export function PlayAgain(): VNode | null {
  if (readout.match.value?.refereed) return null;
  const isReady = me.value?.wantsAgain;
  return (
    <button
      class={isReady ? "button ready" : "button primary"}
      ref={focusOnShow}
      onClick={() => send({ type: "again" })}
    >
      {isReady && <Icon name="check" />}
      {isReady ? t("tag.ready") : t("action.playAgain")}
    </button>
  );
}

function NextMatch({ hasLobby }: { hasLobby: boolean }): VNode {
  return (
    <p>{t(hasLobby ? "result.lobbyIn" : "result.nextIn", { seconds: readout.secondsLeft.value ?? 0 })}</p>
  );
}
