import { lengthOf, lerp, seconds, tiles } from "../units.ts";
import { endOf, headingOf, pathOf } from "./path.ts";
import { type Basics, basics, type BasicsRow, type Shape } from "./shape.ts";

/** Flies over walls to the aim point, and bursts there. */
export interface LobAttack extends Basics {
  readonly shape: "lob";
  /** For a throw of the whole range, and for one at the thrower's feet. */
  readonly flightTicks: number;
  readonly nearFlightTicks: number;
  readonly radius: number;
  /** How long the ground goes on burning, with `damage` twice a second. */
  readonly burnTicks: number;
}

export function lob(
  row: BasicsRow & {
    flightSeconds: number;
    nearFlightSeconds?: number;
    radiusTiles: number;
    burnSeconds?: number;
  },
): LobAttack {
  return {
    shape: "lob",
    ...basics(row),
    flightTicks: seconds(row.flightSeconds),
    nearFlightTicks: seconds(row.nearFlightSeconds ?? row.flightSeconds),
    radius: tiles(row.radiusTiles),
    burnTicks: seconds(row.burnSeconds ?? 0),
  };
}

function flightTicks(attack: LobAttack, distance: number): number {
  return Math.round(lerp(attack.nearFlightTicks, attack.flightTicks, Math.min(1, distance / attack.range)));
}

export const LOB_RULES: Shape<LobAttack> = {
  /** It comes down at the map's edge at the latest. */
  paths({ range }, grid, from, aim) {
    const heading = headingOf(from, aim);
    const toEdge = Math.min(
      roomAlong(from.x, heading.dirX, grid.width),
      roomAlong(from.y, heading.dirY, grid.height),
    );
    return [pathOf([{ ...heading, length: Math.min(lengthOf(aim.x, aim.y), range, toEdge) }])];
  },
  lifeTicks: ({ attack, path }) => flightTicks(attack, path.length),
  distanceAt: ({ attack, path }, ageTicks) =>
    path.length * Math.min(1, ageTicks / flightTicks(attack, path.length)),
  touch({ attack, path }, span, body) {
    const age = flightTicks(attack, path.length);
    if (span.from >= age || span.to < age) return undefined;
    const centre = endOf(path);
    const dx = body.x + body.velocityX * (age - span.from) - centre.x;
    const dy = body.y + body.velocityY * (age - span.from) - centre.y;
    const depth = 1 - lengthOf(dx, dy) / (attack.radius + body.radius);
    return depth > 0 ? { distance: path.length, depth } : undefined;
  },
  stopsAtBody: () => false,
  // Only a short throw lands before the rewind has eased off.
  rewinds: true,
  fire: ({ radius, burnTicks }) => (burnTicks > 0 ? { radius, lastsTicks: burnTicks } : undefined),
  bots: {
    bestRange: ({ range }) => 0.75 * range,
    flightTicks,
    aimAt: (_attack, _grid, _from, to) => to,
  },
};

/** How far a direction leads on one axis before it leaves a map of this many tiles. */
function roomAlong(units: number, dir: number, side: number): number {
  return dir === 0 ? Infinity : (dir > 0 ? tiles(side) - units : units) / Math.abs(dir);
}
