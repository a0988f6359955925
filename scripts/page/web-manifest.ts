// Lets the game be installed to a home screen. The icons are painted here, from the outline of the page's own.
import { PNG } from "pngjs";
import type { Plugin } from "vite";

type Corner = readonly [x: number, y: number];

/** On the 32 × 32 grid of client/icon.svg. */
const BOLT: readonly Corner[] = [
  [19, 3],
  [7, 18],
  [14, 18],
  [12, 29],
  [25, 13],
  [17, 13],
];
const [BLUE, INK, GOLD] = [
  [0x2f, 0x6b, 0xff],
  [0x19, 0x15, 0x40],
  [0xff, 0xd2, 0x2e],
];
/** A launcher may cut an icon to a circle of 80% of its side, so the grid is drawn with a margin. */
const GRID_WITH_MARGIN = 40;
const OUTLINE = 1;
const SIDES = [192, 512];

/** To the bolt's edge, and negative inside it. */
function signedDistance(x: number, y: number): number {
  let [least, isInside] = [Infinity, false];
  for (const [index, [fromX, fromY]] of BOLT.entries()) {
    const [toX, toY] = BOLT[(index + 1) % BOLT.length];
    const [across, down] = [toX - fromX, toY - fromY];
    const along = Math.min(
      1,
      Math.max(0, ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2)),
    );
    least = Math.min(least, Math.hypot(x - fromX - along * across, y - fromY - along * down));
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) * across) / down) isInside = !isInside;
  }
  return isInside ? -least : least;
}

function paintIcon(side: number): Buffer {
  const png = new PNG({ width: side, height: side });
  const scale = side / GRID_WITH_MARGIN;
  const onGrid = (pixel: number): number => (pixel + 0.5 - side / 2) / scale + 16;
  for (let pixel = 0; pixel < side * side; pixel++) {
    const distance = signedDistance(onGrid(pixel % side), onGrid(Math.floor(pixel / side)));
    const [ink, gold] = [OUTLINE, -OUTLINE].map((edge) =>
      Math.min(1, Math.max(0, (edge - distance) * scale + 0.5)),
    );
    const color = BLUE.map((blue, part) => blue * (1 - ink) + INK[part] * (ink - gold) + GOLD[part] * gold);
    png.data.set([...color, 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

export function webManifest(): Plugin {
  const iconPath = (side: number): string => `icon-${side}.png`;
  return {
    name: "web-manifest",
    apply: "build",
    transformIndexHtml: (_html, { path }) =>
      path === "/index.html"
        ? [
            { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
            {
              tag: "link",
              attrs: { rel: "apple-touch-icon", href: `./${iconPath(SIDES[0])}` },
              injectTo: "head",
            },
          ]
        : undefined,
    generateBundle(): void {
      for (const side of SIDES)
        this.emitFile({ type: "asset", fileName: iconPath(side), source: paintIcon(side) });
      const manifest = {
        name: "Tickfire",
        short_name: "Tickfire",
        start_url: "./",
        scope: "./",
        display: "fullscreen",
        theme_color: "#2f6bff",
        background_color: "#2f6bff",
        icons: SIDES.flatMap((side) =>
          ["any", "maskable"].map((purpose) => ({
            src: iconPath(side),
            sizes: `${side}x${side}`,
            type: "image/png",
            purpose,
          })),
        ),
      };
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source: JSON.stringify(manifest) });
    },
  };
}
