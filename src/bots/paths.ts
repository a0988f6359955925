import { MAX_SIDE } from "../maps/limits.ts";
import { BODY_RADIUS, sweepToCircle } from "../sim/terrain/collision.ts";
import { cellAt, cellCentre, type TileMap } from "../sim/terrain/tile-map.ts";
import { distance, type Point, tiles, UNITS_PER_TILE } from "../sim/units.ts";
import { along, direction, STILL } from "./vectors.ts";

/** A little less than a body, because players slide round a corner that they only brush. */
const SHOULDER = BODY_RADIUS - tiles(0.08);
const PROBE_GAP = tiles(0.3);
const LOOK_AHEAD_CELLS = 6;
/** How many steps a detour may take to miss a tile with a body on it. It must be even: see `findPath`. */
const BODY_TOLL = 12;

/** By cell. Searches never overlap, so every bot in the process shares these. */
const stepsTo = new Int32Array(MAX_SIDE * MAX_SIDE);
const cameFrom = new Int16Array(MAX_SIDE * MAX_SIDE);

export function isReachable(map: TileMap, point: Point): boolean {
  return point.x >= 0 && point.x < map.width * UNITS_PER_TILE && map.walk[cellAt(map, point)] >= 0;
}

/** Whether a player could walk this straight line without meeting a wall, water or one of `bodies`. */
export function canWalk(map: TileMap, from: Point, to: Point, bodies: readonly Point[] = []): boolean {
  const heading = direction(from, to);
  const across = { x: -heading.y, y: heading.x };
  for (let left = distance(from, to); left > 0; left -= PROBE_GAP) {
    const probe = along(from, heading, left);
    if (!isReachable(map, along(probe, across, SHOULDER))) return false;
    if (!isReachable(map, along(probe, across, -SHOULDER))) return false;
  }
  return bodies.every(
    ({ x, y }) => sweepToCircle(from.x - x, from.y - y, to.x - from.x, to.y - from.y, 2 * SHOULDER) > 1,
  );
}

/** One bot's way to its goal, kept for as long as it still leads there. */
export class Route {
  /** The goal first, and the next cell last. */
  #cells: number[] = [];

  /** Which way to walk now. */
  heading(map: TileMap, from: Point, goal: Point, bodies: readonly Point[]): Point {
    if (distance(from, goal) < tiles(LOOK_AHEAD_CELLS) && canWalk(map, from, goal, bodies))
      return direction(from, goal);
    // The longer the way, the further the goal may drift. So the searches that cost most are the rarest.
    const leadsThere =
      this.#cells.length > 0 &&
      distance(cellCentre(map, this.#cells[0]), goal) < tiles(1 + this.#cells.length / 5);
    let next = leadsThere ? this.#furthestInReach(map, from, bodies) : undefined;
    if (!next) {
      this.#cells = findPath(map, from, goal, bodies);
      if (this.#cells.length === 0) return isReachable(map, goal) ? direction(from, goal) : STILL;
      next = this.#furthestInReach(map, from, bodies) ?? cellCentre(map, this.#cells[this.#cells.length - 1]);
    }
    return direction(from, next);
  }

  /** Cuts corners, and forgets the cells that it cuts. */
  #furthestInReach(map: TileMap, from: Point, bodies: readonly Point[]): Point | undefined {
    const cells = this.#cells;
    if (cells.at(-1) === cellAt(map, from)) cells.pop();
    let furthest: Point | undefined;
    for (let index = cells.length - 1; index >= 0; index--) {
      const centre = cellCentre(map, cells[index]);
      const isTooFar = furthest && distance(from, centre) > tiles(LOOK_AHEAD_CELLS);
      if (isTooFar || !canWalk(map, from, centre, bodies)) break;
      furthest = centre;
      cells.length = index + 1;
    }
    return furthest;
  }
}

/**
 * A* along rows and columns. A step either nears the goal or adds exactly 2 to the estimate of the whole
 * way, so the open cells need no heap: they wait in one stack for each estimate.
 */
function findPath(map: TileMap, from: Point, to: Point, bodies: readonly Point[]): number[] {
  if (!isReachable(map, to)) return [];
  const { width, walk } = map;
  const start = cellAt(map, from);
  const goal = cellAt(map, to);
  const taken = bodies.map((body) => cellAt(map, body));
  const columnsTo = (cell: number): number => (goal % width) - (cell % width);
  const rowsTo = (cell: number): number => Math.floor(goal / width) - Math.floor(cell / width);
  const estimate = (cell: number): number => Math.abs(columnsTo(cell)) + Math.abs(rowsTo(cell));
  const stacks: (number[] | undefined)[] = [[start]];
  const visit = (cell: number, columns: number, rows: number): void => {
    const column = (cell % width) + columns;
    const next = cell + columns + rows * width;
    if (column < 0 || column >= width || !(walk[next] >= 0)) return;
    const steps = stepsTo[cell] + 1 + (next !== goal && taken.includes(next) ? BODY_TOLL : 0);
    if (stepsTo[next] !== -1 && stepsTo[next] <= steps) return;
    stepsTo[next] = steps;
    cameFrom[next] = cell;
    (stacks[(steps + estimate(next) - estimate(start)) / 2] ??= []).push(next);
  };

  stepsTo.fill(-1, 0, walk.length);
  stepsTo[start] = 0;
  for (const stack of stacks) {
    for (let cell = stack?.pop(); cell !== undefined; cell = stack?.pop()) {
      if (cell === goal) return wayBack(goal, start);
      // The last one in is tried first: along the axis with further to go, which keeps near the straight line.
      const columns = Math.sign(columnsTo(cell)) || 1;
      const rows = Math.sign(rowsTo(cell)) || 1;
      const isWide = Math.abs(columnsTo(cell)) > Math.abs(rowsTo(cell));
      visit(cell, -columns, 0);
      visit(cell, 0, -rows);
      if (isWide) visit(cell, 0, rows);
      visit(cell, columns, 0);
      if (!isWide) visit(cell, 0, rows);
    }
  }
  return [];
}

function wayBack(goal: number, start: number): number[] {
  const cells: number[] = [];
  for (let cell = goal; cell !== start; cell = cameFrom[cell]) cells.push(cell);
  return cells;
}
