import type { SeatReservation } from "@colyseus/sdk";
import { batch, signal, type Signal } from "@preact/signals";
import { t } from "../src/language/translate.ts";
import { type Character, CHARACTERS, findCharacter } from "../src/sim/characters.ts";
import { findMode } from "../src/sim/modes/index.ts";
import type { Command, JoinOptions } from "../src/wire/protocol.ts";
import { tournamentIdOf } from "../src/wire/tournament.ts";
import { setAddress } from "./phone/address.ts";
import { createRoom, ENDPOINT, findRoom } from "./api.ts";
import { matchCode } from "./match-code.ts";
import type { Destination, Session, Status } from "./net/connection/session.ts";
import { playerKey } from "./player-key.ts";
import type { RequestError } from "./request.ts";
import { settings } from "./settings.ts";
import { load, save } from "./storage.ts";
import { wayBackFrom } from "./way-back.ts";

/* The page's stay in a room: getting in, keeping the seat over a refresh, and getting out. */

const link = new URLSearchParams(location.search);
/** Numbered, so that those who give no name can tell each other apart. */
const GUEST_NAME = t("label.guest", { number: 10 + Math.floor(Math.random() * 90) });

/** How often a page that has lost the server looks for its room. */
const LOOK_AGAIN_MS = 3000;

/** What a tab keeps, to be back in its room after a refresh. `options` are for when the token has run out. */
interface Seat {
  roomId: string;
  token: string;
  options?: Pick<JoinOptions, "name" | "spectate">;
}

export const isDebugging: boolean = link.has("debug");
/** Set on a tournament's page, where the hall decides which room the page is in. */
export const tournamentId: string | undefined =
  link.get("tournament") ?? tournamentIdOf(link.get("room") ?? "");
/** The page that opened the room, such as the editor. Leaving goes back there. */
export const wayBack: string | undefined = wayBackFrom(link.get("room"));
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
  const seat = load("sessionStorage", "seat") as Seat | null;
  if (seat?.roomId === room) resume(seat);
  else if (link.has("name") || options.spectate || wayBack) joinRoom(room, options);
  else
    afterRequest(
      () => findRoom(room),
      () => invite(room),
    );
}

export function joinRoom(id: string, options: JoinOptions = {}): void {
  attempt(() => connect({ roomId: id, options: { ...identity(), ...options } }));
}

export function takeSeat(reservation: SeatReservation): void {
  connect({ reservation });
}

/** A match in the chosen mode. Practice is in a room of one's own. */
export function playQuickly(): void {
  const mode = settings.mode.value;
  if (findMode(mode)?.practice) openRoom({ mode, bots: settings.practiceBots.value });
  else attempt(() => connect({ options: { ...identity(), mode } }));
}

export function openRoom(options: Parameters<typeof createRoom>[0]): void {
  afterRequest(
    () => createRoom(options),
    (room) => connect({ roomId: room.roomId, options: identity() }),
  );
}

export function tryAgain(): void {
  latestAttempt();
}

export function leave(): void {
  switchTo(undefined, { is: wayBack ? "connecting" : "left" });
  remember(undefined);
  if (wayBack) location.replace(wayBack);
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

export function identity(): JoinOptions {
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

/** Shows "Joining" until the server answers, and drops the answer if the player has gone elsewhere meanwhile. */
function afterRequest<Answer>(ask: () => Promise<Answer>, goOn: (answer: Answer) => void): void {
  attempt(() => {
    const waiting: Status = { is: "connecting" };
    switchTo(undefined, waiting);
    const isWanted = (): boolean => status.value === waiting;
    ask().then(
      (answer) => isWanted() && goOn(answer),
      ({ failure, message }: RequestError) =>
        isWanted() && switchTo(undefined, { is: "failed", failure, detail: message }),
    );
  });
}

/** No seat is taken before the page can draw the match. */
function onceLoaded(goOn: () => void): void {
  const waiting: Status = { is: "connecting" };
  switchTo(undefined, waiting);
  const stop = matchCode.subscribe((code) => {
    if (!code) return;
    stop();
    if (status.value === waiting) goOn();
  });
}

function invite(id: string): void {
  batch(() => {
    switchTo(undefined, { is: "left" });
    invitation.value = id;
  });
}

function resume(seat: Seat): void {
  latestAttempt = (): void => rejoin(seat);
  connect({ token: seat.token }, seat);
}

/** With no token: the room knows its player again by the key. */
function rejoin(seat: Seat): void {
  connect({ roomId: seat.roomId, options: { ...identity(), ...seat.options } }, seat);
}

function connect(destination: Destination, earlierSeat?: Seat): void {
  const code = matchCode.value;
  if (!code) return onceLoaded(() => connect(destination, earlierSeat));
  let seat = earlierSeat;
  let hasConnected = false;
  const onChange = (): void => {
    if (session.value !== next) return;
    const now = next.status;
    hasConnected ||= now.is === "connected";
    // A drop is noted too, since the player may have stepped out or taken a seat since they came.
    if (now.is === "connected" || now.is === "reconnecting") {
      const held = (seat = seatOf(next));
      latestAttempt = (): void => rejoin(held);
      remember(held);
    }
    const hadToken = hasConnected || "token" in destination;
    if (now.is === "failed" && now.failure === "seatLost" && seat && hadToken) return rejoin(seat);
    batch(() => {
      status.value = now;
      roomId.value = next.roomId;
    });
    if (now.is !== "failed") return;
    if (now.failure === "disconnected" && seat) lookForRoom(seat, now);
    // The address stays while there may be a way in, so that a reload tries the same room.
    else if (hasConnected) remember(undefined);
  };
  const next: Session = code.openSession(destination, onChange);
  switchTo(next, { is: "connecting" });
}

function seatOf({ room }: Session): Seat {
  const { roomId: id, reconnectionToken: token, state, sessionId } = room!;
  const { name, spectator } = state.roster?.get(sessionId) ?? {};
  return { roomId: id, token, options: { name, spectate: spectator } };
}

/** Goes back in as soon as the server answers, for as long as the page shows that it is lost. */
function lookForRoom(seat: Seat, lost: Status): void {
  setTimeout(async () => {
    if (status.value !== lost) return;
    const failure = await findRoom(seat.roomId).then(
      () => undefined,
      (error: RequestError) => error.failure,
    );
    if (status.value !== lost) return;
    if (!failure) rejoin(seat);
    else if (failure === "gone") switchTo(undefined, { is: "failed", failure: "closed", detail: "" });
    else lookForRoom(seat, lost);
  }, LOOK_AGAIN_MS);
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
function remember(seat: Seat | undefined): void {
  if (tournamentId !== undefined) return;
  save("sessionStorage", "seat", seat ?? null);
  const query = [seat && `room=${encodeURIComponent(seat.roomId)}`, isDebugging && "debug"];
  const search = query.filter(Boolean).join("&");
  setAddress(search ? `?${search}` : location.pathname);
}
