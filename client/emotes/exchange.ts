import type { Point } from "../../src/sim/units.ts";
import type { Cue } from "../audio/cues.ts";
import { note, type Sound, tune } from "../audio/sounds.ts";
import type { Reading } from "../input/device.ts";
import { EmoteChannel, type ShownEmote } from "../net/connection/emote-channel.ts";
import type { Frame, Intent } from "../net/frame.ts";
import { isMuted } from "./muting.tsx";

const FACE_SOUND: Sound = [note("sine", 520, 900, 0.09, 0.2)];
const PING_SOUND: Sound = tune("sine", 0.07, 0.3, [24, 31]);

/** The page's emotes: sends those that the devices ask for, and says which to show and to sound. */
export class EmoteExchange {
  shown: readonly ShownEmote[] = [];
  /** For those that are new on this frame. */
  cues: readonly Cue[] = [];
  readonly #toWorld: (clientX: number, clientY: number) => Point;
  #channel: EmoteChannel | undefined;

  constructor(toWorld: (clientX: number, clientY: number) => Point) {
    this.#toWorld = toWorld;
  }

  /** Call it once a frame, with the room that the frame is of. */
  update(room: EmoteChannel["room"], { self, nowMs }: Frame, reading: Reading, intent: Intent): void {
    if (this.#channel?.room !== room) this.#channel = new EmoteChannel(room);
    const { emote: kind, pingAt } = reading;
    if (self && kind === "ping") {
      const aimed = { x: self.player.x + intent.aimX, y: self.player.y + intent.aimY };
      const { x, y } = pingAt ? this.#toWorld(pingAt.x, pingAt.y) : aimed;
      this.#channel.send({ kind, x, y });
    } else if (kind && kind !== "ping") {
      this.#channel.send({ kind });
    }
    const before = this.shown;
    this.shown = this.#channel.shown(nowMs).filter((emote) => !isMuted(emote));
    this.cues = this.shown
      .filter((emote) => !before.includes(emote))
      .map((emote) => ({ sound: emote.kind === "ping" ? PING_SOUND : FACE_SOUND, pan: 0, gain: 1 }));
  }
}
