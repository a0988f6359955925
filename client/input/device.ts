import type { Point } from "../../src/sim/units.ts";
import type { EmoteKind } from "../../src/wire/emotes.ts";

export type DeviceKind = "keyboard" | "gamepad" | "touch";
export type Shortcut = "menu" | "netGraph";

/** What one device says on one frame, before the camera and the character give it a meaning. */
export interface Reading {
  /** Of length 0…1. */
  move: Point;
  /** In CSS pixels. */
  cursor?: Point;
  /** Of length 0…1, where 1 is the attack's full range. With neither cursor nor stick, the game aims. */
  stick?: Point;
  /** The stick is lining up the special. */
  aimsSpecial?: boolean;
  fire?: boolean;
  special?: boolean;
  reload?: boolean;
  scoreboard?: boolean;
  /** For one frame after its press. */
  emote?: EmoteKind;
  /** In CSS pixels. Unset, a ping goes where the player aims. */
  pingAt?: Point;
}

/** What a device needs of the page. */
export interface Page {
  /** False while a menu has the keys. */
  isPlaying(): boolean;
  onUse(kind: DeviceKind): void;
  onShortcut(shortcut: Shortcut): void;
}

/** No longer than 1, and unset inside the dead zone. */
export function deflection(x: number, y: number, deadZone: number): Point | undefined {
  const length = Math.hypot(x, y);
  if (length <= deadZone) return undefined;
  const scale = Math.min(1, (length - deadZone) / (1 - deadZone)) / length;
  return { x: x * scale, y: y * scale };
}

export const STILL: Point = { x: 0, y: 0 };
