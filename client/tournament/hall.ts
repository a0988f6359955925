import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { batch, computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import { type HallState, readHall } from "../../src/wire/hall-state.ts";
import { type JoinOptions, Removal, VERSION } from "../../src/wire/protocol.ts";
import {
  type HallCommand,
  hallIdOf,
  type ServedEntrant,
  type ServedPairing,
  type ServedTournament,
} from "../../src/wire/tournament.ts";
import { ENDPOINT } from "../api.ts";
import { refusal } from "../current-room.ts";
import { joinFailure } from "../net/connection/failure.ts";
import { refusalInWords } from "./words.ts";

/* The page's connection to a tournament's hall. It stays open through matches, and comes back by itself. */

const RETRY_MS = 1500;
/** The hall sends a patch each second, so this long without one is a drop. */
const SILENT_MS = 6000;

export const tournament: Signal<ServedTournament | undefined> = signal();
export const link: Signal<"connecting" | "connected" | "lost" | "unknown" | "outdated"> =
  signal("connecting");
export const wasRemoved: Signal<boolean> = signal(false);
const ownId: Signal<number | undefined> = signal();

export const ownEntry: ReadonlySignal<ServedEntrant | undefined> = computed(() =>
  tournament.value?.entrants.find(({ id }) => id === ownId.value),
);
export const ownTeam: ReadonlySignal<number | undefined> = computed(() => {
  const team = tournament.value?.teams.findIndex((ids) => ids.includes(ownId.value ?? 0)) ?? -1;
  return team < 0 || ownEntry.value?.removed ? undefined : team;
});
/** The furthest that the player has got. */
export const ownPairing: ReadonlySignal<ServedPairing | undefined> = computed(() =>
  tournament.value?.pairings.findLast(({ sides }) => sides.includes(ownTeam.value ?? -1)),
);

let hall: Room<unknown, HallState> | undefined;

export function joinHall(id: string, options: JoinOptions, onMove: (seat: SeatReservation) => void): void {
  const tryAgain = (): void => {
    hall = undefined;
    if (tournament.value) link.value = "lost";
    setTimeout(() => joinHall(id, options, onMove), RETRY_MS);
  };
  new Client(ENDPOINT)
    .joinById<HallState>(hallIdOf(id), { ...options, spectate: true, version: VERSION })
    .then(
      (room) => stay(room, onMove, tryAgain),
      (error: unknown) => {
        const failure = joinFailure(error);
        if (failure === "outdated") link.value = "outdated";
        else if (failure === "gone" && !tournament.value) link.value = "unknown";
        else tryAgain();
      },
    );
}

export function tellHall(command: HallCommand): void {
  const answer = hall?.request("command", command) ?? Promise.reject(new Error("Not connected."));
  answer.catch(({ reason }: { reason?: unknown }) => (refusal.value = { reason: refusalInWords(reason) }));
}

function stay(
  room: Room<unknown, HallState>,
  onMove: (seat: SeatReservation) => void,
  onLost: () => void,
): void {
  let shown = "";
  let watchdog = setTimeout(end, SILENT_MS);
  function end(): void {
    if (hall !== room) return;
    clearTimeout(watchdog);
    room.connection.close();
    onLost();
  }
  hall = room;
  room.reconnection.enabled = false;
  room.onMessage("move", onMove);
  room.onLeave((code) => {
    if (code === Removal.byHost) wasRemoved.value = true;
    end();
  });
  room.onStateChange((state) => {
    if (hall !== room) return;
    clearTimeout(watchdog);
    watchdog = setTimeout(end, SILENT_MS);
    const latest = readHall(state);
    const text = JSON.stringify(latest);
    batch(() => {
      if (text !== shown) tournament.value = latest;
      ownId.value = state.sessions.get(room.sessionId);
      link.value = "connected";
    });
    shown = text;
  });
}
