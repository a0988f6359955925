import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { TICK_MS } from "../../src/sim/units.ts";
import { fixture, open } from "../replay/recorded-match.ts";
import { needs } from "../support/programs.ts";
import { button, eventually, useGame } from "./tab.ts";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

const timeMs = (page: Page) => page.evaluate(() => (window as any).tickfire?.frame()?.nowMs);

needs("chromium")("the replay viewer", () => {
  const game = useGame();

  async function stored(name: string, hasReplay = true) {
    const replay = fixture(name);
    const playback = await open(replay);
    const result = hasReplay ? playback.replay.result : { ...playback.replay.result, id: "0".repeat(32) };
    game.server.storage.queue.add({ result, private: false, replay: hasReplay ? replay : undefined });
    return { id: result.id, playback, replay };
  }

  async function choose(page: Page, buffer: Uint8Array) {
    const chooser = page.waitForEvent("filechooser");
    await button(page, "Open a file").click();
    await (await chooser).setFiles({ name: "a.replay", mimeType: "text/plain", buffer: Buffer.from(buffer) });
  }

  test("a link plays from its moment, and the keys and the mouse steer it", async () => {
    const { id, playback } = await stored("ball");
    const page = await game.newPage();
    await game.visit(page, { match: id, t: "6" });
    await eventually(() => timeMs(page)).toBeGreaterThan(6100);
    await page.keyboard.press("Space");
    await button(page, "Play").waitFor();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press(".");
    await eventually(() => timeMs(page)).toBe(168 * TICK_MS);
    const { players } = await page.evaluate(() => tickfire.drawn());
    for (const [sessionId, { x, y }] of playback.replay.moments[168].players)
      expect(players[sessionId]).toMatchObject({ x, y });

    const goal = (await page.getByRole("img", { name: "Goal" }).first().boundingBox())!;
    const bar = (await page.getByLabel("Seek").boundingBox())!;
    await page.mouse.click(goal.x + goal.width / 2, bar.y + bar.height / 2);
    const goalMs = playback.replay.moments.findIndex(({ scores }) => scores[0] + scores[1] > 0) * TICK_MS;
    await eventually(async () => Math.abs((await timeMs(page)) - goalMs)).toBeLessThan(500);

    await page.getByLabel("Speed").selectOption("4");
    await page.keyboard.press("End");
    await page.getByRole("region", { name: "Result" }).waitFor();
    await button(page, "Play").click();
    await eventually(() => timeMs(page)).toBeLessThan(playback.durationMs);
    expect(game.consoleErrors).toEqual([]);
    await page.close();
  });

  test("on a small phone every control takes a finger, and the whole map shows everyone", async () => {
    const { id } = await stored("deathmatch");
    const page = await game.newPage(PHONE);
    await game.visit(page, { match: id, t: "10" });
    await button(page, "Pause").tap();
    for (const control of await page.locator("#ui :is(button, select, input):visible").all()) {
      const { x, y, width, height } = (await control.boundingBox())!;
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x >= 0 && y >= 0 && x + width <= 320 && y + height <= 568).toBe(true);
    }
    await page.getByLabel("Camera").selectOption("Whole map");
    const drawn = async () => Object.values<any>((await page.evaluate(() => tickfire.drawn())).players);
    const inSight = async () =>
      (await drawn()).filter(({ screenX: x, screenY: y }) => x > 0 && x < 320 && y > 0 && y < 460);
    await eventually(async () => (await inSight()).length).toBe(10);
    await eventually(async () => JSON.stringify(await drawn()) === JSON.stringify(await drawn())).toBe(true);
    const [{ screenX, screenY }] = (await drawn()).slice(-1);
    await page.touchscreen.tap(screenX, screenY);
    await eventually(() => page.getByLabel("Camera").inputValue()).toBe("9");

    const bar = (await page.getByLabel("Seek").boundingBox())!;
    await page.touchscreen.tap(bar.x + 10, bar.y + 4);
    await eventually(() => timeMs(page)).toBeLessThan(1000);
    await page.close();
  });

  test("a download opens again, and a file that is not whole is refused", async () => {
    const { id, replay } = await stored("duos");
    const page = await game.newPage();
    await game.visit(page, { match: id });
    await button(page, "Share").click();
    expect(await page.getByLabel("Link to this moment").inputValue()).toMatch(
      new RegExp(`match=${id}&t=[\\d.]+$`),
    );
    const download = page.waitForEvent("download");
    await button(page, "Download").click();
    const saved = readFileSync(await (await download).path());
    expect(saved.equals(replay)).toBe(true);

    await game.visit(page, { match: "" });
    await choose(page, saved.subarray(0, 5000));
    await page.getByRole("dialog", { name: "That replay is cut short" }).waitFor();
    await button(page, "Close").click();
    await choose(page, saved);
    await eventually(() => timeMs(page)).toBeGreaterThan(100);
    await page.close();
  });

  test("a match whose replay is gone shows its result, and an unknown one says so", async () => {
    const { id } = await stored("ball", false);
    const page = await game.newPage();
    await game.visit(page, { match: id });
    await page.getByText("The server has no replay of this match.").waitFor();
    expect(await page.getByRole("row").count()).toBe(7);
    await game.visit(page, { match: "1".repeat(32) });
    await page.getByText("There is no such match").waitFor();
    await page.close();
  });
});
