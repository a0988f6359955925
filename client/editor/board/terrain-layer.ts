import type { Draft } from "../../../src/maps/grid-format.ts";
import type { Area } from "../../../src/sim/terrain/layout.ts";
import { Tile, TILE_KINDS } from "../../../src/sim/terrain/tiles.ts";
import { clip } from "../drawing/areas.ts";
import { colorsOf, INK, spriteOf } from "./tile-art.ts";
import type { Viewport } from "./viewport.ts";

/** Smaller tiles are plain squares, since a picture could not be made out and there are very many. */
const MIN_SPRITE_PIXELS: number = 7;

/** The tiles, on a canvas of their own. While the viewport stays, only the rows that changed are drawn again. */
export class TerrainLayer {
  readonly #pen: CanvasRenderingContext2D;
  #drawn: { key: string; rows: readonly number[][] } = { key: "", rows: [] };
  #sprites: { key: string; byTile: HTMLCanvasElement[] } = { key: "", byTile: [] };

  constructor(canvas: HTMLCanvasElement) {
    this.#pen = canvas.getContext("2d")!;
  }

  /** `view` is in the canvas's own pixels. */
  draw(draft: Draft, view: Viewport): void {
    const { width, height } = this.#pen.canvas;
    const key = [
      width,
      height,
      view.x,
      view.y,
      view.tilePixels,
      draft.width,
      draft.height,
      draft.theme,
    ].join();
    const isFresh = key !== this.#drawn.key;
    if (isFresh) this.#drawBorder(draft, view);
    const [x, y] = [Math.floor(-view.x / view.tilePixels), Math.floor(-view.y / view.tilePixels)];
    const span = (pixels: number): number => Math.ceil(pixels / view.tilePixels) + 1;
    const seen = clip({ x, y, width: span(width), height: span(height) }, draft);
    const colors = TILE_KINDS.map(({ id }) => colorsOf(id, draft)[0]);
    for (let row = seen?.y ?? 0; seen && row < seen.y + seen.height; row++) {
      const columns = isFresh ? seen : changedSpan(this.#drawn.rows[row], draft.map[row]);
      if (columns) this.#drawRow(draft, view, colors, row, columns);
    }
    this.#drawn = { key, rows: draft.map };
  }

  #drawBorder({ width, height }: Draft, { x, y, tilePixels }: Viewport): void {
    const pen = this.#pen;
    const edge = 3 * devicePixelRatio;
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = INK;
    pen.beginPath();
    pen.roundRect(
      x - edge,
      y - edge,
      width * tilePixels + 2 * edge,
      height * tilePixels + 3 * edge,
      2 * edge,
    );
    pen.fill();
  }

  #drawRow(draft: Draft, view: Viewport, colors: string[], row: number, { x, width }: Columns): void {
    const pen = this.#pen;
    const tiles = draft.map[row];
    // Whole pixels, or seams would show between tiles.
    const leftOf = (column: number): number => Math.round(view.x + column * view.tilePixels);
    const top = Math.round(view.y + row * view.tilePixels);
    const height = Math.round(view.y + (row + 1) * view.tilePixels) - top;
    const fill = (color: string, from: number, to: number): void => {
      pen.fillStyle = color;
      pen.fillRect(leftOf(from), top, leftOf(to) - leftOf(from), height);
    };
    const sprites = view.tilePixels >= MIN_SPRITE_PIXELS * devicePixelRatio && this.#spritesFor(draft, view);
    fill(colors[Tile.ground], x, x + width);
    for (let column = x, next = x + 1; column < x + width; column = next++) {
      const tile = tiles[column];
      if (sprites) {
        if ((row + column) % 2 === 1) fill("#19154012", column, next);
        if (tile !== Tile.ground)
          pen.drawImage(sprites[tile], leftOf(column), top, leftOf(next) - leftOf(column), height);
      } else {
        while (next < x + width && tiles[next] === tile) next++;
        if (tile !== Tile.ground) fill(colors[tile], column, next);
      }
    }
  }

  #spritesFor(draft: Draft, { tilePixels }: Viewport): HTMLCanvasElement[] {
    const side = Math.round(tilePixels);
    const key = `${draft.theme} ${side}`;
    if (key !== this.#sprites.key)
      this.#sprites = { key, byTile: TILE_KINDS.map(({ id }) => spriteOf(id, draft, side)) };
    return this.#sprites.byTile;
  }
}

type Columns = Pick<Area, "x" | "width">;

function changedSpan(before: readonly number[], after: readonly number[]): Columns | undefined {
  const differs = (tile: number, column: number): boolean => tile !== before[column];
  const x = before === after ? -1 : after.findIndex(differs);
  return x < 0 ? undefined : { x, width: after.findLastIndex(differs) + 1 - x };
}
