import type { Draft } from "../../../src/maps/grid-format.ts";
import type { Point } from "../../../src/sim/units.ts";
import { boundsOf, line, region, squareAt } from "./areas.ts";
import { applyPaint, type Paint } from "./paints.ts";
import type { Symmetry } from "./symmetry.ts";

export interface StrokeStyle {
  readonly tool: "brush" | "rectangle" | "fill";
  readonly paint: Paint;
  readonly symmetry: Symmetry;
  /** The side of the brush, in tiles. */
  readonly brushSize: number;
}

/** Takes each tile that the pointer comes to, the first included, and gives the draft as it then stands. */
export type Stroke = (to: Point) => Draft;

export function beginStroke(before: Draft, start: Point, style: StrokeStyle): Stroke {
  const { tool, paint, symmetry, brushSize } = style;
  if (tool === "fill") {
    const filled = applyPaint(before, paint, region(before.map, start), symmetry);
    return () => filled;
  }
  // A place is always a rectangle.
  if (tool === "rectangle" || paint.place)
    return (to) => applyPaint(before, paint, [boundsOf([squareAt(start), squareAt(to)])], symmetry);
  let [draft, from] = [before, start];
  return (to) => {
    draft = applyPaint(draft, paint, line(from, to, brushSize), symmetry);
    from = to;
    return draft;
  };
}
