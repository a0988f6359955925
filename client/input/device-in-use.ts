import { signal, type Signal } from "@preact/signals";
import type { DeviceKind } from "./device.ts";

/** The one used last, for the HUD and the settings to suit. */
export const deviceInUse: Signal<DeviceKind> = signal(
  matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
);
