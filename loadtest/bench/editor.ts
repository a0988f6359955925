// A stroke on a 128×128 map in the editor's real page: the edit, the checks, the drawing and the saving of the draft.
import assert from "node:assert";
import type { Page } from "playwright-core";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { fragmentOf } from "../../client/editor/saving/map-link.ts";
import { launchChromium } from "../../scripts/chromium.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import type { Draft } from "../../src/maps/grid-format.ts";
import { startServer } from "../../src/server/server.ts";
import { Tile, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { printTable } from "../table.ts";
import { median, verdict } from "./measure/figures.ts";

const STROKES: number = 40;
const LIMIT_MS: number = 16;

const marked: Draft = toMapFile(hugeMap());
/** The checks' hardest case: each spawn that they add is another search of the whole floor. */
const unmarked: Draft = {
  ...marked,
  maxPlayers: 10,
  map: marked.map.map((row) => row.map((tile) => (tile === Tile.spawn ? Tile.ground : tile))),
};
const CASES: [title: string, draft: Draft, tool: string][] = [
  ["Brush", marked, "Brush"],
  ["Rectangle", marked, "Rectangle"],
  ["Fill", marked, "Fill"],
  ["Brush, ten spawns to place", unmarked, "Brush"],
];

/** From the press, across most of the map, until the page has drawn the result. Undo then takes it back, untimed. */
function timeStrokes(page: Page): Promise<number[]> {
  return page.evaluate(async (count) => {
    const board = document.querySelector(".board")!;
    const undo = document.querySelector<HTMLButtonElement>("[aria-label=Undo]")!;
    const { left, top, width, height } = board.getBoundingClientRect();
    const point = (type: string, x: number, y: number): boolean =>
      board.dispatchEvent(
        new PointerEvent(type, {
          pointerId: 1,
          clientX: left + width / 2 + x * height,
          clientY: top + y * height,
        }),
      );
    const times: number[] = [];
    for (let stroke = 0; stroke < count; stroke++) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 30)));
      const startMs = performance.now();
      point("pointerdown", 0.003, 0.1 + stroke / 400);
      point("pointermove", 0.4, 0.9);
      point("pointerup", 0.4, 0.9);
      // Preact renders in a microtask that is already queued.
      await Promise.resolve();
      if (!undo.disabled) times.push(performance.now() - startMs);
      undo.click();
    }
    return times;
  }, STROKES);
}

const server = await startServer(LOCAL_SERVER);
// The board needs no WebGL. A GPU in software would take the cores from the page, as no real one does.
const browser = await launchChromium(["--disable-gpu"]);
const results: { title: string; times: number[]; cpuMs: number }[] = [];
try {
  for (const [title, draft, tool] of CASES) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.url}/editor${fragmentOf(draft)}`);
    await page.getByRole("button", { name: "Edit a copy" }).click();
    await page.getByRole("radio", { name: tool }).check();
    await page.getByRole("radio", { name: "bush" }).check();
    await page.getByLabel("Symmetry").selectOption("halfTurn");
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    const times = await timeStrokes(page);
    const { metrics } = await devtools.send("Performance.getMetrics");
    // An undo is the same work as a stroke.
    const cpuMs = (1000 * metrics.find(({ name }) => name === "TaskDuration")!.value) / (2 * STROKES);
    assert.equal(times.length, STROKES, "a stroke was not drawn within the time that was measured");
    results.push({ title, cpuMs, times: times.sort((a, b) => a - b) });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}

const nineteenthOf20 = (times: number[]): number => times[Math.ceil(0.95 * times.length) - 1];
console.log(`${STROKES} strokes of each kind in a new page, the first included`);
printTable([
  ["Stroke", "Median, ms", "95th percentile, ms", "Slowest, ms", "Mean CPU time with layout and paint, ms"],
  ...results.map(({ title, times, cpuMs }) => [
    title,
    ...[median(times), nineteenthOf20(times), times.at(-1)!, cpuMs].map((ms) => ms.toFixed(1)),
  ]),
]);
for (const { title, times } of results)
  verdict(`${title}, 95th percentile`, nineteenthOf20(times), "≤", LIMIT_MS, " ms");
