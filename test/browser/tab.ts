import { Client } from "@colyseus/sdk";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { type CreateOptions, type JoinOptions } from "../../src/wire/protocol.ts";
import { buildPage, type TestServer, testServer } from "../support/server.ts";

declare global {
  const tickfire: any;
}

/** Open floor, with two spawns four tiles apart. */
const YARD = {
  maxPlayers: 2,
  theme: "meadow",
  map: Array.from({ length: 25 }, (_, row) =>
    Array.from({ length: 25 }, (_, column) => (row === 12 && (column === 10 || column === 14) ? 2 : 0)),
  ),
};

/** As `expect.poll`, with the patience that software drawing on a busy machine needs. */
export function eventually<T>(read: () => T) {
  return expect.poll(read, { timeout: 30_000, interval: 25 });
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

/** The intent of the next frame. */
export function intent(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    return tickfire.intent();
  });
}

/** Every frame's intent from just before `act` until just after it. */
export async function intentsDuring(page: Page, act: () => Promise<unknown>): Promise<any[]> {
  const log = await page.evaluateHandle(() => {
    const state = { seen: [] as unknown[], isOn: true };
    const note = () => {
      state.seen.push(tickfire.intent());
      if (state.isOn) requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
    return state;
  });
  await act();
  return log.evaluate(async (state) => {
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    state.isOn = false;
    return state.seen;
  });
}

/** A page predicts the end of the countdown. The match has an id only once the server has reached it too. */
export async function inTheFight(page: Page) {
  await page.waitForFunction(() => {
    const frame = (window as any).tickfire?.frame();
    return frame?.self && frame.match.phase === "playing" && frame.match.id;
  });
}

/** One server and one Chromium for a file's tests. An exception in a page fails the test that it happens in. */
export function useGame() {
  let browser: Browser;
  const thrown: string[] = [];
  const game = {
    server: undefined as unknown as TestServer,
    consoleErrors: [] as string[],

    /** A player's own browser, with nothing saved but the lowest quality. */
    async newPage(options: BrowserContextOptions = {}) {
      const page = await browser.newPage({
        viewport: { width: 640, height: 360 },
        reducedMotion: "reduce",
        ...options,
      });
      await page.addInitScript(() => (localStorage["tickfire.quality"] ??= '"low"'));
      page.on("pageerror", (error) => thrown.push(error.stack ?? error.message));
      page.on("console", (message) => message.type() === "error" && game.consoleErrors.push(message.text()));
      return page;
    },

    async newRoom(options: CreateOptions = {}) {
      const response = await fetch(`${game.server.url}/api/rooms`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ mode: "training", map: "yard", bots: 0, ...options }),
      });
      return game.room((await response.json()).roomId);
    },

    room: (id: string | null) => [...game.server.rooms].find(({ roomId }) => roomId === id)!,

    /** The room in the page's address. */
    async roomOf(page: Page) {
      await page.waitForURL(/room=/);
      return game.room(new URL(page.url()).searchParams.get("room"));
    },

    async visit(page: Page, query: Record<string, string> = {}) {
      await page.goto(`${game.server.url}/?${new URLSearchParams({ ...query, debug: "" })}`);
    },

    /** Someone with no browser, who stands still. */
    bystander: (roomId: string, options: JoinOptions = {}) =>
      new Client(game.server.url).joinById(roomId, options),
  };

  beforeAll(async () => {
    buildPage();
    [game.server, browser] = await Promise.all([testServer({ maps: { yard: YARD } }), launchChromium()]);
  });
  afterEach(() => {
    game.consoleErrors.length = 0;
    expect(thrown.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await game.server?.close();
  });
  return game;
}

export function playerNamed(room: { controller: { seating: { members: any[] } } }, name: string) {
  return room.controller.seating.members.find((member) => member.name === name).player;
}
