import type { MapDetails } from "../../../src/sim/terrain/tile-map.ts";
import { Tile, TILE_KINDS } from "../../../src/sim/terrain/tiles.ts";
import { type Theme, themeOf } from "../../view/terrain/themes.ts";
import { tileLookOf } from "../../view/terrain/tile-looks.ts";

/* Tiles from above. A picture follows from the tile's rules, its look and the theme, so a new tile needs none. */

export const INK: string = "#191540";

export function css(color: number): string {
  return `#${color.toString(16).padStart(6, "0")}`;
}

/** The darker and the lighter colour of a tile. */
export function colorsOf(tile: number, details: MapDetails): [string, string] {
  const theme: Theme = themeOf(details);
  const { prop, color } = tileLookOf(tile);
  if (tile === Tile.ground) return [css(theme.ground), css(theme.ground)];
  if (prop === "wall") return [css(theme.wall[0].color), css(theme.wall[1].color)];
  if (prop === "bush") return [css(theme.bush.at(-1)!.color), css(theme.bush[0].color)];
  return [color, color];
}

/** Draws on a square of side 1, over the ground. */
export function drawTile(pen: CanvasRenderingContext2D, tile: number, details: MapDetails): void {
  const { stopsShots, conceals } = TILE_KINDS[tile];
  const [dark, light] = colorsOf(tile, details);
  const shape = (color: string, isOutlined: boolean, trace: () => void): void => {
    Object.assign(pen, { fillStyle: color, strokeStyle: INK, lineWidth: 0.06 });
    pen.beginPath();
    trace();
    pen.fill();
    if (isOutlined) pen.stroke();
  };
  const disc = (x: number, y: number, radius: number) => (): void => pen.arc(x, y, radius, 0, 2 * Math.PI);

  if (stopsShots) {
    shape(dark, true, () => pen.roundRect(0.03, 0.03, 0.94, 0.94, 0.14));
    shape(dark === light ? "#ffffff40" : light, false, () => pen.roundRect(0.07, 0.07, 0.86, 0.62, 0.1));
    if (dark === light) strokeWith(pen, INK, "M.56.05L.4.34L.6.5L.42.72L.5.95");
  } else if (conceals) {
    shape(dark, false, () => pen.roundRect(0, 0, 1, 1, 0.25));
    for (const [x, y] of [
      [0.3, 0.64],
      [0.7, 0.64],
      [0.5, 0.34],
    ])
      shape(light, true, disc(x, y, 0.25));
  } else if (tileLookOf(tile).isWater) {
    shape(dark, false, () => pen.rect(0, 0, 1, 1));
    strokeWith(pen, "#ffffffa0", "M.12.35q.1-.12.2 0t.2 0M.48.7q.1-.12.2 0t.2 0");
  } else if (tile !== Tile.ground) {
    shape(dark, true, disc(0.5, 0.5, 0.42));
    shape("white", false, disc(0.5, 0.37, 0.13));
    shape("white", false, () => pen.arc(0.5, 0.75, 0.22, Math.PI, 0));
  }
}

function strokeWith(pen: CanvasRenderingContext2D, color: string, path: string): void {
  Object.assign(pen, { strokeStyle: color, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

/** A tile as a picture of `side` pixels. It is clear where the ground shows. */
export function spriteOf(tile: number, details: MapDetails, side: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = sprite.getContext("2d")!;
  pen.scale(side, side);
  drawTile(pen, tile, details);
  return sprite;
}
