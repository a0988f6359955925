import { COUNTDOWN_SECONDS } from "../../src/sim/match.ts";
import type { Phase } from "../../src/sim/pawn.ts";
import { clamp, type Point, tiles } from "../../src/sim/units.ts";
import { NOBODY } from "../../src/sim/world.ts";
import { modeLookOf } from "../modes/index.ts";
import type { Effect, Frame } from "../net/frame.ts";
import { itemLookOf } from "../view/actors/items.ts";
import { lookOf } from "../view/combat/looks/index.ts";
import { tileLookOf } from "../view/terrain/tile-looks.ts";
import { type Sound, SOUNDS } from "./sounds.ts";

export interface Cue {
  readonly sound: Sound;
  /** −1 is left and 1 is right. */
  readonly pan: number;
  readonly gain: number;
}

const EARSHOT = tiles(16);
/** A sound this far to one side is in that ear alone. */
const FULL_PAN = tiles(10);

/** Decides what a frame sounds like. The netcode gives each effect once, so a replay of inputs repeats nothing. */
export class Cues {
  #phase: Phase | undefined;
  #count = 0;

  of(frame: Frame, listener: Point): Cue[] {
    const selfId = frame.self?.player.member.sessionId;
    const loudest = new Map<Sound, Cue>();
    for (const effect of frame.effects) {
      const sound = soundOf(effect, frame, selfId);
      if (!sound) continue;
      const isOwnNews = effect.kind === "mode" || sound === SOUNDS.landed || sound === SOUNDS.kill;
      const gain = isOwnNews ? 1 : 1 - Math.hypot(effect.x - listener.x, effect.y - listener.y) / EARSHOT;
      const pan = effect.kind === "mode" ? 0 : clamp((effect.x - listener.x) / FULL_PAN, -1, 1);
      // Five pellets that land together make one sound, not one five times as loud.
      if (gain > (loudest.get(sound)?.gain ?? 0)) loudest.set(sound, { sound, gain, pan });
    }
    const call = this.#announce(frame);
    if (call) loudest.set(call, { sound: call, gain: 1, pan: 0 });
    return [...loudest.values()];
  }

  #announce({ match, self }: Frame): Sound | undefined {
    const [phaseBefore, countBefore] = [this.#phase, this.#count];
    const leftMs = match.phase === "countdown" ? match.leftMs : match.holdLeftMs;
    this.#phase = match.phase;
    this.#count = Math.ceil((leftMs ?? 0) / 1000);
    if (phaseBefore === "countdown" && match.phase === "playing") return SOUNDS.go;
    if (phaseBefore === "playing" && match.phase === "ended") {
      if (!self || match.winner === NOBODY) return SOUNDS.draw;
      return match.winner === self.player.member.team ? SOUNDS.victory : SOUNDS.defeat;
    }
    // The clock is steered, so the time left may step back over a whole second. Only the way down counts.
    if (this.#count === countBefore + 1 && countBefore > 0) this.#count = countBefore;
    return this.#count !== countBefore && this.#count > 0 && this.#count <= COUNTDOWN_SECONDS
      ? SOUNDS.count
      : undefined;
  }
}

function soundOf(effect: Effect, frame: Frame, selfId: string | undefined): Sound | undefined {
  const isBySelf = selfId !== undefined && "by" in effect && effect.by?.sessionId === selfId;
  switch (effect.kind) {
    case "shot":
      return lookOf(effect.attack).sound(effect.attack);
    case "impact":
      return lookOf(effect.attack).impact?.sound(effect);
    case "hit":
      if (effect.damage === 0) return SOUNDS.shielded;
      if (effect.to && effect.to.sessionId === selfId) return SOUNDS.hurt;
      return isBySelf ? SOUNDS.landed : SOUNDS.hit;
    case "kill":
      return isBySelf ? SOUNDS.kill : SOUNDS.fall;
    case "tile":
      return tileLookOf(effect.was).broken?.sound;
    case "release":
      return itemLookOf(effect.item).releaseSound;
    case "mode":
      return modeLookOf(frame.match.mode).events?.[effect.name]?.sound(effect, frame);
    default:
      return SOUNDS[effect.kind];
  }
}
