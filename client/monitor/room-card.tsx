import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { findMode } from "../../src/sim/modes/index.ts";
import { teamName, teamsOf } from "../../src/sim/teams.ts";
import type { MonitoredMember, MonitoredRoom } from "../../src/wire/monitor.ts";
import type { Command } from "../../src/wire/protocol.ts";
import { sendCommand, shareLink } from "./api.ts";
import { moveTicked, setTicked, show, ticked, tickedIds } from "./board.ts";

const COPIED_MS: number = 1500;

export function RoomCard({ room }: { room: MonitoredRoom }): JSX.Element {
  const { roomId, phase, people, bots, seats } = room;
  const mode = findMode(room.mode);
  const teams = mode?.teamSize ? teamsOf(mode, { maxPlayers: seats }).map(teamName) : [];
  const command = (sent: Command) => (): void => show(sendCommand(roomId, sent));
  const isUnderWay = phase === "countdown" || phase === "playing";
  const members = room.members.toSorted(
    (a, b) => (teams.length && a.team - b.team) || Number(a.bot) - Number(b.bot),
  );

  return (
    <article class="panel room" data-room={roomId}>
      <header>
        <h2>
          {mode?.title ?? room.mode} <small>{room.map}</small>
        </h2>
        {room.private && <span class="tag">private</span>}
        <span class={`tag phase ${phase}`}>{phase}</span>
      </header>
      <p class="facts">
        {people + bots} of {seats} seats · room <code title={roomId}>{roomId.slice(0, 9)}</code> · process{" "}
        <code>{room.processId}</code>
      </p>
      <ul>
        {members.map((member) => (
          <MemberRow
            key={member.sessionId}
            member={member}
            team={teams[member.team]}
            onRemove={command({ type: "remove", sessionId: member.sessionId })}
          />
        ))}
        {members.length === 0 && <li class="quiet">Nobody yet. Share the link, or move players here.</li>}
      </ul>
      {ticked.value.length > 0 && (
        <div class="row moves">
          <button
            class="primary"
            disabled={ticked.value.every((player) => player.roomId === roomId)}
            onClick={() => show(moveTicked(roomId))}
          >
            Move here
          </button>
          {teams.map((name, team) => (
            <button key={name} data-team={name} onClick={() => show(moveTicked(roomId, team))}>
              To {name}
            </button>
          ))}
        </div>
      )}
      <footer class="row">
        <button onClick={command({ type: isUnderWay ? "end" : "start" })}>
          {isUnderWay ? "End match" : "Start"}
        </button>
        <span class="stepper">
          <button
            aria-label="Remove a bot"
            disabled={bots === 0}
            onClick={command({ type: "setup", bots: bots - 1 })}
          >
            −
          </button>
          {bots} {bots === 1 ? "bot" : "bots"}
          <button
            aria-label="Add a bot"
            disabled={people + bots >= seats}
            onClick={command({ type: "setup", bots: bots + 1 })}
          >
            +
          </button>
        </span>
        <CopyLink link={shareLink(roomId)} />
        <a href={`${shareLink(roomId)}&spectate`} target="_blank">
          Spectate
        </a>
      </footer>
    </article>
  );
}

function MemberRow({
  member,
  team,
  onRemove,
}: {
  member: MonitoredMember;
  team?: string;
  onRemove: () => void;
}): JSX.Element {
  const { sessionId, name, bot, spectator, connected } = member;
  const role = spectator ? "watching" : member.team < 0 ? "next match" : member.character;
  return (
    <li class={bot || !connected ? "quiet" : undefined}>
      <label>
        <input
          type="checkbox"
          disabled={bot}
          checked={tickedIds.value.includes(sessionId)}
          onChange={(event) => setTicked(sessionId, event.currentTarget.checked)}
        />
        <bdi>{name}</bdi>
      </label>
      <small>{connected ? role : "reconnecting"}</small>
      {member.link && <LinkQuality link={member.link} />}
      {team && (
        <span class="tag" data-team={team}>
          {team}
        </span>
      )}
      {bot ? (
        <small class="last">bot</small>
      ) : (
        <button class="last" aria-label={`Remove ${name}`} title="Remove from the room" onClick={onRemove}>
          ✕
        </button>
      )}
    </li>
  );
}

function LinkQuality({ link }: { link: NonNullable<MonitoredMember["link"]> }): JSX.Element {
  const path = link.path === "datagrams" ? "with datagrams beside the WebSocket" : "by WebSocket";
  return (
    <small class="link" title={`Round trip and packet loss, ${path}`}>
      {link.roundTripMs} ms
      {typeof link.loss === "number" && ` · ${(100 * link.loss).toFixed(1)}% loss`}
    </small>
  );
}

function CopyLink({ link }: { link: string }): JSX.Element {
  const copied = useSignal(false);
  const copy = async (): Promise<void> => {
    // Plain HTTP on a LAN has no clipboard.
    if (!isSecureContext) return void prompt("Copy this link", link);
    await navigator.clipboard.writeText(link);
    copied.value = true;
    setTimeout(() => (copied.value = false), COPIED_MS);
  };
  return <button onClick={() => show(copy())}>{copied.value ? "Copied" : "Copy link"}</button>;
}
