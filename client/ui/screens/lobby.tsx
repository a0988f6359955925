import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasRoomFor, seatCount } from "../../../src/sim/world.ts";
import { type ListedMap, SKILLS } from "../../../src/wire/protocol.ts";
import { listMaps } from "../../api.ts";
import type { Member } from "../../net/frame.ts";
import { leave, send } from "../../current-room.ts";
import { dialog } from "../panels.ts";
import { Choice, Field } from "../parts/fields.tsx";
import { IconButton } from "../parts/icon.tsx";
import { MapPicture } from "../parts/map-picture.tsx";
import { Who } from "../parts/name.tsx";
import { CharacterPicker, ModePicker } from "../parts/pickers.tsx";
import { me, type Standing } from "../readout.ts";
import { isSeated, sideOfTeam, teamName } from "../teams.ts";
import { Share } from "./share.tsx";

interface Props {
  match: Standing;
  isHost: boolean;
}

export function Lobby({ match }: { match: Standing }): VNode {
  const isHost = match.host === me.value?.sessionId;
  return (
    <main class="screen lobby">
      <header class="bar">
        <IconButton icon="back" label="Leave" onClick={leave} />
        <h2>Private room</h2>
        <button class="button invite" onClick={() => (dialog.value = "invite")}>
          Invite
        </button>
        {isHost ? (
          <button class="button primary" onClick={() => send({ type: "start" })}>
            Start
          </button>
        ) : (
          <p role="status">Waiting for the host</p>
        )}
        <IconButton icon="sliders" label="Settings" onClick={() => (dialog.value = "settings")} />
      </header>
      <div class="columns">
        <section class="panel">
          <Players match={match} isHost={isHost} />
          {!me.value?.spectator && <CharacterPicker />}
          <Share />
        </section>
        <Setup match={match} isHost={isHost} />
      </div>
    </main>
  );
}

function Setup({ match, isHost }: Props): VNode {
  const { mode, map } = match;
  const [maps, setMaps] = useState<readonly ListedMap[]>([map]);
  useEffect(() => {
    listMaps().then(setMaps, () => undefined);
  }, []);
  const isLocked = (): boolean => !isHost;
  const botCounts = Array.from({ length: seatCount(mode, map) }, (_, count) => count);
  return (
    <section class="panel setup">
      <Field label="Mode">
        <ModePicker
          value={mode}
          isLocked={!isHost}
          onChange={({ id }) => send({ type: "setup", mode: id })}
        />
        <p>{mode.blurb}</p>
      </Field>
      <Field label="Map">
        <Choice
          label="Map"
          look="maps"
          options={maps}
          value={maps.find(({ id }) => id === map.id)}
          isDisabled={(listed) => !isHost || !hasRoomFor(listed, mode)}
          onChange={({ id }) => send({ type: "setup", map: id })}
        >
          {({ id, maxPlayers }) => (
            <>
              <MapPicture id={id} />
              <b class="map-name">{id}</b>
              <small>Up to {maxPlayers}</small>
            </>
          )}
        </Choice>
      </Field>
      <Field label="Bots">
        <Choice
          label="Bots"
          look="segments"
          options={mode.practice ? botCounts : [null, ...botCounts]}
          value={
            match.bots === undefined ? (mode.practice ? 0 : null) : Math.min(match.bots, botCounts.length - 1)
          }
          isDisabled={isLocked}
          onChange={(bots) => send({ type: "setup", bots })}
        >
          {(bots) => bots ?? "Fill"}
        </Choice>
        <Choice
          label="Bot skill"
          look="segments"
          options={SKILLS}
          value={match.skill}
          isDisabled={isLocked}
          onChange={(skill) => send({ type: "setup", skill })}
        >
          {String}
        </Choice>
      </Field>
    </section>
  );
}

function Players({ match, isHost }: Props): VNode {
  const { mode, map, roster } = match;
  const seated = roster.filter(isSeated);
  const watchers = roster.filter((member) => !isSeated(member));
  const lines = (members: readonly Member[]): VNode[] =>
    members.map((member) => <Player key={member.sessionId} member={member} match={match} isHost={isHost} />);
  return (
    <div class="players">
      {mode.teamSize ? (
        [0, 1].map((team) => {
          const members = seated.filter((member) => member.team === team);
          return (
            <section key={team} class={`team ${sideOfTeam(team)}`} aria-label={teamName(team)}>
              <h3>
                {teamName(team)} · {members.length} of {mode.teamSize}
              </h3>
              <ul>{lines(members)}</ul>
              {isSeated(me.value) && me.value.team !== team && (
                <button class="button" onClick={() => send({ type: "team", team })}>
                  Join {teamName(team)}
                </button>
              )}
            </section>
          );
        })
      ) : (
        <section class="team friend wide">
          <h3>
            Players · {seated.length} of {seatCount(mode, map)}
          </h3>
          <ul>{lines(seated)}</ul>
        </section>
      )}
      {watchers.length > 0 && (
        <section class="team wide">
          <h3>Watching</h3>
          <ul>{lines(watchers)}</ul>
        </section>
      )}
    </div>
  );
}

function Player({ member, match, isHost }: Props & { member: Member }): VNode {
  const { sessionId, name, team } = member;
  const isGuest = isHost && sessionId !== match.host && !member.bot;
  return (
    <li class="member">
      <Who member={member} host={match.host} />
      {isGuest && match.mode.teamSize && isSeated(member) && (
        <IconButton
          icon={team === 0 ? "next" : "back"}
          label={`Move ${name}`}
          onClick={() => send({ type: "team", team: 1 - team, sessionId })}
        />
      )}
      {isGuest && (
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          onClick={() => send({ type: "remove", sessionId })}
        />
      )}
    </li>
  );
}
