import { distance, type Point } from "../sim/units.ts";

export const STILL: Point = { x: 0, y: 0 };

/** Of length 1, or 0 if the points are the same. */
export function direction(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export function along(from: Point, heading: Point, length: number): Point {
  return { x: from.x + heading.x * length, y: from.y + heading.y * length };
}

/** The direction that goes `forward` along a heading for each `sideways` across it. */
export function veer({ x, y }: Point, forward: number, sideways: number): Point {
  return direction(STILL, { x: x * forward - y * sideways, y: y * forward + x * sideways });
}

/** Between two directions: 1 for the same, −1 for opposite ones. */
export function agreement(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** The entry of least cost. A cost of `Infinity` rules an entry out. */
export function cheapest<T>(entries: readonly T[], cost: (entry: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const entry of entries) {
    const value = cost(entry);
    if (value < least) {
      least = value;
      best = entry;
    }
  }
  return best;
}
