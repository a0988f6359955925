import type { Room } from "@colyseus/sdk";
import { type Emote, EmoteMessage, type RelayedEmote } from "../../../src/wire/emotes.ts";

export type ShownEmote = RelayedEmote & { readonly sinceMs: number };

export const EMOTE_MS: number = 2500;
export const PING_MS: number = 4000;

/** The emotes of one connection. A player shows one face and one ping at a time. */
export class EmoteChannel {
  readonly room: Pick<Room, "send" | "onMessage">;
  #shown: ShownEmote[] = [];

  constructor(room: EmoteChannel["room"]) {
    this.room = room;
    room.onMessage(EmoteMessage.emote, (emote: RelayedEmote) => {
      const isReplaced = ({ sessionId, kind }: ShownEmote): boolean =>
        sessionId === emote.sessionId && (kind === "ping") === (emote.kind === "ping");
      const others = this.shown(performance.now()).filter((other) => !isReplaced(other));
      this.#shown = [...others, { ...emote, sinceMs: performance.now() }];
    });
    room.send(EmoteMessage.subscribe);
  }

  /** It shows only when the server sends it back, so the sender sees what the others do. */
  send(emote: Emote): void {
    this.room.send(EmoteMessage.emote, emote);
  }

  shown(nowMs: number): ShownEmote[] {
    return this.#shown.filter(
      ({ kind, sinceMs }) => nowMs - sinceMs < (kind === "ping" ? PING_MS : EMOTE_MS),
    );
  }
}
