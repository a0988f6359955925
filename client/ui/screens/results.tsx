import type { VNode } from "preact";
import { NOBODY } from "../../../src/sim/world.ts";
import { leave, send } from "../../current-room.ts";
import { focusOnShow } from "../parts/focus.ts";
import { Icon } from "../parts/icon.tsx";
import { Name } from "../parts/name.tsx";
import { CharacterPicker } from "../parts/pickers.tsx";
import { BackToLobby, RoleButton } from "../parts/room-actions.tsx";
import { Scoreboard } from "../parts/scoreboard.tsx";
import { me, readout, type Standing } from "../readout.ts";
import { isSeated, teamName, teamsInOrder } from "../teams.ts";

export function Results({ match }: { match: Standing }): VNode {
  const { winner, mode, scores } = match;
  const outcome = outcomeOf(match);
  const score = teamsInOrder().map((team) => scores[team]);
  // After a walkover, the score would not explain the result.
  const isDecidedByScore = winner === NOBODY || scores[winner] > Math.min(...score);
  const isPlayer = me.value?.spectator === false;
  return (
    <main class="screen veil results">
      <header>
        <h1 class={outcome.toLowerCase()}>{outcome}</h1>
        <p role="status">
          {winner === NOBODY ? "Nobody wins" : <Winner match={match} />}
          {mode.teamSize && mode.scoreLabel && isDecidedByScore && ` · ${score.join(" – ")}`}
        </p>
      </header>
      <div class="panel figures">
        <Scoreboard match={match} />
      </div>
      <footer>
        {isPlayer && <CharacterPicker />}
        <div class="row actions">
          {isPlayer ? <PlayAgain /> : <RoleButton />}
          <BackToLobby />
          <button class="button" onClick={leave}>
            Leave
          </button>
        </div>
        {match.refereed ? (
          <p>The host will start the next match</p>
        ) : (
          <NextMatch hasLobby={match.host !== undefined} />
        )}
      </footer>
    </main>
  );
}

function outcomeOf({ winner }: Standing): string {
  if (winner === NOBODY) return "Draw";
  if (!isSeated(me.value)) return "Match over";
  return me.value.team === winner ? "Victory" : "Defeat";
}

export function Winner({ match }: { match: Standing }): VNode {
  const { mode, roster, winner } = match;
  const member = roster.find(({ team }) => team === winner);
  if (member && (mode.teamSize ?? 1) === 1)
    return (
      <>
        <Name member={member} /> wins
      </>
    );
  if (!isSeated(me.value)) return <>{teamName(winner)} wins</>;
  return <>{me.value.team === winner ? "Your team" : "The other team"} wins</>;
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
      {isReady ? "Ready" : "Play again"}
    </button>
  );
}

function NextMatch({ hasLobby }: { hasLobby: boolean }): VNode {
  return (
    <p>
      {hasLobby ? "Back to the lobby" : "Next match"} in {readout.secondsLeft.value ?? 0} s
    </p>
  );
}
