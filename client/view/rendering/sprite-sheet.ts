import { CanvasTexture, LinearMipmapNearestFilter } from "three";

/*
 * Every flat picture, painted into one texture. Each painter draws in the square from −1 to 1, with
 * +x forward. Red is how much of the sprite's colour shows, and green adds white.
 */

type Pen = CanvasRenderingContext2D;

const TINT = "#f00";
const SHADED = "#c00";
const DARK = "#400";
const PALE = "#f80";
const BRIGHT = "#ff0";

export const SHEET_CELLS: number = 5;
const CELL_PIXELS = 160;
/** The part of a cell that its square fills. The rest keeps neighbours apart in the small mipmaps. */
export const CELL_FILL: number = 0.9;

function disc(pen: Pen, fill: string | CanvasGradient, radius: number, x: number = 0, y: number = 0): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function stroke(pen: Pen, color: string, width: number, path: string): void {
  Object.assign(pen, { strokeStyle: color, lineWidth: width, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D(path));
}

function fill(pen: Pen, color: string | CanvasGradient, path: string): void {
  pen.fillStyle = color;
  pen.fill(new Path2D(path));
}

function round(radius: number): string {
  return `M${radius} 0A${radius} ${radius} 0 1 0 ${-radius} 0A${radius} ${radius} 0 1 0 ${radius} 0Z`;
}

function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const radius = corner % 2 === 0 ? outer : inner;
    return `${radius * Math.cos((Math.PI * corner) / points)} ${radius * Math.sin((Math.PI * corner) / points)}`;
  });
  return `M${corners.join("L")}Z`;
}

function fade(gradient: CanvasGradient, from: string, to: string): CanvasGradient {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

function inked(pen: Pen, color: string, width: number, path: string): void {
  stroke(pen, DARK, width, path);
  fill(pen, color, path);
}

const LOBES = [
  [0, 0.05, 0.62],
  [-0.52, 0.2, 0.42],
  [0.52, 0.18, 0.44],
  [-0.24, -0.4, 0.44],
  [0.3, -0.32, 0.4],
  [0, 0.46, 0.42],
];

const PAINTERS = {
  solid: (pen) => fill(pen, TINT, "M-1.1 -1.1H1.1V1.1H-1.1Z"),
  disc: (pen) => disc(pen, TINT, 1),
  glow: (pen) => disc(pen, fade(pen.createRadialGradient(0, 0, 0.2, 0, 0, 1), TINT, "#f000"), 1),
  ring: (pen) => stroke(pen, TINT, 0.12, round(0.94)),
  zone(pen) {
    disc(pen, "#f446", 0.98);
    stroke(pen, TINT, 0.07, round(0.965));
  },
  self(pen) {
    disc(pen, "#f006", 0.7);
    stroke(pen, "#700", 0.3, round(0.64));
    stroke(pen, TINT, 0.2, round(0.64));
    stroke(pen, BRIGHT, 0.07, round(0.64));
    inked(pen, BRIGHT, 0.08, "M.98 0L.68 .26V-.26Z");
  },
  friend(pen) {
    disc(pen, "#f006", 0.7);
    stroke(pen, TINT, 0.14, round(0.68));
  },
  enemy(pen) {
    disc(pen, "#f005", 0.7);
    fill(pen, TINT, star(12, 0.9, 0.68) + round(0.58));
  },
  bullet(pen) {
    inked(pen, TINT, 0.2, round(0.85));
    disc(pen, PALE, 0.64, 0.1);
    disc(pen, BRIGHT, 0.46, 0.16);
  },
  trail: (pen) => fill(pen, fade(pen.createLinearGradient(-1, 0, 1, 0), "#f000", TINT), "M-1 0L1 -1V1Z"),
  beam(pen) {
    fill(pen, TINT, "M-1 -.6L1 -1V1L-1 .6Z");
    fill(pen, BRIGHT, "M-1 -.2L1 -.45V.45L-1 .2Z");
  },
  burst(pen) {
    fill(pen, TINT, star(8, 1, 0.55));
    fill(pen, BRIGHT, star(8, 0.68, 0.38));
  },
  spark(pen) {
    fill(pen, TINT, star(4, 1, 0.4));
    fill(pen, BRIGHT, star(4, 0.6, 0.22));
  },
  puff(pen) {
    for (const [x, y, radius] of LOBES) disc(pen, SHADED, radius, x, y);
    for (const [x, y, radius] of LOBES) disc(pen, TINT, radius * 0.84, x - 0.03, y - 0.07);
    disc(pen, "#f40", 0.2, -0.32, -0.48);
  },
  flame(pen) {
    fill(
      pen,
      TINT,
      "M.1 -1Q.1 -.5 .4 -.2L.6 -.5Q.8 0 .75 .35A.74 .62 0 0 1 -.72 .35Q-.8 0 -.6 -.35L-.4 -.1Q-.4 -.7 .1 -1Z",
    );
    fill(pen, "#f50", "M0 -.2C.1 .1 .38 .25 .38 .52A.38 .35 0 0 1 -.38 .52C-.38 .25 -.1 .1 0 -.2Z");
  },
  slash(pen) {
    fill(pen, TINT, "M.5 -.866A1 1 0 0 1 .5 .866A1.9 1.9 0 0 0 .5 -.866Z");
    fill(pen, BRIGHT, "M.55 -.8A.97 .97 0 0 1 .55 .8A1.2 1.2 0 0 0 .55 -.8Z");
  },
  cross(pen) {
    const path = "M.4 .4L.8 .8M-.4 .4L-.8 .8M.4 -.4L.8 -.8M-.4 -.4L-.8 -.8";
    stroke(pen, "#200", 0.36, path);
    stroke(pen, TINT, 0.18, path);
  },
  arrow: (pen) => inked(pen, TINT, 0.25, "M.85 0L-.6 .75L-.25 0L-.6 -.75Z"),
  bubble(pen) {
    disc(pen, fade(pen.createRadialGradient(0, 0, 0.5, 0, 0, 1), "#f001", "#f60c"), 1);
    stroke(pen, BRIGHT, 0.08, "M-.72 -.3A.78 .78 0 0 1 -.3 -.72");
  },
  scorch: (pen) => stroke(pen, TINT, 0.5, star(7, 0.74, 0.5) + round(0.2)),
  tuft: (pen) => fill(pen, TINT, "M-.5 .6L-.9 -.3L-.3 .1L-.05 -.8L.25 .05L.85 -.45L.5 .6Q0 .75 -.5 .6Z"),
  pebbles(pen) {
    for (const [x, y, radius] of LOBES.slice(1, 4)) {
      disc(pen, SHADED, radius * (0.8 + x / 2), x, y + 0.1);
      disc(pen, "#f20", radius * (0.72 + x / 2), x, y);
    }
  },
  flower(pen) {
    stroke(pen, TINT, 0.55, star(5, 0.62, 0.1));
    disc(pen, "#b00", 0.26);
  },
} satisfies Record<string, (pen: Pen) => void>;

export type Sprite = keyof typeof PAINTERS;

/** Each sprite's place in the sheet, in reading order. */
export const SPRITE_CELLS: ReadonlyMap<string, number> = new Map(
  Object.keys(PAINTERS).map((sprite, cell) => [sprite, cell]),
);

export function paintSpriteSheet(): CanvasTexture {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = SHEET_CELLS * CELL_PIXELS;
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  const scale = (CELL_PIXELS * CELL_FILL) / 2;
  Object.values(PAINTERS).forEach((paint, cell) => {
    const [column, row] = [cell % SHEET_CELLS, Math.floor(cell / SHEET_CELLS)];
    pen.setTransform(scale, 0, 0, scale, (column + 0.5) * CELL_PIXELS, (row + 0.5) * CELL_PIXELS);
    paint(pen);
  });
  return Object.assign(new CanvasTexture(canvas), {
    flipY: false,
    premultiplyAlpha: true,
    minFilter: LinearMipmapNearestFilter,
  });
}
