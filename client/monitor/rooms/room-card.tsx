import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { findMode } from "../../../src/sim/modes/index.ts";
import { teamName, teamsOf } from "../../../src/sim/teams.ts";
import type { MonitoredRoom } from "../../../src/wire/monitor.ts";
import { ActionButton } from "../action-button.tsx";
import { closeRoom, renameRoom, sendCommand, shareLink } from "../api.ts";
import { moveTicked, ticked } from "../board.ts";
import { labelOf } from "./labels.ts";
import { MemberRow } from "./member-row.tsx";
import { LastResult, LiveScore } from "./scores.tsx";

const COPIED_MS: number = 1500;

/** Every card is the same size, and every button is always there, so nothing moves as a room changes. */
export function RoomCard({ room }: { room: MonitoredRoom }): JSX.Element {
  const { roomId, phase } = room;
  const mode = findMode(room.mode);
  const teams = mode?.teamSize ? teamsOf(mode, { maxPlayers: room.seats }).map(teamName) : [];
  const label = labelOf(room);
  const isUnderWay = phase === "countdown" || phase === "playing";
  const isEmpty = room.members.every(({ bot }) => bot);
  const members = room.members.toSorted((a, b) => +a.bot - +b.bot);
  const rename = async (): Promise<unknown> => {
    const typed = prompt("Label this room", label);
    return typed !== null && renameRoom(roomId, typed);
  };

  return (
    <article class="panel room" data-room={roomId} aria-label={label}>
      <header>
        <h2 title={`${label}: room ${roomId}, process ${room.processId}`}>
          <bdi>{label}</bdi>
        </h2>
        {room.held && (
          <span class="tag held" title="It waits for your Start, and stays open until you close it">
            held
          </span>
        )}
        {room.private && <span class="tag">private</span>}
        <span class={`tag phase ${phase}`}>{phase}</span>
      </header>
      <p class="facts">
        {mode?.title ?? room.mode} · {room.map} · {seatWords(room)}
      </p>
      <LiveScore room={room} />
      <LastResult room={room} />
      <ul>
        {members.map((member) => (
          <MemberRow key={member.sessionId} roomId={roomId} member={member} team={teams[member.team]} />
        ))}
        {members.length === 0 && <li class="quiet">Nobody yet. Share the link, or move players here.</li>}
      </ul>
      <Moves roomId={roomId} teams={teams} />
      <div class="controls">
        <ActionButton
          disabled={isUnderWay || isEmpty}
          title={isEmpty ? "Nobody is in this room yet" : undefined}
          run={() => sendCommand(roomId, { type: "start" })}
        >
          Start
        </ActionButton>
        <ActionButton
          disabled={!isUnderWay}
          confirm={`End the match in ${label}, as it stands?`}
          run={() => sendCommand(roomId, { type: "end" })}
        >
          End match
        </ActionButton>
        <BotStepper room={room} />
      </div>
      <footer>
        <CopyLink link={shareLink(roomId)} />
        <a href={`${shareLink(roomId)}&spectate`} target="_blank">
          Spectate
        </a>
        <ActionButton run={rename}>Rename</ActionButton>
        <ActionButton confirm={`Close ${label}? Anyone in it is sent away.`} run={() => closeRoom(roomId)}>
          Close room
        </ActionButton>
      </footer>
    </article>
  );
}

function seatsTaken({ members }: MonitoredRoom): number {
  return members.filter(({ team }) => team >= 0).length;
}

function seatWords(room: MonitoredRoom): string {
  const waiting = room.members.filter(({ team, spectator }) => team < 0 && !spectator).length;
  return `${seatsTaken(room)} of ${room.seats} seats${waiting > 0 ? `, ${waiting} waiting` : ""}`;
}

function Moves({ roomId, teams }: { roomId: string; teams: string[] }): JSX.Element {
  return (
    <div class="controls moves">
      <ActionButton
        class="primary"
        disabled={ticked.value.every((player) => player.roomId === roomId)}
        run={() => moveTicked(roomId)}
      >
        Move here
      </ActionButton>
      {teams.map((name, team) => (
        <ActionButton
          key={name}
          data-team={name}
          aria-label={`To ${name}`}
          disabled={ticked.value.every(({ spectator }) => spectator)}
          run={() => moveTicked(roomId, team)}
        >
          {teams.length > 2 ? name.at(-1) : `To ${name}`}
        </ActionButton>
      ))}
    </div>
  );
}

/** It sends a count and not a step, so a request that is repeated changes nothing more. */
function BotStepper({ room }: { room: MonitoredRoom }): JSX.Element {
  const { roomId, bots, botsFill } = room;
  const setBots = (count: number) => (): Promise<unknown> =>
    sendCommand(roomId, { type: "setup", bots: count });
  return (
    <span class="stepper">
      <ActionButton
        aria-label="Remove a bot"
        repeats
        disabled={bots === 0 && !botsFill}
        run={setBots(Math.max(0, bots - 1))}
      >
        −
      </ActionButton>
      <span>{botsFill && bots === 0 ? "bots fill" : `${bots} ${bots === 1 ? "bot" : "bots"}`}</span>
      <ActionButton
        aria-label="Add a bot"
        repeats
        disabled={seatsTaken(room) >= room.seats}
        run={setBots(bots + 1)}
      >
        +
      </ActionButton>
    </span>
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
  return <ActionButton run={copy}>{copied.value ? "Copied" : "Copy link"}</ActionButton>;
}
