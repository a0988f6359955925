import { FULL_MOVE, idleInput, type Input, sanitizeInput } from "../../../src/sim/input.ts";
import type { Pawn } from "../../../src/sim/pawn.ts";
import { lengthOf, type Point, seconds, tiles } from "../../../src/sim/units.ts";
import { idleIntent, type Intent } from "../frame.ts";

/** Nearer than this, a step of the player's own would swing the aim about, so its direction is kept instead of its point. */
const NEAR_AIM = tiles(1.5);
/** A view tick in 256ths is exact as a 32-bit float for the first half hour. */
const VIEW_TICK_PARTS = 256;

/** Input buffering: a press of fire waits this long for the weapon to be ready. */
export const BUFFER_STEPS: number = seconds(0.4);

/** What was on screen when the player aimed. */
interface Aim {
  readonly intent: Intent;
  readonly self: Point;
  readonly viewTick: number;
}

/** Frames and steps do not line up. This holds a press, with its frame's aim and view tick, until a step takes it. */
export class InputSampler {
  #latest: Aim = { intent: idleIntent(), self: { x: 0, y: 0 }, viewTick: 0 };
  #pressed: Aim | undefined;
  #fire = false;
  /** A press of fire that the weapon was not ready for. */
  #buffered: { intent: Intent; stepsLeft: number } | undefined;
  #special = false;
  #reload = false;

  /** `self` and `viewTick` are those of the frame that the player was looking at. */
  read(intent: Intent, self: Point, viewTick: number): void {
    const before = this.#latest.intent;
    this.#latest = { intent: { ...intent }, self, viewTick };
    const fire = intent.fire && !before.fire;
    const special = intent.special && !before.special;
    if (special || (fire && !this.#pressed)) this.#pressed = this.#latest;
    this.#fire ||= fire;
    this.#special ||= special;
    this.#reload ||= intent.reload;
  }

  /** `tryStep` says what an input would make of the player, without running it. */
  take(tryStep: (input: Input) => Pawn): Input {
    const { intent } = this.#latest;
    if (this.#fire)
      this.#buffered = { intent: (this.#pressed ?? this.#latest).intent, stepsLeft: BUFFER_STEPS };
    else if (this.#buffered && intent.fire) this.#buffered.intent = intent;
    const input = this.#sample(tryStep);
    if (this.#buffered) {
      const { hp, step, attackStep } = tryStep(input);
      if (hp <= 0 || attackStep === step || this.#buffered.stepsLeft-- === 0) this.#buffered = undefined;
    }
    return input;
  }

  /** `whereTo` says where a move will take the player, so that the shot goes through the very point that was aimed at. */
  #sample(whereTo: (move: Input) => Point): Input {
    const { intent } = this.#latest;
    const input = sanitizeInput({
      moveX: intent.moveX * FULL_MOVE,
      moveY: intent.moveY * FULL_MOVE,
      fire: this.#buffered !== undefined || intent.fire,
      special: this.#special || intent.special,
      reload: this.#reload,
    });
    // A buffered press keeps its direction, from wherever the player has got to.
    const aim = this.#pressed ?? { ...this.#latest, intent: this.#buffered?.intent ?? intent };
    this.#pressed = undefined;
    this.#fire = this.#special = this.#reload = false;
    // The later shots of a burst leave with no button held, and need it too.
    input.viewTick = Math.floor(aim.viewTick * VIEW_TICK_PARTS) / VIEW_TICK_PARTS;
    if (!input.fire && !input.special) return input;

    const { aimX, aimY } = aim.intent;
    const from =
      lengthOf(aimX, aimY) < NEAR_AIM
        ? aim.self
        : whereTo({ ...idleInput(), moveX: input.moveX, moveY: input.moveY });
    return sanitizeInput({
      ...input,
      aimX: aim.self.x + aimX - from.x,
      aimY: aim.self.y + aimY - from.y,
    });
  }
}
