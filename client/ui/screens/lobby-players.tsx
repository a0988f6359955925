import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../src/language/translate.ts";
import { teamsOf } from "../../../src/sim/teams.ts";
import { NOBODY, seatCount } from "../../../src/sim/world.ts";
import type { Command } from "../../../src/wire/protocol.ts";
import { send } from "../../current-room.ts";
import type { Member } from "../../net/frame.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Field } from "../parts/fields.tsx";
import { IconButton } from "../parts/icon.tsx";
import { Who } from "../parts/name.tsx";
import { me, type Standing } from "../readout.ts";
import { isSeated, sideOfTeam, teamName } from "../teams.ts";

/** Who is on which team, who waits for a turn, and who watches. */
export function LobbyPlayers({ match, isHost }: { match: Standing; isHost: boolean }): VNode {
  const { mode, map, roster } = match;
  const [arrangedId, setArrangedId] = useState<string>();
  const arranged = isHost && roster.find(({ sessionId }) => sessionId === arrangedId);
  const seated = roster.filter(isSeated);
  const list = (members: readonly Member[]): VNode => (
    <ul>
      {members.map((member) => (
        <li key={member.sessionId} class="member">
          <Who member={member} host={match.host} />
          {isHost && !member.bot && (
            <IconButton
              icon="menu"
              label={t("lobby.arrange", { name: member.name })}
              onClick={() => setArrangedId(member.sessionId)}
            />
          )}
        </li>
      ))}
    </ul>
  );
  const bench = (title: string, members: readonly Member[]): VNode | false =>
    members.length > 0 && (
      <section class="team wide" aria-label={title}>
        <h3>{title}</h3>
        {list(members)}
      </section>
    );
  return (
    <div class="players">
      {teamsIn(match).map((team) => {
        const members = seated.filter((member) => member.team === team);
        return (
          <section key={team} class={`team ${sideOfTeam(team)}`} aria-label={teamName(team)}>
            <h3>
              {teamName(team)} · {t("label.count", { count: members.length, most: mode.teamSize ?? 0 })}
            </h3>
            {list(members)}
            {isSeated(me.value) && canMove(match, me.value, team) && (
              <button class="button" onClick={() => send({ type: "team", team })}>
                {t("lobby.joinTeam", { team: teamName(team) })}
              </button>
            )}
          </section>
        );
      })}
      {!mode.teamSize && (
        <section class="team friend wide">
          <h3>
            {t("lobby.players")} · {t("label.count", { count: seated.length, most: seatCount(mode, map) })}
          </h3>
          {list(seated)}
        </section>
      )}
      {bench(
        t("lobby.waiting"),
        roster.filter(({ seat, spectator }) => seat === NOBODY && !spectator),
      )}
      {bench(
        t("lobby.watching"),
        roster.filter(({ spectator }) => spectator),
      )}
      {arranged && <Arrange match={match} member={arranged} close={() => setArrangedId(undefined)} />}
    </div>
  );
}

function teamsIn({ mode, map }: Standing): number[] {
  return mode.teamSize ? teamsOf(mode, map) : [];
}

function canMove({ mode, phase, roster }: Standing, member: Member, team: number): boolean {
  const people = roster.filter((other) => other.team === team && !other.bot);
  return (
    phase === "waiting" && !member.spectator && member.team !== team && people.length < (mode.teamSize ?? 0)
  );
}

/** What the host can do with one person. */
function Arrange({ match, member, close }: { match: Standing; member: Member; close: () => void }): VNode {
  const { sessionId, name, spectator } = member;
  const placeOf = (each: Member): number | string =>
    each.spectator ? "watching" : match.mode.teamSize ? each.team : String(isSeated(each));
  const partners = match.roster.filter((other) => !other.bot && placeOf(other) !== placeOf(member));
  // The second tap of a double tap lands on whatever has just opened under it.
  const order =
    (command: Command) =>
    (event: MouseEvent): void => {
      if (event.detail > 1) return;
      send(command);
      close();
    };
  return (
    <Dialog title={name} onClose={close}>
      <div class="menu-buttons">
        {teamsIn(match)
          .filter((team) => canMove(match, member, team))
          .map((team) => (
            <button key={team} class="button" onClick={order({ type: "team", team, sessionId })}>
              {t("lobby.moveTo", { team: teamName(team) })}
            </button>
          ))}
        <button class="button" onClick={order({ type: "spectate", spectate: !spectator, sessionId })}>
          {spectator ? t("lobby.giveSeat") : t("lobby.sitOut")}
        </button>
        {sessionId !== match.host && (
          <button class="button danger" onClick={order({ type: "remove", sessionId })}>
            {t("lobby.remove")}
          </button>
        )}
      </div>
      {partners.length > 0 && (
        <Field label={t("lobby.swap")}>
          <div class="menu-buttons">
            {partners.map((other) => (
              <button
                key={other.sessionId}
                class="button"
                onClick={order({ type: "swap", sessionId, withSessionId: other.sessionId })}
              >
                <bdi>{other.name}</bdi>
              </button>
            ))}
          </div>
        </Field>
      )}
    </Dialog>
  );
}
