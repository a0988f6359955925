import { type Signal, signal } from "@preact/signals";
import type { Point } from "../../../src/sim/units.ts";
import { brushSize, paint, symmetry, tool } from "../choices.ts";
import { edit, history, unfinished } from "../current-draft.ts";
import { ERASER } from "../drawing/paints.ts";
import { beginStroke, type Stroke } from "../drawing/stroke.ts";
import { panBy, tileUnder, zoomBy } from "./viewport.ts";

const MIDDLE_BUTTON: number = 1;
const RIGHT_BUTTON: number = 2;
/** A second finger this soon after the first was meant as a pinch, so what the first drew is taken back. */
const PINCH_START_MS: number = 500;
const WHEEL_PIXELS_PER_DOUBLING: number = 400;
const WHEEL_PIXELS_PER_LINE: number = 33;

/** The tile under the mouse. */
export const hovered: Signal<Point | undefined> = signal();

/** One pointer draws. Two fingers, the middle button or a held Space pan, and a pinch or the wheel zooms. */
export class Gestures {
  readonly #board: HTMLElement;
  readonly #pointers: Map<number, Point> = new Map();
  #stroke: { extend: Stroke; startedMs: number } | undefined;
  #isSpaceHeld = false;

  constructor(board: HTMLElement) {
    this.#board = board;
    board.addEventListener("pointerdown", (event) => this.#press(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#release(event));
    board.addEventListener("pointercancel", (event) => this.#release(event));
    board.addEventListener("pointerleave", () => (hovered.value = undefined));
    board.addEventListener("wheel", (event) => this.#scroll(event), { passive: false });
    board.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", ({ code }) => (this.#isSpaceHeld ||= code === "Space"));
    addEventListener("keyup", ({ code }) => (this.#isSpaceHeld &&= code !== "Space"));
    addEventListener("blur", () => (this.#isSpaceHeld = false));
  }

  #press(event: PointerEvent): void {
    // A size that is being typed takes effect before the stroke, and the keys become shortcuts again.
    (document.activeElement as HTMLElement | null)?.blur();
    this.#board.setPointerCapture(event.pointerId);
    const at = this.#pixelOf(event);
    this.#pointers.set(event.pointerId, at);
    if (this.#pointers.size > 1) {
      if (event.timeStamp - (this.#stroke?.startedMs ?? 0) < PINCH_START_MS) unfinished.value = undefined;
      return this.#endStroke();
    }
    if (tool.value === "pan" || event.button === MIDDLE_BUTTON || this.#isSpaceHeld) return;
    const extend = beginStroke(history.value.present, tileUnder(at), {
      tool: tool.value,
      paint: event.button === RIGHT_BUTTON ? ERASER : paint.value,
      symmetry: symmetry.value,
      brushSize: brushSize.value,
    });
    this.#stroke = { extend, startedMs: event.timeStamp };
    unfinished.value = extend(tileUnder(at));
  }

  #move(event: PointerEvent): void {
    const to = this.#pixelOf(event);
    const tile = tileUnder(to);
    const isNewTile = tile.x !== hovered.value?.x || tile.y !== hovered.value.y;
    if (event.pointerType !== "touch" && isNewTile) hovered.value = tile;
    const from = this.#pointers.get(event.pointerId);
    if (!from) return;
    const other = [...this.#pointers.values()].find((each) => each !== from);
    this.#pointers.set(event.pointerId, to);
    if (this.#stroke) unfinished.value = this.#stroke.extend(tile);
    else if (other) pinch(other, from, to);
    else panBy(to.x - from.x, to.y - from.y);
  }

  #release(event: PointerEvent): void {
    if (this.#pointers.delete(event.pointerId)) this.#endStroke();
  }

  #endStroke(): void {
    this.#stroke = undefined;
    if (unfinished.value) edit(unfinished.value);
  }

  #scroll(event: WheelEvent): void {
    event.preventDefault();
    // A pinch on a touchpad comes as small steps of the wheel, with Ctrl.
    const gain = event.deltaMode !== 0 ? WHEEL_PIXELS_PER_LINE : event.ctrlKey ? 4 : 1;
    zoomBy(2 ** ((-event.deltaY * gain) / WHEEL_PIXELS_PER_DOUBLING), this.#pixelOf(event));
  }

  #pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }
}

/** One finger has moved, and the map stays under both. */
function pinch(still: Point, from: Point, to: Point): void {
  const gap = ({ x, y }: Point): number => Math.max(1, Math.hypot(x - still.x, y - still.y));
  zoomBy(gap(to) / gap(from), { x: (still.x + from.x) / 2, y: (still.y + from.y) / 2 });
  panBy((to.x - from.x) / 2, (to.y - from.y) / 2);
}
