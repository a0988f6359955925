import type { DashAttack } from "../../../../src/sim/attacks/dash.ts";
import { moveBody } from "../../../../src/sim/terrain/collision.ts";
import { TICK_MS } from "../../../../src/sim/units.ts";
import { note } from "../../../audio/sounds.ts";
import { TILES_PER_UNIT } from "../../camera.ts";
import { STYLES } from "../particle-styles.ts";
import type { Look } from "./look.ts";

const RUSH = [note("noise", 900, 7000, 0.34, 0.3), note("triangle", 110, 440, 0.3, 0.35)];

export const DASH_LOOK: Look<DashAttack> = {
  sound: () => RUSH,
  recoil: ({ steps }) => ({ kick: -0.1, sweep: 0, lift: 0, lean: 0.6, lastsMs: 2 * steps * TICK_MS }),
  /** A dash slides along walls, so its guide takes the very steps that the player would. */
  reach({ attack, grid, from, paths }) {
    const [{ dirX, dirY }] = paths[0].legs;
    const body = { x: from.x, y: from.y };
    const points = Array.from({ length: attack.steps }, () => {
      moveBody(body, Math.trunc(dirX * attack.speed), Math.trunc(dirY * attack.speed), grid, []);
      return { ...body };
    });
    return { kind: "steps", points };
  },
  playShot: ({ particles }, _shot, { x, y }, color) =>
    particles.emit(STYLES.shockwave, x * TILES_PER_UNIT, 0.1, y * TILES_PER_UNIT, color, 1.2),
  flight: null,
  impact: null,
};
