import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { clamp, type Point } from "../../../src/sim/units.ts";
import { draft } from "../current-draft.ts";
import type { Size } from "../drawing/symmetry.ts";

/* Zoom and pan. Pixels are CSS pixels from the board's top left corner. */

const MAX_TILE_PIXELS: number = 96;
const MARGIN_PIXELS: number = 10;
/** Large enough to mend a problem with a finger. */
const CLOSE_TILE_PIXELS: number = 28;

export interface Viewport {
  /** Where the map's top left corner is. */
  readonly x: number;
  readonly y: number;
  readonly tilePixels: number;
}

export const boardSize: Signal<Size> = signal({ width: 1, height: 1 });
/** Unset, the whole map is shown, whatever its size or the window's. */
const chosen: Signal<Viewport | undefined> = signal();

const fitted: ReadonlySignal<Viewport> = computed(() => {
  const [board, map] = [boardSize.value, draft.value];
  const most = (side: keyof Size): number => (board[side] - 2 * MARGIN_PIXELS) / map[side];
  const tilePixels = clamp(Math.min(most("width"), most("height")), 1, MAX_TILE_PIXELS);
  return centredOn({ x: map.width / 2, y: map.height / 2 }, tilePixels);
});

export const viewport: ReadonlySignal<Viewport> = computed(() => chosen.value ?? fitted.value);

export function tileUnder(pixel: Point): Point {
  const { x, y, tilePixels } = viewport.value;
  return { x: Math.floor((pixel.x - x) / tilePixels), y: Math.floor((pixel.y - y) / tilePixels) };
}

export function zoomToFit(): void {
  chosen.value = undefined;
}

export function zoomBy(factor: number, about: Point = middle()): void {
  const { x, y, tilePixels } = viewport.value;
  const scale = clamp(tilePixels * factor, fitted.value.tilePixels / 2, MAX_TILE_PIXELS) / tilePixels;
  moveTo(about.x + (x - about.x) * scale, about.y + (y - about.y) * scale, tilePixels * scale);
}

export function panBy(pixelsX: number, pixelsY: number): void {
  const { x, y, tilePixels } = viewport.value;
  moveTo(x + pixelsX, y + pixelsY, tilePixels);
}

export function zoomToTile({ x, y }: Point): void {
  chosen.value = centredOn(
    { x: x + 0.5, y: y + 0.5 },
    Math.max(viewport.value.tilePixels, CLOSE_TILE_PIXELS),
  );
}

/** Some of the map always stays in the middle of the board, so it cannot be lost. */
function moveTo(x: number, y: number, tilePixels: number): void {
  const { width, height } = draft.value;
  const centre = middle();
  chosen.value = {
    x: clamp(x, centre.x - width * tilePixels, centre.x),
    y: clamp(y, centre.y - height * tilePixels, centre.y),
    tilePixels,
  };
}

function centredOn(tile: Point, tilePixels: number): Viewport {
  const { x, y } = middle();
  return { x: x - tile.x * tilePixels, y: y - tile.y * tilePixels, tilePixels };
}

function middle(): Point {
  return { x: boardSize.value.width / 2, y: boardSize.value.height / 2 };
}
