/** Positions are integers: origin at the map's top left, x along the columns, y down the rows. */
export const UNITS_PER_TILE: number = 512;
export const TICK_MS: number = 30;
export const TICKS_PER_SECOND: number = 1000 / TICK_MS;

export interface Point {
  x: number;
  y: number;
}

/** A length in tiles, as units. */
export function tiles(count: number): number {
  return Math.round(count * UNITS_PER_TILE);
}

/** A duration in seconds, as room ticks or as a player's steps. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

/** A speed in tiles a second, as units a tick. */
export function tilesPerSecond(count: number): number {
  return Math.round((count * UNITS_PER_TILE) / TICKS_PER_SECOND);
}

export function distanceSquared(a: Point, b: Point): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

export function distance(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** `Math.sqrt` is exactly rounded in every engine; `Math.hypot` is not. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, least: number, most: number): number {
  return value < least ? least : value > most ? most : value;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}
