import type { Sound } from "../../audio/sounds.ts";
import type { DrawnItem, Frame } from "../../net/frame.ts";
import { WHITE } from "../colors.ts";
import { STYLES } from "../combat/particle-styles.ts";
import type { Particles } from "../combat/particles.ts";
import type { Model } from "../rendering/shapes.ts";
import { placed } from "../rendering/solids.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

/** What a look draws with. */
export interface Scene {
  readonly stage: Stage;
  readonly particles: Particles;
}

/** How one kind of item looks. */
export interface ItemLook {
  /** Of its sparks and splinters. */
  readonly color: number;
  readonly model?: Model;
  /** Played when its carrier lets go of it. */
  readonly releaseSound?: Sound;
  /** `x` and `z` are where to draw it, in tiles. */
  draw(scene: Scene, x: number, z: number, item: DrawnItem, frame: Frame): void;
}

/** Hovers and twinkles, as something to pick up should. */
export function floating(color: number, model: Model): ItemLook {
  return {
    color,
    model,
    draw({ stage, particles }, x, z, { id }) {
      const phase = stage.nowMs / 400 + id;
      stage.floor.flat("glow", x, FLOOR_HEIGHT, z, 0.6, WHITE, 0.7);
      stage.shadow(x, z, 0.2);
      stage.solids(model).add(placed(x, 0.55 + 0.08 * Math.sin(1.6 * phase), z, 0.7 * Math.sin(phase), 1.15));
      particles.stream(STYLES.twinkle, 2, x, 0.5, z, color);
    },
  };
}
