import type { Attack, ProjectileAttack } from "./attacks.ts";
import { BODY_RADIUS, RAY_RADIUS, sweepToCircle, sweepToWall } from "../terrain/collision.ts";
import type { Grid } from "../terrain/tile-map.ts";
import { lengthOf, type Point, tiles } from "../units.ts";

/** One shot, as it leaves a step and as it is sent. Its whole flight follows from these numbers. */
export interface Shot extends Point {
  readonly attack: Attack;
  readonly weapon: number;
  /** The shooter's step, which pairs a predicted shot with the server's. */
  readonly step: number;
  readonly aimX: number;
  readonly aimY: number;
}

/** A straight line from the shooter's centre, to a wall or to the end of the range. */
export interface Path extends Point {
  readonly dirX: number;
  readonly dirY: number;
  readonly length: number;
}

export const MUZZLE_UNITS: number = tiles(0.5);

/** One path for each pellet. They start at the centre, so a muzzle that pokes into a wall fires nothing through it. */
export function shotPaths(grid: Grid, shot: Pick<Shot, "attack" | "x" | "y" | "aimX" | "aimY">): Path[] {
  const { attack, x, y, aimX, aimY } = shot;
  const pellets = attack.shape === "projectile" ? attack.pellets : 1;
  const paths: Path[] = [];
  for (let pellet = 0; pellet < pellets; pellet++) {
    const drift =
      attack.shape === "projectile" && pellets > 1 ? attack.spread * ((2 * pellet) / (pellets - 1) - 1) : 0;
    const towardX = aimX - aimY * drift;
    const towardY = aimY + aimX * drift;
    const aimLength = lengthOf(towardX, towardY);
    const dirX = towardX / aimLength;
    const dirY = towardY / aimLength;
    const length =
      attack.shape === "lob"
        ? Math.min(aimLength, attack.range)
        : sweepToWall(
            grid,
            shot,
            dirX,
            dirY,
            attack.shape === "projectile" ? attack.radius : RAY_RADIUS,
            attack.range,
          );
    paths.push({ x, y, dirX, dirY, length });
  }
  return paths;
}

export function pointOnPath(path: Path, distance: number): Point {
  return { x: path.x + path.dirX * distance, y: path.y + path.dirY * distance };
}

/** How far along its path a projectile is at an age, which may be fractional. */
export function flownDistance(attack: ProjectileAttack, path: Path, ageTicks: number): number {
  return Math.min(path.length, MUZZLE_UNITS + attack.speed * ageTicks);
}

/** How far along its path a ray enters a body, or `Infinity` if it does not. */
export function rayToBody(path: Path, body: Point): number {
  const { x, y, dirX, dirY, length } = path;
  const fraction = sweepToCircle(x - body.x, y - body.y, dirX * length, dirY * length, BODY_RADIUS);
  return fraction === Infinity ? Infinity : fraction * length;
}
