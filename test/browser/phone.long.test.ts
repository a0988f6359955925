import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { probeWebGl } from "../../scripts/webgl-probe.ts";
import { tiles } from "../../src/sim/units.ts";
import { needs } from "../support/programs.ts";
import { button, eventually, intent, intentsDuring, inTheFight, playerNamed, useGame } from "./tab.ts";

/** Stands in for the parts of a phone that a headless browser lacks, and notes what is asked of them. */
function fakePhone() {
  const phone = ((window as any).phone = { locks: 0, buzzes: 0, fullscreens: 0 });
  navigator.vibrate = () => ++phone.buzzes > 0;
  navigator.wakeLock.request = async () => (phone.locks++, { release: async () => phone.locks-- }) as any;
  Element.prototype.requestFullscreen = async () => {
    phone.fullscreens++;
  };
  probe.skipsDraws = true;
}

needs("chromium")("on a phone", () => {
  const game = useGame();

  async function newPhone() {
    const page = await game.newPage({ hasTouch: true, isMobile: true });
    await probeWebGl(page);
    await page.addInitScript(fakePhone);
    const devtools = await page.context().newCDPSession(page);
    const touch = (
      type: "touchStart" | "touchMove" | "touchEnd",
      ...touchPoints: { x: number; y: number }[]
    ) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    return { page, devtools, touch, phone: () => page.evaluate(() => (window as any).phone) };
  }

  async function centreOf(page: Page, selector: string) {
    const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2, width };
  }

  test("the menu works before the match's code has come, and Play waits for it", async () => {
    const { page } = await newPhone();
    const held: (() => void)[] = [];
    const html = await (await fetch(game.server.url)).text();
    await page.route("**/assets/*.js", (route) =>
      html.includes(route.request().url().split("/").at(-1)!)
        ? route.continue()
        : held.push(() => route.continue()),
    );
    await page.goto(`${game.server.url}/?debug`, { waitUntil: "commit" });
    await page.getByRole("radio", { name: /^Training/ }).tap();
    await button(page, "Play").tap();
    await page.getByText("Joining…").waitFor();
    expect(await page.locator("canvas").count()).toBe(0);
    await page.unrouteAll();
    await inTheFight(page);
    expect(held.length).toBeGreaterThan(0);

    await page.route("**/assets/start-match-code*", (route) => route.abort());
    await page.reload();
    await page.getByText("Cannot reach the server").waitFor();
    await page.close();
  });

  test("it can be installed", async () => {
    const { page, devtools } = await newPhone();
    await game.visit(page);
    const { errors, url, data } = await devtools.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { display, icons } = JSON.parse(data!);
    expect(display).toBe("fullscreen");
    for (const { src, sizes } of icons) {
      const png = Buffer.from(await (await fetch(new URL(src, url))).arrayBuffer());
      expect(`${png.readUint32BE(16)}x${png.readUint32BE(20)}`).toBe(sizes);
    }
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    await page.close();
  });

  test("Back goes to the previous screen, opens the menu in a match, and leaves only from home", async () => {
    const { page, phone } = await newPhone();
    const back = () => page.evaluate(() => history.back());
    const before = `${game.server.url}/api/maps`;
    await page.goto(before);
    await game.visit(page);
    await button(page, "Open rooms").tap();
    await page.locator(".rooms").waitFor();
    await back();
    await button(page, "Settings").tap();
    await page.getByRole("dialog").waitFor();
    await back();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await button(page, "Private room").tap();
    await page.locator(".lobby").waitFor();
    await back();
    await page.getByRole("radio", { name: /^Training/ }).tap();
    await button(page, "Play").tap();
    await inTheFight(page);
    expect(await phone()).toMatchObject({ locks: 1, fullscreens: 2 });

    const address = page.url();
    await page.reload();
    await inTheFight(page);
    for (const state of ["attached", "detached", "attached"] as const) {
      await back();
      await page.getByRole("dialog", { name: "Menu" }).waitFor({ state });
      await eventually(() => page.url()).toBe(address);
    }
    await button(page, "Leave").tap();
    await eventually(phone).toMatchObject({ locks: 0 });
    await back();
    await page.waitForURL(before);
    await page.close();
  });

  test("Settings has sticks and no keys, and fixed left-handed sticks work from their centres", async () => {
    const { page, touch } = await newPhone();
    const room = await game.newRoom();
    await game.visit(page, { room: room.roomId, name: "Ada" });
    await button(page, "Menu").tap();
    await button(page, "Settings").tap();
    for (const name of ["Large", "Fixed", "Left-handed"]) await page.getByRole("radio", { name }).tap();
    expect(await page.locator(".bindings").count()).toBe(0);
    await page.reload();
    await inTheFight(page);

    const [move, fire] = [await centreOf(page, ".move-stick"), await centreOf(page, ".fire-stick")];
    expect([move.x > 500, fire.x < 140, move.width]).toEqual([true, true, 128]);
    await touch("touchStart", { x: move.x, y: move.y - 64 });
    await eventually(() => intent(page)).toMatchObject({
      moveX: expect.closeTo(0),
      moveY: expect.closeTo(-1),
    });
    await touch("touchEnd");
    await touch("touchStart", { x: fire.x, y: fire.y - 40 });
    await touch("touchMove", { x: fire.x + 64, y: fire.y });
    const [shot] = (await intentsDuring(page, () => touch("touchEnd"))).filter((each) => each.fire);
    expect(shot.aimX).toBeGreaterThan(tiles(5));
    expect(Math.abs(shot.aimY / shot.aimX)).toBeLessThan(0.017);
    await page.close();
  });

  test("in every corner the player is clear of the HUD, and most of the picture is the field", async () => {
    const { page } = await newPhone();
    const room = await game.newRoom();
    await page.addInitScript(() => (localStorage["tickfire.knowsControls"] = "true"));
    await game.visit(page, { room: room.roomId, name: "Ada" });
    await inTheFight(page);
    const [near, far] = [tiles(0.5), tiles(24.5)];
    for (const [width, height] of [
      [568, 320],
      [844, 390],
      [375, 553],
    ]) {
      await page.setViewportSize({ width, height });
      for (const [x, y] of [
        [near, near],
        [far, near],
        [near, far],
        [far, far],
      ]) {
        Object.assign(playerNamed(room, "Ada"), { x, y });
        const look = () =>
          page.evaluate(
            (wanted) => {
              const { self, players } = tickfire.drawn();
              const { x, y, screenX, screenY } = players[self];
              const picture = document.querySelector("#arena canvas")!.getBoundingClientRect();
              const share = (at: number, side: number) => Math.max(at, side - at) / side;
              const isOver = ({ left, right, top, bottom }: DOMRect) =>
                screenX > left - 10 && screenX < right + 10 && screenY > top - 10 && screenY < bottom + 10;
              const parts = [...document.querySelectorAll(".hud :is(nav, .tally, .ammo, .special, .stick)")];
              const field =
                share(screenX - picture.x, picture.width) * share(screenY - picture.y, picture.height);
              return {
                isThere: Math.hypot(x - wanted.x, y - wanted.y) < 5 && isOver(picture),
                under: parts
                  .filter((part) => isOver(part.getBoundingClientRect()))
                  .map((part) => part.className),
                isMostlyField: field > 0.5,
              };
            },
            { x, y },
          );
        await eventually(look).toEqual({ isThere: true, under: [], isMostlyField: true });
      }
    }
    await page.close();
  });

  test("a first visit offers a practice, which teaches by doing and buzzes on a hit", async () => {
    const { page, touch, phone } = await newPhone();
    const coach = (words: RegExp) => page.getByLabel("Practice").getByText(words).waitFor();
    await game.visit(page);
    await button(page, "Learn to play").tap();
    await coach(/to move/);
    const room = await game.roomOf(page);
    const { players } = room.controller.world;
    const [player] = players;
    await touch("touchStart", { x: 100, y: 250 });
    await touch("touchMove", { x: 100, y: 150 });
    await coach(/bush/);
    await touch("touchEnd");
    expect(players).toHaveLength(1);
    await eventually(() => intent(page)).toMatchObject({ moveY: 0 });
    await eventually(
      () => (Object.assign(player, { x: tiles(6), y: tiles(3) }), page.getByText(/to aim/).count()),
    ).toBe(1);
    await eventually(() => players.length).toBe(2);
    const fight = async () => {
      Object.assign(player, { x: tiles(8), y: tiles(6.5), hp: player.character.hp });
      Object.assign(players[1], { x: tiles(10), y: tiles(6.5) });
      const isLit = await page.locator(".special.charged").count();
      const { x, y } = isLit ? await centreOf(page, ".special") : { x: 500, y: 200 };
      await page.touchscreen.tap(x, y);
      return [await button(page, "Play").count(), (await phone()).buzzes > 0];
    };
    await expect.poll(fight, { timeout: 90_000 }).toEqual([1, true]);
    await button(page, "Play").tap();
    await page.locator(".score").waitFor();
    await page.goto(game.server.url);
    await button(page, "Play").waitFor();
    expect(await button(page, "Learn to play").count()).toBe(0);
    await page.close();
  });

  test("sound wakes for a gamepad, which sends no event", async () => {
    const { page } = await newPhone();
    await game.visit(page, { room: (await game.newRoom()).roomId, name: "Ada" });
    await inTheFight(page);
    await page.evaluate(() => {
      const buttons = Array.from({ length: 16 }, (_, place) => ({ pressed: place === 7 }));
      navigator.getGamepads = () => [{ index: 0, mapping: "standard", axes: [0, 0, 1, 0], buttons } as any];
      AudioBufferSourceNode.prototype.start = () => ((window as any).hasSounded = true);
    });
    await page.waitForFunction(() => (window as any).hasSounded);
    await page.close();
  });

  test("the practice can be skipped, and the first match still has hints", async () => {
    const { page } = await newPhone();
    await game.visit(page);
    await button(page, "Learn to play").tap();
    await button(page, "Skip").tap();
    await page.getByRole("radio", { name: /^Training/ }).tap();
    expect(await button(page, "Learn to play").count()).toBe(0);
    await button(page, "Play").tap();
    await page.getByText("Drag the lit bolt").waitFor();
    await page.mouse.move(300, 100);
    await page.getByLabel("Controls").getByText("Scores").waitFor();
    expect(await page.getByLabel("Controls").innerText()).not.toMatch(/Reload|Net graph|ping/);
    await page.close();
  });
});
