import { clamp, distanceSquared, type Point, UNITS_PER_TILE } from "../units.ts";
import type { TileChange } from "./changes.ts";
import { type Grid, tileAt } from "./grid.ts";
import { TILE_KINDS } from "./tiles.ts";

/** What an attack does to the tiles that reach into its `breakRadius` round the point where it ends. */
export function tilesBroken(grid: Grid, { breakRadius }: { breakRadius: number }, at: Point): TileChange[] {
  const changes: TileChange[] = [];
  if (breakRadius === 0) return changes;
  const index = (units: number): number => Math.floor(units / UNITS_PER_TILE);
  const nearest = (units: number, line: number): number =>
    clamp(units, line * UNITS_PER_TILE, (line + 1) * UNITS_PER_TILE);
  for (let row = index(at.y - breakRadius); row <= index(at.y + breakRadius); row++) {
    for (let column = index(at.x - breakRadius); column <= index(at.x + breakRadius); column++) {
      const { breaksInto } = TILE_KINDS[tileAt(grid, column, row)];
      const gapSquared = distanceSquared(at, { x: nearest(at.x, column), y: nearest(at.y, row) });
      if (breaksInto !== undefined && gapSquared <= breakRadius * breakRadius)
        changes.push([row * grid.width + column, breaksInto]);
    }
  }
  return changes;
}
