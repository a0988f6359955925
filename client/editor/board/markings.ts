import type { CheckedFile } from "../../../src/maps/check-map.ts";
import type { Draft } from "../../../src/maps/grid-format.ts";
import type { Problem } from "../../../src/maps/problems.ts";
import type { Area } from "../../../src/sim/terrain/layout.ts";
import { type Mark, PLACE_KINDS, type PlaceKind } from "../../../src/sim/terrain/places.ts";
import { termFor } from "../../language/terms.ts";
import { SYMMETRIES, type Symmetry } from "../drawing/symmetry.ts";
import { INK } from "./tile-art.ts";
import type { Viewport } from "./viewport.ts";

/* What is drawn over the tiles: the line of symmetry, places, problems and the cursor. */

const PLACE_COLORS: readonly string[] = ["#2f6bff", "#b030ff", "#00a0a0", "#e0409a"];
const PROBLEM_COLORS: Readonly<Record<Problem["level"], string>> = { error: "#ff1f3d", warn: "#ff9a00" };
/** A problem with more tiles is shaded, and its tiles are not ringed one by one. */
const MOST_RINGED_TILES: number = 12;

export interface Scene {
  readonly draft: Draft;
  readonly checked: CheckedFile;
  /** The places that the server would choose, since the author has marked none of their kind. */
  readonly derived: readonly Mark[];
  readonly symmetry: Symmetry;
  readonly cursor: readonly Area[];
}

export function placeColor(kind: PlaceKind): string {
  return PLACE_COLORS[PLACE_KINDS.indexOf(kind) % PLACE_COLORS.length];
}

/** The pen and `view` are in CSS pixels. */
export function drawMarkings(pen: CanvasRenderingContext2D, view: Viewport, scene: Scene): void {
  const { draft, checked, derived, cursor } = scene;
  drawSymmetry(pen, view, scene);
  for (const mark of [...derived, ...(draft.places ?? [])]) drawPlace(pen, view, mark);
  for (const problem of checked.problems) drawProblem(pen, view, problem);
  for (const area of cursor) outline(pen, pixelsOf(view, area), "white");
}

type Box = [x: number, y: number, width: number, height: number];

function pixelsOf({ x, y, tilePixels }: Viewport, area: Area, spare: number = 0): Box {
  const [width, height] = [area.width * tilePixels + 2 * spare, area.height * tilePixels + 2 * spare];
  return [x + area.x * tilePixels - spare, y + area.y * tilePixels - spare, width, height];
}

function outline(pen: CanvasRenderingContext2D, box: Box, color: string): void {
  pen.beginPath();
  pen.roundRect(...box, 4);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 4.5 }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: 2.5 }).stroke();
}

function drawSymmetry(pen: CanvasRenderingContext2D, view: Viewport, { draft, symmetry }: Scene): void {
  const { flipsX, flipsY } = SYMMETRIES[symmetry];
  const [x, y, width, height] = pixelsOf(view, { x: 0, y: 0, width: draft.width, height: draft.height });
  // A half turn has a point and no line.
  const [reachX, reachY] = flipsX && flipsY ? [8, 8] : [width / 2, height / 2];
  pen.fillStyle = "#19154088";
  if (flipsX) pen.fillRect(x + width / 2 - 1, y + height / 2 - reachY, 2, 2 * reachY);
  if (flipsY) pen.fillRect(x + width / 2 - reachX, y + height / 2 - 1, 2 * reachX, 2);
}

/** One that the server would choose, since the author has marked none, is faint and dashed. */
function drawPlace(pen: CanvasRenderingContext2D, view: Viewport, mark: Mark): void {
  const box = pixelsOf(view, mark, -1);
  const color = placeColor(mark.kind);
  pen.save();
  Object.assign(pen, { strokeStyle: color, fillStyle: `${color}66`, lineWidth: mark.derived ? 1.5 : 3 });
  pen.globalAlpha = mark.derived ? 0.6 : 1;
  if (mark.derived) pen.setLineDash([5, 4]);
  else pen.fillRect(...box);
  pen.strokeRect(...box);
  const size = Math.min(18, view.tilePixels * 0.7);
  Object.assign(pen, {
    font: `${size}px "Lilita One", sans-serif`,
    textAlign: "center",
    textBaseline: "middle",
  });
  pen.fillStyle = mark.derived ? color : "white";
  pen.translate(box[0] + box[2] / 2, box[1] + box[3] / 2);
  if (mark.height > 2 * mark.width) pen.rotate(-Math.PI / 2);
  if (size >= 7) pen.fillText(termFor("paint", mark.kind).toUpperCase(), 0, 0, Math.max(box[2], box[3]) - 4);
  pen.restore();
}

function drawProblem(pen: CanvasRenderingContext2D, view: Viewport, { level, tiles }: Problem): void {
  pen.fillStyle = `${PROBLEM_COLORS[level]}66`;
  for (let first = 0, next = 1; first < tiles.length; first = next++) {
    const { row: y, column: x } = tiles[first];
    while (tiles[next]?.row === y && tiles[next].column === x + next - first) next++;
    const run = { x, y, width: next - first, height: 1 };
    pen.fillRect(...pixelsOf(view, run));
    if (tiles.length <= MOST_RINGED_TILES) outline(pen, pixelsOf(view, run, 2), PROBLEM_COLORS[level]);
  }
}
