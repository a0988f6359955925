import type { Area } from "../../../src/sim/terrain/layout.ts";
import type { Point } from "../../../src/sim/units.ts";
import type { Size } from "./symmetry.ts";

/* The areas that the tools cover. Points are in whole tiles, and may lie outside the map. */

export function squareAt({ x, y }: Point, side: number = 1): Area {
  const back = Math.floor((side - 1) / 2);
  return { x: x - back, y: y - back, width: side, height: side };
}

export function boundsOf(areas: readonly Area[]): Area {
  return areas.reduce((a, b) => {
    const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
    const width = Math.max(a.x + a.width, b.x + b.width) - x;
    return { x, y, width, height: Math.max(a.y + a.height, b.y + b.height) - y };
  });
}

export function overlap(a: Area, b: Area): Area | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function clip(area: Area, { width, height }: Size): Area | undefined {
  return overlap(area, { x: 0, y: 0, width, height });
}

/** A brush's squares along a line, with no gap however fast the pointer moved. */
export function line(from: Point, to: Point, side: number): Area[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (axis: keyof Point, step: number): number =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) =>
    squareAt({ x: along("x", step), y: along("y", step) }, side),
  );
}

/** The tiles of one kind that are joined to `start` along rows and columns, as runs within rows. */
export function region(rows: readonly (readonly number[])[], start: Point): Area[] {
  const kind = rows[start.y]?.[start.x];
  if (kind === undefined) return [];
  const rowLength = rows[0].length;
  const taken = new Uint8Array(rowLength * rows.length);
  const isOpen = (x: number, y: number): boolean => rows[y]?.[x] === kind && !taken[y * rowLength + x];
  const runs: Area[] = [];
  const takeRun = (x: number, y: number): void => {
    let [left, right] = [x, x + 1];
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right, y)) right++;
    taken.fill(1, y * rowLength + left, y * rowLength + right);
    runs.push({ x: left, y, width: right - left, height: 1 });
  };
  takeRun(start.x, start.y);
  for (const { x: left, y, width } of runs) {
    for (let x = left; x < left + width; x++) {
      if (isOpen(x, y - 1)) takeRun(x, y - 1);
      if (isOpen(x, y + 1)) takeRun(x, y + 1);
    }
  }
  return runs;
}
