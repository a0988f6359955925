import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { button, eventually, intent, intentsDuring, inTheFight, useGame } from "./tab.ts";

needs("chromium")("emotes in a browser", () => {
  const game = useGame();

  /** The page's player, with a teammate who has no browser. */
  async function withMate(page: Page) {
    const room = await game.newRoom({ mode: "gems", map: "ford", lobby: true, bots: 1, skill: "easy" });
    const mate = Object.assign(await game.bystander(room.roomId, { name: "Bea" }), { heard: [] as any[] });
    mate.onMessage("emote", (emote) => emote.sessionId !== mate.sessionId && mate.heard.push(emote));
    mate.send("emotes");
    await game.visit(page, { room: room.roomId, name: "Ada" });
    await eventually(() => room.controller.seating.contenders.length).toBe(2);
    for (const { sessionId } of room.controller.seating.contenders)
      room.command({ type: "team", team: 0, sessionId });
    room.command({ type: "start" });
    await inTheFight(page);
    return mate;
  }

  test("go by key and by pad, and a muted player's do not show", async () => {
    const page = await game.newPage();
    const mate = await withMate(page);
    const kinds = () => mate.heard.map(({ kind }) => kind);
    await page.keyboard.press("3");
    await page.locator(".view-emote").waitFor();
    await page.keyboard.press("q");
    await page.locator(".view-ping", { hasText: "Ada" }).waitFor();
    for (const held of [12, 11]) {
      await page.evaluate((held) => {
        const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === held }));
        navigator.getGamepads = () => [{ index: 0, mapping: "standard", axes: [0, 0, 0, 0], buttons } as any];
      }, held);
      await intent(page);
    }
    await eventually(kinds).toEqual(["love", "ping", "thumbsUp", "ping"]);

    const beasPing = page.locator(".view-ping", { hasText: "Bea" });
    await page.keyboard.press("Escape");
    await page.getByRole("checkbox", { name: "Bea" }).check();
    mate.send("emote", { kind: "ping", x: 900, y: 900 });
    await mate.request("command", { type: "again" });
    await intentsDuring(page, () => intent(page));
    expect(await beasPing.count()).toBe(0);
    await page.getByRole("checkbox", { name: "Bea" }).uncheck();
    mate.send("emote", { kind: "ping", x: 900, y: 900 });
    await beasPing.waitFor({ state: "attached" });
    await Promise.all([page.close(), mate.leave()]);
  });

  test("go by touch, from buttons of 44 px that cover no other control, and fire nothing", async () => {
    const page = await game.newPage({
      viewport: { width: 568, height: 320 },
      hasTouch: true,
      isMobile: true,
    });
    const mate = await withMate(page);
    await button(page, "Emotes").tap();
    for (const [width, height] of [
      [360, 640],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await intent(page);
      const faults = await page.evaluate(() => {
        const boxes = (selector: string) =>
          [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
        const others = boxes(".hud nav > button, .score, .ammo, .special, .move-stick, .fire-stick");
        const meet = (a: DOMRect, b: DOMRect) =>
          a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return boxes(".emotes button, .emote-tray").map(
          (box) =>
            Math.min(box.width, box.height) < 44 ||
            box.left < 0 ||
            box.right > innerWidth ||
            others.some((other) => meet(box, other)),
        );
      });
      expect(faults).toEqual(Array(9).fill(false));
    }
    const intents = await intentsDuring(page, async () => {
      await button(page, "Angry").tap();
      await button(page, "Emotes").tap();
      await button(page, "Team ping").tap();
      await page.touchscreen.tap(300, 160);
      const pin = (await page.locator(".view-ping").boundingBox())!;
      expect(Math.hypot(pin.x + pin.width / 2 - 300, pin.y + pin.height - 160)).toBeLessThan(30);
    });
    await eventually(() => mate.heard.map(({ kind }) => kind)).toEqual(["angry", "ping"]);
    expect(intents.some(({ fire }) => fire)).toBe(false);
    await Promise.all([page.close(), mate.leave()]);
  });
});
