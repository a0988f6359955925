import type { Point } from "../sim/units.ts";

export const FACES = ["thumbsUp", "happy", "love", "surprised", "sad", "angry"] as const;
export type Face = (typeof FACES)[number];

/** A face over the player's head, or a ping: a mark on the ground for their team. */
export type Emote = { kind: Face } | ({ kind: "ping" } & Point);
export type EmoteKind = Emote["kind"];
export type RelayedEmote = Emote & { sessionId: string };

export const EmoteMessage = {
  /** From a client that wants emotes on this connection. The SDK warns of any message that a client has no handler for. */
  subscribe: "emotes",
  /** An `Emote` from a client, and a `RelayedEmote` from the server. */
  emote: "emote",
} as const;
