import { lerp } from "../../../src/sim/units.ts";
import type { Sprite } from "../rendering/sprite-sheet.ts";
import { FLOOR_HEIGHT } from "../rendering/sprites.ts";
import type { Stage } from "../rendering/stage.ts";

/** One kind of short-lived picture. Lengths are in tiles, and speeds in tiles a second. */
export interface Style {
  readonly sprite: Sprite;
  readonly lifeMs: number;
  /** At birth and at death. */
  readonly radii: readonly [number, number];
  /** Unset, it faces the camera. A beam is stretched along its heading, for as many tiles as its scale. */
  readonly lies?: "floor" | "level" | "beam";
  readonly count?: number;
  /** Outward, slowing to a stop. */
  readonly speed?: number;
  readonly rise?: number;
  readonly gravity?: number;
  /** Radians over its life. */
  readonly spin?: number;
  readonly alpha?: number;
}

interface Particle {
  style: Style;
  bornMs: number;
  x: number;
  y: number;
  z: number;
  color: number;
  scale: number;
  heading: number;
  vigour: number;
}

const CAPACITY = 600;

/** A ring of particles. When it is full, the oldest gives way. A particle's place follows from its age alone. */
export class Particles {
  readonly #stage: Stage;
  readonly #ring: Particle[] = [];
  #next: number = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** With no `heading`, each particle takes a random one. */
  emit(
    style: Style,
    x: number,
    y: number,
    z: number,
    color: number,
    scale: number = 1,
    heading?: number,
  ): void {
    if (style.lies !== "beam" && !this.#stage.camera.sees(x, z, 3)) return;
    for (let left = style.count ?? 1; left > 0; left--) {
      const particle = (this.#ring[this.#next] ??= {
        style,
        bornMs: 0,
        x,
        y,
        z,
        color,
        scale,
        heading: 0,
        vigour: 0,
      });
      this.#next = (this.#next + 1) % CAPACITY;
      particle.style = style;
      particle.bornMs = this.#stage.nowMs;
      particle.x = x;
      particle.y = y;
      particle.z = z;
      particle.color = color;
      particle.scale = scale;
      particle.heading = heading ?? 2 * Math.PI * Math.random();
      particle.vigour = style.count ? 0.55 + 0.45 * Math.random() : 1;
    }
  }

  /** Emits at a steady rate, whatever the frame rate, when called on every frame. */
  stream(style: Style, perSecond: number, x: number, y: number, z: number, color: number): void {
    if (Math.random() < perSecond * this.#stage.seconds) this.emit(style, x, y, z, color);
  }

  clear(): void {
    for (const particle of this.#ring) particle.bornMs = -Infinity;
  }

  draw(): void {
    const { air, floor, nowMs } = this.#stage;
    for (const { style, bornMs, x, y, z, color, scale, heading, vigour } of this.#ring) {
      const aged = (nowMs - bornMs) / style.lifeMs;
      if (aged >= 1) continue;
      const { sprite, lies, radii, speed = 0, rise = 0, gravity = 0, spin = 0 } = style;
      const eased = aged * (2 - aged);
      const radius = lerp(radii[0], radii[1], radii[1] > radii[0] ? eased : aged * aged) * vigour;
      const alpha = (style.alpha ?? 1) * Math.min(1, 2.5 * (1 - aged));
      const reach = lies === "beam" ? scale : (speed * vigour * scale * eased * style.lifeMs) / 2000;
      const atX = x + Math.cos(heading) * reach;
      const atZ = z + Math.sin(heading) * reach;
      const seconds = (nowMs - bornMs) / 1000;
      const atY = Math.max(FLOOR_HEIGHT, y + (rise * vigour - (gravity * seconds) / 2) * seconds);
      const turn = heading + spin * (eased - 0.5);
      if (lies === "beam") air.strip(sprite, x, z, atX, atZ, y, radius, color, alpha);
      else if (lies)
        (lies === "floor" ? floor : air).flat(sprite, atX, atY, atZ, radius * scale, color, alpha, turn);
      else air.upright(sprite, atX, atY, atZ, radius * scale, color, alpha, spin ? turn : 0);
    }
  }
}
