import { addLabel, moveLabel } from "./label.ts";
import type { Stage } from "../rendering/stage.ts";

/** To the local player. */
type Relation = "dealt" | "taken" | "other";

interface Count {
  readonly label: HTMLElement;
  x: number;
  z: number;
  damage: number;
  relation: Relation;
  shownMs: number;
}

const CAPACITY = 16;
const LIFE_MS = 750;
/** Hits this close in time and place add up, so a fan of pellets shows one number. */
const MERGE_MS = 400;
const MERGE_TILES = 0.8;

export class DamageNumbers {
  readonly #stage: Stage;
  readonly #counts: Count[];

  constructor(stage: Stage, layer: HTMLElement) {
    this.#stage = stage;
    this.#counts = Array.from({ length: CAPACITY }, () => {
      return {
        label: addLabel(layer, "view-damage"),
        x: 0,
        z: 0,
        damage: 0,
        relation: "other",
        shownMs: -Infinity,
      };
    });
  }

  show(x: number, z: number, damage: number, relation: Relation): void {
    const { nowMs, camera } = this.#stage;
    if (!camera.sees(x, z, 1)) return;
    const running = this.#counts.find(
      (count) =>
        count.relation === relation &&
        nowMs - count.shownMs < MERGE_MS &&
        Math.hypot(count.x - x, count.z - z) < MERGE_TILES,
    );
    const count = running ?? this.#counts.reduce((a, b) => (a.shownMs <= b.shownMs ? a : b));
    Object.assign(count, { x, z, relation, damage: damage + (running?.damage ?? 0), shownMs: nowMs });
    count.label.textContent = String(count.damage);
    count.label.dataset.relation = relation;
  }

  draw(): void {
    const { nowMs, camera } = this.#stage;
    for (const { label, x, z, relation, shownMs } of this.#counts) {
      const aged = (nowMs - shownMs) / LIFE_MS;
      if (label.hidden !== aged >= 1) label.hidden = aged >= 1;
      if (label.hidden) continue;
      const eased = 1 - (1 - aged) ** 3;
      // Beside the name tag, and on opposite sides for the two players of a close fight.
      const aside = (relation === "dealt" ? 1 : -1) * (0.95 + 0.3 * eased);
      moveLabel(label, camera.pixelX(x + aside), camera.pixelY(z, 1 + 1.2 * eased));
      label.style.scale = String(Math.max(1, 1.5 - 4 * aged));
      label.style.opacity = String(Math.min(1, 4 * (1 - aged)));
    }
  }
}
