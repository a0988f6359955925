import { computed, signal } from "@preact/signals";
import type { Shortcut } from "../input/device.ts";
import { status } from "../visit.ts";
import { readout } from "./readout.ts";

/* Which screens and panels are open. */

export const menuPage = signal<"home" | "rooms">("home");
export const dialog = signal<"menu" | "settings" | "invite" | undefined>();
export const showsNetGraph = signal(false);
/** What the player has added to their own link, to feel the result. */
export const addedLag = signal({ roundTripMs: 0, jitterMs: 0 });

export const isInRoom = computed(
  () => (status.value.is === "connected" || status.value.is === "reconnecting") && !!readout.match.value,
);

export const isInLobby = computed(() => {
  const match = readout.match.value;
  return match?.host !== undefined && match.phase === "waiting";
});

/** The devices drive the player only while this holds. Otherwise they belong to the menus. */
export const isPlaying = computed(
  () => isInRoom.value && !isInLobby.value && readout.match.value?.phase !== "ended" && !dialog.value,
);

status.subscribe(() => (menuPage.value = "home"));
isInRoom.subscribe(() => (dialog.value = undefined));

export function onShortcut(shortcut: Shortcut): void {
  if (shortcut === "menu") dialog.value = "menu";
  else showsNetGraph.value = !showsNetGraph.value;
}
