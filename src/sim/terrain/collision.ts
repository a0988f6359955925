import { type Grid, tileAt } from "./grid.ts";
import { stopsPlayers, stopsShots } from "./tiles.ts";
import { clamp, distanceSquared, lengthOf, type Point, tiles, UNITS_PER_TILE } from "../units.ts";

/** A player or a crate: a circle that blocks players and takes hits while it has health. */
export interface Body extends Point {
  hp: number;
}

export const BODY_RADIUS: number = tiles(0.42);
const BODIES_TOUCH = 2 * BODY_RADIUS;
/** An inside corner takes two pushes. A third is for a corner beside a face. */
const MAX_WALL_PUSHES = 3;
/** The least that a sweep advances. Every shot is wider than this, so none can step across a corner. */
const SWEEP_UNITS = 8;
export const RAY_RADIUS: number = 2 * SWEEP_UNITS;

/**
 * Moves a body by less than its radius. It slides round other bodies and along walls, and where
 * the two leave no room it stays put. Only the mover moves, so nobody is pushed into a wall.
 */
export function moveBody(mover: Point, dx: number, dy: number, grid: Grid, bodies: readonly Body[]): void {
  const to: Point = { x: mover.x + dx, y: mover.y + dy };
  for (const body of bodies) {
    if (isInTheWay(body, mover, to)) pushAway(to, body, Math.sqrt(roomSquared(body, mover)));
  }
  for (let pushes = 0; ; pushes++) {
    const wall = touchedWall(grid, to);
    if (!wall) break;
    if (pushes === MAX_WALL_PUSHES) return;
    pushAway(to, wall, BODY_RADIUS);
  }
  for (const body of bodies) if (isInTheWay(body, mover, to)) return;
  // They are whole already. V8 would otherwise keep each in a box of its own.
  mover.x = to.x | 0;
  mover.y = to.y | 0;
}

/** Whether a body could be put down here. */
export function hasRoom(point: Point, grid: Grid, bodies: readonly Body[]): boolean {
  const overlaps = (body: Body): boolean =>
    body.hp > 0 && distanceSquared(body, point) < BODIES_TOUCH * BODIES_TOUCH;
  return !touchedWall(grid, point) && !bodies.some(overlaps);
}

function isInTheWay(body: Body, mover: Point, to: Point): boolean {
  return body !== mover && body.hp > 0 && distanceSquared(body, to) < roomSquared(body, mover);
}

/** Bodies that already overlap, as on a shared spawn, may part but not come closer. */
function roomSquared(body: Body, mover: Point): number {
  return Math.min(BODIES_TOUCH * BODIES_TOUCH, distanceSquared(body, mover));
}

/** Rounds away from `from`, which keeps the result clear of it and the same in every mirror image. */
function pushAway(point: Point, from: Point, distance: number): void {
  const dx = point.x - from.x;
  const dy = point.y - from.y;
  const length = lengthOf(dx, dy) || 1;
  point.x = from.x + Math.sign(dx) * Math.ceil((Math.abs(dx) * distance) / length);
  point.y = from.y + Math.sign(dy) * Math.ceil((Math.abs(dy) * distance) / length);
}

/** The nearest point of any wall or water that is within a body's radius of `centre`. */
function touchedWall(grid: Grid, centre: Point): Point | undefined {
  let nearest: Point | undefined;
  let least = BODY_RADIUS * BODY_RADIUS;
  for (let row = tileIndex(centre.y - BODY_RADIUS); row <= tileIndex(centre.y + BODY_RADIUS); row++) {
    for (
      let column = tileIndex(centre.x - BODY_RADIUS);
      column <= tileIndex(centre.x + BODY_RADIUS);
      column++
    ) {
      if (!stopsPlayers(tileAt(grid, column, row))) continue;
      const point = { x: nearestOnTile(centre.x, column), y: nearestOnTile(centre.y, row) };
      const squared = distanceSquared(point, centre);
      if (squared < least) {
        least = squared;
        nearest = point;
      }
    }
  }
  return nearest;
}

/**
 * How far a circle can fly from `from` along a unit direction before it touches a wall, up to `range`.
 * Each stride is the distance to the nearest wall, so it cannot tunnel at any angle.
 */
export function sweepToWall(
  grid: Grid,
  from: Point,
  dirX: number,
  dirY: number,
  radius: number,
  range: number,
): number {
  let clear = 0;
  for (let flown = 0; ;) {
    const gap = wallDistance(grid, from.x + dirX * flown, from.y + dirY * flown) - radius;
    if (gap < 0) return clear;
    if (flown === range) return range;
    clear = flown;
    flown = Math.min(range, flown + Math.max(SWEEP_UNITS, Math.floor(gap)));
  }
}

export function hasClearShot(grid: Grid, from: Point, to: Point, radius: number = RAY_RADIUS): boolean {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = lengthOf(dx, dy);
  return length === 0 || sweepToWall(grid, from, dx / length, dy / length, radius, length) === length;
}

/** At most one tile, which is as far as the neighbouring tiles can vouch for. */
function wallDistance(grid: Grid, x: number, y: number): number {
  let least = UNITS_PER_TILE * UNITS_PER_TILE;
  const centreColumn = tileIndex(x);
  const centreRow = tileIndex(y);
  for (let row = centreRow - 1; row <= centreRow + 1; row++) {
    for (let column = centreColumn - 1; column <= centreColumn + 1; column++) {
      if (!stopsShots(tileAt(grid, column, row))) continue;
      const dx = x - nearestOnTile(x, column);
      const dy = y - nearestOnTile(y, row);
      least = Math.min(least, dx * dx + dy * dy);
    }
  }
  return Math.sqrt(least);
}

/**
 * A point starts at (x, y) from a circle's centre and moves by (dx, dy).
 * Gives the fraction of that move at which it enters the circle, or `Infinity` if it does not.
 */
export function sweepToCircle(x: number, y: number, dx: number, dy: number, radius: number): number {
  const outside = x * x + y * y - radius * radius;
  if (outside < 0) return 0;
  const closing = -(x * dx + y * dy);
  const moveSquared = dx * dx + dy * dy;
  const discriminant = closing * closing - moveSquared * outside;
  if (closing <= 0 || discriminant <= 0) return Infinity;
  const fraction = (closing - Math.sqrt(discriminant)) / moveSquared;
  return fraction <= 1 ? fraction : Infinity;
}

function tileIndex(units: number): number {
  return Math.floor(units / UNITS_PER_TILE);
}

function nearestOnTile(units: number, index: number): number {
  return clamp(units, index * UNITS_PER_TILE, (index + 1) * UNITS_PER_TILE);
}
