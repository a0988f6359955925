import type { VNode } from "preact";
import { t } from "../../../src/language/translate.ts";
import { COUNTDOWN_SECONDS } from "../../../src/sim/match.ts";
import { NOBODY, seatCount } from "../../../src/sim/world.ts";
import { leave } from "../../current-room.ts";

import { rich } from "../../language/rich.ts";
import { modeBlurb } from "../../language/terms.ts";
import { followed, followNext } from "../following.ts";
import { Downfall } from "../results/downfall.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Name } from "../parts/name.tsx";
import { RoleButton } from "../parts/room-actions.tsx";
import { me, readout, type Standing } from "../readout.ts";
import { PlayAgain } from "../screens/results.tsx";
import { isSeated, sideOfTeam, teamName } from "../teams.ts";

/** The big words in the upper middle of the screen. */
export function Announcement({ match }: { match: Standing }): VNode {
  return (
    <div class="announcement" role="status">
      {match.phase === "waiting" && (
        <>
          <h2>{t(match.refereed ? "hud.waitingForHost" : "hud.waitingForPlayers")}</h2>
          <p>
            {t("label.count", {
              count: match.roster.filter(isSeated).length,
              most: seatCount(match.mode, match.map),
            })}
          </p>
        </>
      )}
      {match.phase === "countdown" && <Countdown match={match} />}
      {match.phase === "playing" && (
        <>
          {!match.mode.dropIn && isSeated(me.value) && <h1 class="fleeting">{t("hud.fight")}</h1>}
          <Warning match={match} />
          <ModeBanner />
        </>
      )}
      <Fallen match={match} />
    </div>
  );
}

function Fallen({ match }: { match: Standing }): VNode | null {
  if (!readout.downfall.value) return null;
  const place = me.value?.place;
  const comesBack = match.mode.respawnTicks || readout.respawnSeconds.value !== undefined;
  return (
    <div class={comesBack ? "fallen" : "fallen fleeting"}>
      {!!place && <h2>{t("result.place", { place })}</h2>}
      <Downfall />
    </div>
  );
}

function RoundWinner({ match }: { match: Standing }): VNode {
  const { mode, roster, winner, round } = match;
  const member = roster.find(({ team }) => team === winner);
  if (winner === NOBODY) return <>{t("hud.round.nobody", { round })}</>;
  if (member && (mode.teamSize ?? 1) === 1)
    return <>{rich("hud.round.winner", { name: <Name member={member} />, round })}</>;
  if (!isSeated(me.value)) return <>{t("hud.round.winner", { name: teamName(winner), round })}</>;
  return <>{t(me.value.team === winner ? "hud.round.ours" : "hud.round.theirs", { round })}</>;
}

function Countdown({ match }: { match: Standing }): VNode {
  const count = Math.max(1, readout.secondsLeft.value ?? 1);
  if (readout.banner.value) return <ModeBanner />;
  if (count > COUNTDOWN_SECONDS && match.mode.rounds)
    return (
      <h2>
        <RoundWinner match={match} />
      </h2>
    );
  return (
    <>
      <h1 key={count}>{Math.min(count, COUNTDOWN_SECONDS)}</h1>
      <p>{modeBlurb(match.mode)}</p>
    </>
  );
}

function ModeBanner(): VNode {
  const { headline, line, side } = readout.banner.value ?? {};
  return (
    <>
      {headline && <h2 class={`headline ${side ?? ""}`}>{headline}</h2>}
      {line && <p class="banner">{line}</p>}
    </>
  );
}

function Warning({ match }: { match: Standing }): VNode {
  const { respawnSeconds, holdSeconds, isInGas } = readout;
  const leader = match.scores.indexOf(Math.max(...match.scores));
  const side = sideOfTeam(leader);
  const order = side === "friend" ? "hud.hold.ours" : "hud.hold.theirs";
  return (
    <>
      {holdSeconds.value !== undefined && (
        <h2 class={side}>
          {isSeated(me.value)
            ? t(order, { seconds: holdSeconds.value })
            : t("hud.hold.watched", { team: teamName(leader), seconds: holdSeconds.value })}
        </h2>
      )}
      {respawnSeconds.value !== undefined && (
        <h2>{t("hud.backIn", { seconds: Math.max(1, respawnSeconds.value) })}</h2>
      )}
      {isInGas.value && <h2>{t("hud.inGas")}</h2>}
    </>
  );
}

/** For spectators, for those waiting for a seat, and for those who are out of the round. */
export function Spectating({ match }: { match: Standing }): VNode {
  const watched = match.roster.find(({ sessionId }) => sessionId === followed.value);
  const isOutOfMatch = isSeated(me.value) && !match.mode.rounds;
  const ifWaiting = me.value?.playsNext ? t("hud.joinsNext") : t("hud.waitsForTurn");
  const ifUnseated = me.value?.spectator ? t("lobby.watching") : ifWaiting;
  const ifPlaced = me.value?.place ? t("hud.out.placed", { place: me.value.place }) : t("hud.out");
  const ifOut = match.mode.rounds ? t("hud.out.round") : ifPlaced;
  return (
    <div class="spectating">
      <p>{isSeated(me.value) ? ifOut : ifUnseated}</p>
      <div class="row">
        <IconButton icon="back" label={t("hud.followPrevious")} onClick={() => followNext(-1)} />
        <span class="watched">{watched && <Name member={watched} />}</span>
        <IconButton icon="next" label={t("hud.followNext")} onClick={() => followNext(1)} />
      </div>
      {me.value?.spectator && <RoleButton />}
      {isOutOfMatch && (
        <div class="row">
          <PlayAgain />
          <button class="button" onClick={leave}>
            {t("action.leave")}
          </button>
        </div>
      )}
    </div>
  );
}
