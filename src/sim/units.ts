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
