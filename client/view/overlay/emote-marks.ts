import { emoteSvg } from "../../emotes/art.ts";
import type { ShownEmote } from "../../net/connection/emote-channel.ts";
import type { Frame } from "../../net/frame.ts";
import { TILES_PER_UNIT } from "../camera.ts";
import { FIRE, WHITE } from "../colors.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";
import { addLabel, moveLabel } from "./label.ts";
import { TAG_HEIGHT_TILES } from "./name-tags.ts";
import { type Arrow, pointTo } from "./pointers.ts";

const TO_PING: Arrow = { radius: 0.45, color: FIRE, avoidsHud: true };
const RIPPLE_MS = 800;

/** Faces beside the name tags, and pings on the ground. A face shows only while its player is drawn. */
export class EmoteMarks {
  readonly #layer: HTMLElement;
  readonly #labels = new Map<ShownEmote, HTMLElement>();

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  draw(stage: Stage, { players, match, nowMs }: Frame, emotes: readonly ShownEmote[]): void {
    for (const [emote, label] of this.#labels) {
      if (emotes.includes(emote)) continue;
      label.remove();
      this.#labels.delete(emote);
    }
    for (const emote of emotes) {
      const isPing = emote.kind === "ping";
      const at = isPing ? emote : players.find(({ member }) => member.sessionId === emote.sessionId);
      const label = this.#labels.get(emote) ?? this.#add(emote, match.roster);
      label.hidden = !at;
      if (!at) continue;
      const [x, z] = [at.x * TILES_PER_UNIT, at.y * TILES_PER_UNIT];
      moveLabel(label, stage.camera.pixelX(x), stage.camera.pixelY(z, isPing ? 0 : TAG_HEIGHT_TILES));
      if (!isPing) continue;
      const ripple = (Math.max(0, nowMs - emote.sinceMs) % RIPPLE_MS) / RIPPLE_MS;
      stage.air.flat("ring", x, FLOOR_HEIGHT, z, 0.45, TO_PING.color);
      stage.air.flat("ring", x, FLOOR_HEIGHT, z, 0.45 + ripple, WHITE, 1 - ripple);
      pointTo(stage, at, TO_PING);
    }
  }

  #add(emote: ShownEmote, roster: Frame["match"]["roster"]): HTMLElement {
    const isPing = emote.kind === "ping";
    const label = addLabel(this.#layer, isPing ? "view-ping" : "view-emote");
    if (isPing) label.append(roster.find(({ sessionId }) => sessionId === emote.sessionId)?.name ?? "");
    label.insertAdjacentHTML("beforeend", emoteSvg(emote.kind));
    this.#labels.set(emote, label);
    return label;
  }
}
