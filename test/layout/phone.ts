import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { probeWebGl } from "../../scripts/webgl-probe.ts";
import { MAX_NAME_LENGTH } from "../../src/wire/protocol.ts";
import type { useGame } from "../browser/tab.ts";
import { layoutFaults } from "./faults.ts";

export const SIZES = [
  [568, 320],
  [640, 360],
  [667, 375],
  [844, 340],
  [844, 390],
  [360, 640],
  [375, 553],
  [390, 844],
];

/** The widest letters of each script, with nowhere to break. */
export const LONGEST_NAMES = ["W", "뷁", "M", "쀍"].map((letter) => letter.repeat(MAX_NAME_LENGTH));

/** A folder to save a picture of each screen in. */
const PICTURES = process.env.LAYOUT_PICTURES;

/** `saved` is what the browser has in its storage. */
export async function newPhone(game: ReturnType<typeof useGame>, locale: string, saved: object = {}) {
  const page = await game.newPage({ hasTouch: true, isMobile: true, locale });
  await page.addInitScript(
    (values) => {
      for (const [key, value] of Object.entries(values))
        localStorage[`tickfire.${key}`] ??= JSON.stringify(value);
    },
    // A fullscreen window cannot be resized.
    { name: LONGEST_NAMES[0], goesFullscreen: false, ...saved },
  );
  await probeWebGl(page);
  if (!PICTURES) await page.addInitScript(() => (probe.skipsDraws = true));
  return page;
}

interface Options {
  /** A selector for a panel that lies over the rest. An open dialog is taken for one. */
  within?: string;
  mayScroll?: boolean;
  sizes?: number[][];
  /** A script fits the screen to its size, a frame after a resize. */
  isScripted?: boolean;
}

/** Measures what the page shows now, at each size. */
export async function expectToFit(
  page: Page,
  screen: string,
  { within, mayScroll = true, sizes = SIZES, isScripted }: Options = {},
) {
  const found = new Map<string, string[]>();
  const language = await page.evaluate(() => document.fonts.ready.then(() => document.documentElement.lang));
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction((size) => `${innerWidth}×${innerHeight}` === size, `${width}×${height}`, {
      polling: 10,
    });
    if (isScripted)
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    for (const fault of new Set(await page.evaluate(layoutFaults, { within, mayScroll })))
      found.set(fault, [...(found.get(fault) ?? []), `${width}×${height}`]);
    if (PICTURES)
      await page.screenshot({ path: join(PICTURES, `${language}-${screen}-${width}x${height}.png`) });
  }
  expect.soft([...found].map(([fault, where]) => `${screen}: ${fault} at ${where.join(", ")}`)).toEqual([]);
}

/** The words differ by language, so controls are found by their place. */
export async function press(page: Page, selector: string, shows: string) {
  await page.locator(selector).first().dispatchEvent("click");
  await page.locator(shows).first().waitFor();
}

export async function closeDialog(page: Page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}
