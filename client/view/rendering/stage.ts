import { Scene } from "three";
import { clamp } from "../../../src/sim/units.ts";
import { Camera } from "../camera.ts";
import { INK } from "../colors.ts";
import type { Model } from "./shapes.ts";
import { Solids } from "./solids.ts";
import { paintSpriteSheet } from "./sprite-sheet.ts";
import { FLOOR_HEIGHT, Sprites } from "./sprites.ts";

/** After a longer frame, animations run slow and are not skipped. */
const MAX_FRAME_SECONDS = 0.1;
const LONGEST_ANIMATION_MS = 5000;

/**
 * What everything draws on. Nothing has a mesh of its own: each frame, whatever is in sight is added to
 * a few batches that are made once. So the cost follows the window, whatever the size of the map.
 */
export class Stage {
  readonly scene: Scene = new Scene();
  readonly camera: Camera = new Camera();
  readonly #sheet = paintSpriteSheet();
  /** Hidden by the models. */
  readonly floor: Sprites = new Sprites(this.#sheet, true);
  /** Drawn over the models. */
  readonly air: Sprites = new Sprites(this.#sheet, false);
  /** The animation clock, and how far it moved for this frame. */
  nowMs: number = 0;
  seconds: number = 0;
  readonly #solids = new Map<Model, Solids>();
  readonly #batches: (Solids | Sprites)[] = [this.floor, this.air];
  #lastFrameAtMs: number | undefined;

  constructor() {
    this.scene.add(this.floor.mesh, this.air.mesh);
  }

  solids(model: Model, seeThrough: boolean = false): Solids {
    let batch = this.#solids.get(model);
    if (!batch) {
      batch = new Solids(model, { seeThrough });
      this.#solids.set(model, batch);
      this.#batches.push(batch);
      this.scene.add(batch.mesh);
    }
    return batch;
  }

  shadow(x: number, z: number, radius: number): void {
    this.floor.flat("disc", x, FLOOR_HEIGHT, z, radius, INK, 0.25);
  }

  begin(frameAtMs: number): void {
    this.seconds = clamp((frameAtMs - (this.#lastFrameAtMs ?? frameAtMs)) / 1000, 0, MAX_FRAME_SECONDS);
    this.#lastFrameAtMs = frameAtMs;
    this.nowMs += 1000 * this.seconds;
    for (const batch of this.#batches) batch.clear();
  }

  /** Moves the animation clock past the end of all that has begun. */
  cut(): void {
    this.nowMs += LONGEST_ANIMATION_MS;
    this.#lastFrameAtMs = undefined;
  }

  upload(): void {
    for (const batch of this.#batches) batch.upload();
  }
}
