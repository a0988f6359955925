import { sweepToWall } from "../terrain/collision.ts";
import { type Grid, stopsShots, tileAt } from "../terrain/tile-map.ts";
import { clamp, distanceSquared, lengthOf, type Point, tiles, UNITS_PER_TILE } from "../units.ts";

/** A place and a direction of length 1. */
export interface Heading extends Point {
  readonly dirX: number;
  readonly dirY: number;
}

/** The nearest point of a wall tile. The tile may lie just outside the map. */
export interface WallPoint extends Point {
  readonly column: number;
  readonly row: number;
}

/** A straight part of a path. */
export interface Leg extends Heading {
  readonly length: number;
  /** The wall that ends it, if one does. */
  readonly wall?: WallPoint;
}

/** The way that a shot goes if no body stops it. It starts at the shooter's centre, and may bend. */
export interface Path {
  /** At least one. Each starts where the one before ends. */
  readonly legs: readonly Leg[];
  readonly length: number;
}

/** Shots are drawn from here on. Paths start at the centre, so a muzzle that pokes into a wall fires nothing through it. */
export const MUZZLE_UNITS: number = tiles(0.5);
/** A sweep stops at most this far short of the wall that it meets. */
const WALL_GAP_UNITS = 8;

export function headingOf({ x, y }: Point, toward: Point): Heading {
  const length = lengthOf(toward.x, toward.y);
  return { x, y, dirX: toward.x / length, dirY: toward.y / length };
}

export function ahead({ x, y, dirX, dirY }: Heading, distance: number): Heading {
  return { x: x + dirX * distance, y: y + dirY * distance, dirX, dirY };
}

export function pathOf(legs: readonly Leg[]): Path {
  return { legs, length: legs.reduce((sum, leg) => sum + leg.length, 0) };
}

/** Straight on until a circle of this radius touches a wall, or for the whole range. */
export function legToWall(grid: Grid, from: Heading, radius: number, range: number): Leg {
  const { x, y, dirX, dirY } = from;
  const length = sweepToWall(grid, from, dirX, dirY, radius, range);
  const wall = length < range ? nearestWall(grid, touchPoint(from, length)) : undefined;
  return { x, y, dirX, dirY, length, wall };
}

/** Where a shot's centre is as it touches the wall that ends its leg. */
export function touchPoint(leg: Heading, length: number): Point {
  return ahead(leg, length + WALL_GAP_UNITS);
}

export function pointOnPath({ legs }: Path, distance: number): Heading {
  let index = 0;
  for (; index < legs.length - 1 && distance > legs[index].length; index++) distance -= legs[index].length;
  return ahead(legs[index], distance);
}

export function endOf(path: Path): Heading {
  return pointOnPath(path, path.length);
}

/** The part of a path between two distances along it. A leg keeps its wall only if its end is in that part. */
export function slicePath(path: Path, from: number, to: number): Path {
  const legs: Leg[] = [];
  let start = 0;
  for (const leg of path.legs) {
    const end = start + leg.length;
    if (end >= from && (start < to || legs.length === 0)) {
      const { x, y, dirX, dirY } = ahead(leg, Math.max(0, from - start));
      const length = Math.min(end, to) - Math.max(start, from);
      legs.push({ x, y, dirX, dirY, length, wall: end <= to ? leg.wall : undefined });
    }
    start = end;
  }
  return { legs, length: to - from };
}

/** Where a shot meets a wall, or runs out of path. */
export interface Impact extends Point {
  readonly wall: WallPoint | undefined;
}

/** The ends of the legs that lie past `from`, up to and including `to`. */
export function impactsBetween(path: Path, from: number, to: number): Impact[] {
  const impacts: Impact[] = [];
  let end = 0;
  for (const leg of path.legs) {
    end += leg.length;
    if (end <= from || end > to) continue;
    const { x, y } = ahead(leg, leg.length);
    impacts.push({ x, y, wall: leg.wall });
  }
  return impacts;
}

/** How far along a path it comes nearest to a point. */
export function nearestAlong(path: Path, point: Point): number {
  let [nearest, least, start] = [0, Infinity, 0];
  for (const leg of path.legs) {
    const along = clamp((point.x - leg.x) * leg.dirX + (point.y - leg.y) * leg.dirY, 0, leg.length);
    const squared = distanceSquared(ahead(leg, along), point);
    if (squared < least) [nearest, least] = [start + along, squared];
    start += leg.length;
  }
  return nearest;
}

function nearestWall(grid: Grid, point: Point): WallPoint | undefined {
  const centreColumn = Math.floor(point.x / UNITS_PER_TILE);
  const centreRow = Math.floor(point.y / UNITS_PER_TILE);
  let nearest: WallPoint | undefined;
  for (let row = centreRow - 1; row <= centreRow + 1; row++) {
    for (let column = centreColumn - 1; column <= centreColumn + 1; column++) {
      if (!stopsShots(tileAt(grid, column, row))) continue;
      const x = clamp(point.x, column * UNITS_PER_TILE, (column + 1) * UNITS_PER_TILE);
      const y = clamp(point.y, row * UNITS_PER_TILE, (row + 1) * UNITS_PER_TILE);
      const wall = { x, y, column, row };
      if (!nearest || distanceSquared(wall, point) < distanceSquared(nearest, point)) nearest = wall;
    }
  }
  return nearest;
}
