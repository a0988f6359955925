import { Euler, Matrix4, Vector3 } from "three";
import { MUZZLE_HEIGHT } from "../camera.ts";
import type { Figure } from "./figure-parts.ts";
import { bead, type Model } from "../rendering/shapes.ts";
import type { Solids } from "../rendering/solids.ts";

/** Angles are in radians, and lengths in tiles. */
export interface Pose {
  /** How far the left foot is ahead. The right is as far behind. */
  stride: number;
  /** How far the weapon is pushed back, swung to the left, and raised. */
  kick: number;
  sweep: number;
  lift: number;
  tint: number;
  /** 0…1, towards white. */
  flash: number;
}

export const BOOT: Model = [bead(0xffffff, [0, 0.09, 0.04], [0.125, 0.1, 0.17])];

const limb = new Matrix4();
const turn = new Euler();
const shift = new Vector3();

/** Adds a figure's body, weapon and feet, where `body` puts it. */
export function addFigure(solids: (model: Model) => Solids, figure: Figure, body: Matrix4, pose: Pose): void {
  const { stride, kick, sweep, lift, tint, flash } = pose;
  solids(figure.body).add(body, tint, flash);
  limb.makeRotationFromEuler(turn.set(-lift, sweep, 0)).setPosition(0, MUZZLE_HEIGHT, -kick);
  solids(figure.weapon).add(limb.premultiply(body), tint, flash);
  for (let side = -1; side <= 1; side += 2) {
    limb
      .makeRotationX(-2 * side * stride)
      .setPosition(shift.set(0.16 * side, Math.max(0, 0.3 * side * stride), side * stride));
    solids(BOOT).add(limb.premultiply(body), figure.boots, flash);
  }
}
