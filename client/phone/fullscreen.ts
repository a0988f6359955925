import { computed } from "@preact/signals";
import { status } from "../current-room.ts";
import { deviceInUse } from "../input/device-in-use.ts";
import { touchSettings } from "./touch-settings.ts";

/** An iPhone has none, and is fullscreen only from its home screen. */
export const hasFullscreen: boolean = document.fullscreenEnabled === true;

export function setFullscreen(isOn: boolean): void {
  if (!hasFullscreen || isOn === !!document.fullscreenElement) return;
  const change = isOn
    ? document.documentElement.requestFullscreen({ navigationUI: "hide" })
    : document.exitFullscreen();
  change.catch(() => {});
}

/** On the tap that starts to join a room, since a browser grants it only to a tap. */
export function goFullscreenToPlay(): void {
  computed(() => status.value.is === "connecting").subscribe((isJoining) => {
    const isWanted = deviceInUse.value === "touch" && touchSettings.goesFullscreen.value;
    if (isJoining && isWanted && navigator.userActivation.isActive) setFullscreen(true);
  });
}
