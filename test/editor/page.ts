import type { Page } from "playwright-core";
import { drawn } from "../maps/map-files.ts";

/* Reading and drawing on the editor's page. */

/** The maps of the saved drafts, oldest first. */
export function savedDrafts(page: Page): Promise<any[]> {
  return page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith("tickfire.draft."))
      .map((key) => JSON.parse(localStorage[key]))
      .sort((a, b) => a.savedMs - b.savedMs)
      .map(({ map }) => map),
  );
}

export const savedRows = async (page: Page) => drawn((await savedDrafts(page)).at(-1)?.map) ?? [];

/** Where a tile of a new map is on the screen, while all of the map is shown. */
export async function pointOf(page: Page, column: number, row: number) {
  const { x, y, width, height } = (await page.locator(".board").boundingBox())!;
  const tilePixels = (Math.min(width, height) - 20) / 21;
  return { x: x + width / 2 + (column - 10) * tilePixels, y: y + height / 2 + (row - 10) * tilePixels };
}

export async function drag(page: Page, from: [number, number], to = from) {
  const [start, end] = [await pointOf(page, ...from), await pointOf(page, ...to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

/** Each step gives the tile under each finger. */
export async function touch(page: Page, ...steps: [number, number][][]) {
  const devtools = await page.context().newCDPSession(page);
  for (const [index, tiles] of steps.entries()) {
    const touchPoints = await Promise.all(
      tiles.map(async (tile, id) => ({ id, ...(await pointOf(page, ...tile)) })),
    );
    await devtools.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints,
    });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const pick = (page: Page, name: string) => page.getByRole("radio", { name, exact: true }).check();
export const verdict = (page: Page) =>
  page
    .locator(".verdict:visible")
    .last()
    .innerText()
    .then((text) => text.trim());
