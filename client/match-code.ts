import { signal, type Signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Destination, Session } from "./net/connection/session.ts";

/** The way into the netcode, the 3D view and a room's screens. They load behind the menu, which imports none of them. */
export interface MatchCode {
  openSession: (destination: Destination, onChange: () => void) => Session;
  RoomScreen: () => VNode;
  RoomDialogs: () => VNode;
  Rooms: () => VNode;
}

export const matchCode: Signal<MatchCode | undefined> = signal();
/** Why there will be no `matchCode`. */
export const matchCodeFault: Signal<"download" | "noWebGl" | undefined> = signal();
