import { computed, type ReadonlySignal, signal, type Signal } from "@preact/signals";
import type { Shortcut } from "../input/device.ts";
import { status } from "../current-room.ts";
import { readout } from "./readout.ts";

/* Which screens and panels are open. */

export const menuPage: Signal<"home" | "rooms" | "history"> = signal("home");
export const dialog: Signal<"menu" | "settings" | "invite" | undefined> = signal();
export const showsNetGraph: Signal<boolean> = signal(false);
/** What the player has added to their own link, to feel the result. */
export const addedLag: Signal<{ roundTripMs: number; jitterMs: number; lossPercent: number }> = signal({
  roundTripMs: 0,
  jitterMs: 0,
  lossPercent: 0,
});

export const isInRoom: ReadonlySignal<boolean> = computed(
  () => (status.value.is === "connected" || status.value.is === "reconnecting") && !!readout.match.value,
);

/** A guest has gone to the lobby while the room still shows its results. */
export const skipsResults: Signal<boolean> = signal(false);

export const isInLobby: ReadonlySignal<boolean> = computed(() => {
  const match = readout.match.value;
  return (
    match?.host !== undefined &&
    (match.phase === "waiting" || (match.phase === "ended" && skipsResults.value))
  );
});

/** The devices drive the player only while this holds. Otherwise they belong to the menus. */
export const isPlaying: ReadonlySignal<boolean> = computed(
  () => isInRoom.value && !isInLobby.value && readout.match.value?.phase !== "ended" && !dialog.value,
);

status.subscribe(() => (menuPage.value = "home"));
computed(() => readout.match.value?.phase).subscribe(() => (skipsResults.value = false));
isInRoom.subscribe(() => (dialog.value = undefined));

export function onShortcut(shortcut: Shortcut): void {
  if (shortcut === "menu") dialog.value = "menu";
  else showsNetGraph.value = !showsNetGraph.value;
}
