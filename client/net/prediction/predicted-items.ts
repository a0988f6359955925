import type { ItemFields } from "../../../src/sim/items.ts";
import { lerp, type Point } from "../../../src/sim/units.ts";
import { ErrorSmoother } from "./error-smoother.ts";

interface Motion {
  /** The item is drawn on the way from here to where it is predicted to be. */
  previous: Point;
  readonly error: ErrorSmoother;
}

/** The items that a mode predicts. They run in the local player's time, so that the player meets them where they are drawn. */
export class PredictedItems {
  /** The mode's rules change these in place. */
  items: ItemFields[] = [];
  #motions = new Map<number, Motion>();

  beginStep(): void {
    for (const { id, x, y } of this.items) this.#motionOf(id, { x, y }).previous = { x, y };
  }

  /** Starts again from the server's items, and fades out whatever difference there is once `replay` has run. */
  reconcile(server: readonly ItemFields[], isNewField: boolean, replay: () => void): void {
    const shown = isNewField ? [] : this.items;
    this.items = server.map((item) => ({ ...item }));
    replay();
    const motions = new Map<number, Motion>();
    for (const item of this.items) {
      const before = shown.find(({ id }) => id === item.id);
      if (!before) continue;
      const motion = this.#motionOf(item.id, before);
      const [dx, dy] = [item.x - before.x, item.y - before.y];
      motion.previous = { x: motion.previous.x + dx, y: motion.previous.y + dy };
      motion.error.absorb(dx, dy);
      motions.set(item.id, motion);
    }
    this.#motions = motions;
  }

  /** Where to draw them, `fraction` of the way through the latest step. */
  draw(fraction: number, frameMs: number): ItemFields[] {
    return this.items.map((item) => {
      const { previous, error } = this.#motionOf(item.id, item);
      error.fade(frameMs);
      return {
        ...item,
        x: lerp(previous.x, item.x, fraction) + error.x,
        y: lerp(previous.y, item.y, fraction) + error.y,
      };
    });
  }

  #motionOf(id: number, { x, y }: Point): Motion {
    const motion = this.#motions.get(id) ?? { previous: { x, y }, error: new ErrorSmoother() };
    this.#motions.set(id, motion);
    return motion;
  }
}
