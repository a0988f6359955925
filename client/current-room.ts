import { batch, signal, type Signal } from "@preact/signals";
import { type Character, CHARACTERS, findCharacter } from "../src/sim/characters.ts";
import { findMode } from "../src/sim/modes/index.ts";
import type { Command, CreateOptions, JoinOptions } from "../src/wire/protocol.ts";
import { createRoom, ENDPOINT } from "./api.ts";
import { type Destination, Session, type Status } from "./net/connection/session.ts";
import { playerKey } from "./player-key.ts";
import type { RequestError } from "./request.ts";
import { settings } from "./settings.ts";
import { load, save } from "./storage.ts";

/* The page's stay in a room: getting in, keeping the seat over a refresh, and getting out. */

const link = new URLSearchParams(location.search);
/** Numbered, so that those who give no name can tell each other apart. */
const GUEST_NAME = `Player ${10 + Math.floor(Math.random() * 90)}`;

export const isDebugging: boolean = link.has("debug");
/** A link's choice holds for this page, and leaves the saved one alone. */
export const chosenCharacter: Signal<Character> = signal(
  findCharacter(link.get("character") ?? settings.character.value) ?? CHARACTERS[0],
);
export const session: Signal<Session | undefined> = signal();
export const status: Signal<Status> = signal({ is: "left" });
export const roomId: Signal<string | undefined> = signal();
/** The room of a shared link, until the newcomer has said who they are. */
export const invitation: Signal<string | undefined> = signal();
/** Why the room refused the latest command. */
export const refusal: Signal<{ reason: string } | undefined> = signal();

let latestAttempt: () => void = playQuickly;

/** Does what the address asks for. A refresh takes back the seat that this tab had. */
export function followLink(): void {
  const room = link.get("room");
  if (!room) return;
  const name = link.get("name");
  settings.name.value ||= name ?? "";
  const options = {
    ...(name && { name }),
    character: link.get("character") || chosenCharacter.value.id,
    spectate: link.has("spectate"),
  };
  const seat = load("sessionStorage", "seat") as { roomId: string; token: string } | null;
  const joinAfresh = (): void => joinRoom(room, options);
  const isComplete = link.has("name") || options.spectate;
  if (seat?.roomId === room) {
    latestAttempt = joinAfresh;
    connect({ token: seat.token }, isComplete ? joinAfresh : undefined);
  } else if (isComplete) joinAfresh();
  else invitation.value = room;
}

export function joinRoom(id: string, options: JoinOptions = {}): void {
  attempt(() => connect({ roomId: id, options: { ...identity(), ...options } }));
}

/** A match in the chosen mode. Practice is in a room of one's own. */
export function playQuickly(): void {
  const mode = settings.mode.value;
  if (findMode(mode)?.practice) openRoom({ mode, bots: settings.practiceBots.value });
  else attempt(() => connect({ options: { ...identity(), mode } }));
}

export function openRoom(options: CreateOptions): void {
  attempt(() => {
    const waiting: Status = { is: "connecting" };
    switchTo(undefined, waiting);
    const isWanted = (): boolean => status.value === waiting;
    createRoom(options).then(
      (room) => isWanted() && connect({ roomId: room.roomId, options: identity() }),
      ({ failure, message }: RequestError) =>
        isWanted() && switchTo(undefined, { is: "failed", failure, detail: message }),
    );
  });
}

export function tryAgain(): void {
  latestAttempt();
}

export function leave(): void {
  switchTo(undefined, { is: "left" });
  remember(undefined);
}

export function send(command: Command): void {
  session.value?.command(command).catch((error: Error) => (refusal.value = { reason: error.message }));
}

/** In a room, it also tells the room. */
export function chooseCharacter(choice: Character): void {
  chosenCharacter.value = choice;
  settings.character.value = choice.id;
  send({ type: "character", character: choice.id });
}

export function shareLink(id: string): string {
  return `${ENDPOINT}?room=${encodeURIComponent(id)}`;
}

function identity(): JoinOptions {
  return {
    name: settings.name.value.trim() || GUEST_NAME,
    character: chosenCharacter.value.id,
    playerKey: playerKey(),
  };
}

function attempt(start: () => void): void {
  latestAttempt = start;
  start();
}

function connect(destination: Destination, ifSeatIsLost?: () => void): void {
  let hasConnected = false;
  const next: Session = new Session(ENDPOINT, destination, () => {
    if (session.value !== next) return;
    const now = next.status;
    if (now.is === "failed" && !hasConnected && ifSeatIsLost) return ifSeatIsLost();
    hasConnected ||= now.is === "connected";
    batch(() => {
      status.value = now;
      roomId.value = next.roomId;
    });
    if (now.is === "connected") remember(next);
    // The address stays if the way in failed, so that a reload tries the same room.
    if (now.is === "failed" && hasConnected) remember(undefined);
  });
  switchTo(next, { is: "connecting" });
}

function switchTo(next: Session | undefined, nextStatus: Status): void {
  const old = session.value;
  batch(() => {
    session.value = next;
    status.value = nextStatus;
    roomId.value = invitation.value = refusal.value = undefined;
  });
  old?.leave();
}

/** The address holds the room and no name, so that it can be shared as it stands. */
function remember(current: Session | undefined): void {
  save("sessionStorage", "seat", current ? { roomId: current.roomId, token: current.token } : null);
  const query = [current?.roomId && `room=${encodeURIComponent(current.roomId)}`, isDebugging && "debug"];
  const search = query.filter(Boolean).join("&");
  history.replaceState(null, "", search ? `?${search}` : location.pathname);
}
