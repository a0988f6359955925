import type { Point } from "../../src/sim/units.ts";
import type { Effect, Member } from "./frame.ts";

const FACES_ATTACK_MS = 600;

/** Which way each player looks. It follows from their shots and their walking, so it is never sent. */
export class Facing {
  readonly #bySeat: (Point & { untilMs: number })[] = [];

  turnToAttacks(effects: readonly Effect[], nowMs: number): void {
    for (const effect of effects) {
      if (effect.kind !== "shot") continue;
      const { dirX, dirY } = effect.paths[effect.paths.length >> 1].legs[0];
      this.#bySeat[effect.by.seat] = { x: dirX, y: dirY, untilMs: nowMs + FACES_ATTACK_MS };
    }
  }

  of({ seat }: Member, velocityX: number, velocityY: number, nowMs: number): Point {
    const face = (this.#bySeat[seat] ??= { x: 0, y: 1, untilMs: 0 });
    if (nowMs >= face.untilMs && (velocityX !== 0 || velocityY !== 0))
      Object.assign(face, { x: velocityX, y: velocityY });
    return face;
  }
}
