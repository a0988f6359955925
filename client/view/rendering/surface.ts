import { type Scene, WebGLRenderer } from "three";
import type { Camera } from "../camera.ts";
import { type Level, LEVELS } from "../quality.ts";

/** How long the browser has to restore a lost context before a new canvas takes over. */
const RESTORE_WAIT_MS = 2000;

/** The canvas and its WebGL context. The scene lives outside it, so it can be replaced at any time. */
export class Surface {
  #renderer: WebGLRenderer;
  #antialias: boolean;
  #lostAtMs: number | undefined;

  constructor(parent: HTMLElement, level: Level) {
    this.#antialias = LEVELS[level].antialias;
    this.#renderer = createRenderer(this.#antialias);
    parent.prepend(this.#renderer.domElement);
  }

  /** Sets the GPU to work on the scene's shaders, and does not wait for it. */
  compile(scene: Scene, camera: Camera): void {
    this.#renderer.compile(scene, camera.lens);
    this.#renderer.getContext().flush();
  }

  render(scene: Scene, camera: Camera, level: Level, nowMs: number): void {
    const { antialias, maxPixelRatio, maxPixels } = LEVELS[level];
    this.#lostAtMs = this.#renderer.getContext().isContextLost() ? (this.#lostAtMs ?? nowMs) : undefined;
    // A context's antialiasing is fixed when it is made.
    if (antialias !== this.#antialias || nowMs - (this.#lostAtMs ?? nowMs) > RESTORE_WAIT_MS) {
      this.#antialias = antialias;
      this.#lostAtMs = undefined;
      this.#replace();
    }
    const { width, height } = camera.box;
    const ratio = Math.min(devicePixelRatio, maxPixelRatio, Math.sqrt(maxPixels / (width * height)));
    const across = Math.ceil(width * ratio);
    const down = Math.ceil(height * ratio);
    const canvas = this.#renderer.domElement;
    if (canvas.width !== across || canvas.height !== down) this.#renderer.setSize(across, down, false);
    if (canvas.dataset.quality !== level) canvas.dataset.quality = level;
    this.#renderer.render(scene, camera.lens);
  }

  #replace(): void {
    const old = this.#renderer;
    try {
      this.#renderer = createRenderer(this.#antialias);
    } catch {
      // The GPU is not back yet. The match goes on, and the next try comes after another wait.
      return;
    }
    old.domElement.replaceWith(this.#renderer.domElement);
    releaseRenderer(old);
  }
}

/** Throws if there is no WebGL. */
export function createRenderer(antialias: boolean, alpha: boolean = false): WebGLRenderer {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { antialias, alpha, powerPreference: "high-performance" });
  if (!context) throw new Error("This browser gives no WebGL 2 context.");
  return new WebGLRenderer({ canvas, context });
}

/** A page may hold only a few contexts, so this one is given up now and not left to the collector. */
export function releaseRenderer(renderer: WebGLRenderer): void {
  renderer.dispose();
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}
