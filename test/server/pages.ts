import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { PASSWORD } from "../support/server.ts";
import { until } from "./visitors.ts";

/* A player's and a host's browser, for the tests of hosting. */

export const AS_HOST = {
  httpCredentials: { username: "admin", password: PASSWORD },
  viewport: { width: 1280, height: 800 },
};

export async function startBrowser(args: string[] = []) {
  const browser = await launchChromium(args);
  onTestFinished(() => browser.close());
  return browser;
}

/** `errors` has all that the console shows as an error, a breach of the content policy included. */
export async function openPage(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const page = await browser.newPage({
    viewport: { width: 400, height: 300 },
    ignoreHTTPSErrors: true,
    ...options,
  });
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) => message.type() === "error" && errors.push(`${message.text()} ${message.location().url}`),
  );
  await page.goto(url);
  return Object.assign(page, { errors });
}

export const roomOf = (page: Page) => new URL(page.url()).searchParams.get("room");

/** What a page with `&debug` last drew. */
export const seenBy = (page: Page) =>
  page.evaluate(() => {
    const { tickfire } = window as any;
    const { self, players } = tickfire.drawn();
    const match = tickfire.frame()?.match;
    const other: any = Object.entries(players).find(([id]) => id !== self)?.[1];
    return {
      id: self,
      self: players[self],
      other,
      mode: match?.mode.id,
      map: tickfire.frame()?.map.id,
      phase: match?.phase,
      scores: match?.scores.slice(0, 2),
    };
  });

/** Walks about until the server has the player a tile from where they began. */
export async function expectToWalk(page: Page) {
  await until(async () =>
    expect(await seenBy(page)).toMatchObject({ phase: "playing", self: expect.anything() }),
  );
  const start = (await seenBy(page)).self;
  let turn = 0;
  await until(async () => {
    await page.keyboard.press(["d", "s", "a", "w"][turn++ % 4], { delay: 600 });
    const { x, y } = await page.evaluate(() => (window as any).tickfire.frame().self.server);
    expect(Math.hypot(x - start.x, y - start.y)).toBeGreaterThan(512);
  });
}
