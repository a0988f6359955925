import { lengthOf, seconds, tiles } from "../units.ts";
import { endOf, headingOf, pathOf } from "./path.ts";
import { type Basics, basics, type BasicsRow, type Shape } from "./shape.ts";

/** Flies over walls to the aim point, and bursts there. */
export interface LobAttack extends Basics {
  readonly shape: "lob";
  readonly flightTicks: number;
  readonly radius: number;
  /** How long it goes on burning, with `damage` every `BURN_GAP_TICKS`. */
  readonly burnTicks: number;
}

export const BURN_GAP_TICKS: number = seconds(0.5);

export function lob(
  row: BasicsRow & { flightSeconds: number; radiusTiles: number; burnSeconds?: number },
): LobAttack {
  return {
    shape: "lob",
    ...basics(row),
    flightTicks: seconds(row.flightSeconds),
    radius: tiles(row.radiusTiles),
    burnTicks: seconds(row.burnSeconds ?? 0),
  };
}

export const LOB_RULES: Shape<LobAttack> = {
  paths: ({ range }, _grid, from, aim) => [
    pathOf([{ ...headingOf(from, aim), length: Math.min(lengthOf(aim.x, aim.y), range) }]),
  ],
  lifeTicks: ({ attack }) => attack.flightTicks + attack.burnTicks,
  distanceAt: ({ attack, path }, ageTicks) => path.length * Math.min(1, ageTicks / attack.flightTicks),
  /** It hurts as it lands, and again and again while it burns. */
  touch({ attack, path }, span, body) {
    const pulses = Math.max(0, Math.floor((span.from - attack.flightTicks) / BURN_GAP_TICKS) + 1);
    const age = attack.flightTicks + pulses * BURN_GAP_TICKS;
    if (age > span.to || pulses * BURN_GAP_TICKS > attack.burnTicks) return undefined;
    const centre = endOf(path);
    const dx = body.x + body.velocityX * (age - span.from) - centre.x;
    const dy = body.y + body.velocityY * (age - span.from) - centre.y;
    const depth = 1 - lengthOf(dx, dy) / (attack.radius + body.radius);
    return depth > 0 ? { distance: path.length, depth } : undefined;
  },
  stopsAtBody: () => false,
  // It is in the air for longer than any lag, so every screen has caught up with it when it lands.
  rewinds: false,
  bots: {
    bestRange: ({ range }) => 0.75 * range,
    flightTicks: ({ flightTicks }) => flightTicks,
    aimAt: (_attack, _grid, _from, to) => to,
  },
};
