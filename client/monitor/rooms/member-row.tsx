import type { JSX } from "preact";
import type { MonitoredMember, MoveProgress } from "../../../src/wire/monitor.ts";
import { ActionButton } from "../action-button.tsx";
import { sendCommand } from "../api.ts";
import { setTicked, tickedIds } from "../board.ts";

const MOVE_WORDS: Record<MoveProgress["status"], string> = { told: "moving…", ignored: "did not move" };

interface Props {
  roomId: string;
  member: MonitoredMember;
  team?: string;
}

export function MemberRow({ roomId, member, team }: Props): JSX.Element {
  const { sessionId, name, bot, spectator, connected, move, link } = member;
  const role = spectator ? "watching" : member.team < 0 ? "waiting" : member.character;
  return (
    <li class={bot || !connected ? "member quiet" : "member"}>
      <label title={name}>
        <input
          type="checkbox"
          disabled={bot}
          checked={tickedIds.value.includes(sessionId)}
          onChange={(event) => setTicked(sessionId, event.currentTarget.checked)}
        />
        <bdi>{name}</bdi>
      </label>
      <small class="details">
        {move && <b class={move.status}>{MOVE_WORDS[move.status]} </b>}
        {connected ? role : "reconnecting"}
        {link && <LinkQuality link={link} />}
      </small>
      {team && (
        <span class="tag" data-team={team}>
          {team}
        </span>
      )}
      {bot ? (
        <small class="bot">bot</small>
      ) : (
        <span class="member-actions">
          <ActionButton
            aria-label={spectator ? `Give ${name} a seat` : `Sit ${name} out`}
            title={spectator ? "Give a seat" : "Sit out and watch"}
            run={() => sendCommand(roomId, { type: "spectate", spectate: !spectator, sessionId })}
          >
            {spectator ? "↑" : "↓"}
          </ActionButton>
          <ActionButton
            aria-label={`Remove ${name}`}
            title="Remove from the room"
            confirm={`Remove ${name}? They cannot come back into this room.`}
            run={() => sendCommand(roomId, { type: "remove", sessionId })}
          >
            ✕
          </ActionButton>
        </span>
      )}
    </li>
  );
}

function LinkQuality({ link }: { link: NonNullable<MonitoredMember["link"]> }): JSX.Element {
  const path = link.path === "datagrams" ? "with datagrams beside the WebSocket" : "by WebSocket";
  return (
    <span class="link" title={`Round trip and packet loss, ${path}`}>
      {` · ${link.roundTripMs} ms`}
      {typeof link.loss === "number" && ` · ${(100 * link.loss).toFixed(1)}% loss`}
    </span>
  );
}
