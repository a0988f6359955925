import { FULL_MOVE, idleInput, type Input, sanitizeInput } from "../../../src/sim/input.ts";
import { lengthOf, type Point, tiles } from "../../../src/sim/units.ts";
import { idleIntent, type Intent } from "../frame.ts";

/** Nearer than this, a step of the player's own would swing the aim about, so its direction is kept instead of its point. */
const NEAR_AIM = tiles(1.5);
/** A view tick in 256ths is exact as a 32-bit float for the first half hour. */
const VIEW_TICK_PARTS = 256;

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

  /** `whereTo` says where a move will take the player, so that the shot goes through the very point that was aimed at. */
  take(whereTo: (move: Input) => Point): Input {
    const { intent } = this.#latest;
    const input = sanitizeInput({
      moveX: intent.moveX * FULL_MOVE,
      moveY: intent.moveY * FULL_MOVE,
      fire: this.#fire || intent.fire,
      special: this.#special || intent.special,
      reload: this.#reload,
    });
    const aim = this.#pressed ?? this.#latest;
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
