import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { button, eventually, inTheFight, playerNamed, useGame } from "./tab.ts";

const HTML_NAME = "<b>x</b>&amp;";
const ARABIC_NAME = "محمد عبد الرحمن";

/** The names inside `selector`, leaving out any that is cut short or off the screen. */
function wholeNames(page: Page, selector: string) {
  return page.locator(`${selector} bdi`).evaluateAll((names) =>
    names
      .filter((name) => {
        const { left, right } = name.getBoundingClientRect();
        return name.scrollWidth <= name.clientWidth && left >= 0 && right <= innerWidth;
      })
      .map((name) => name.textContent),
  );
}

needs("chromium")("two browsers, from the lobby to the result", () => {
  const game = useGame();
  let host: Page;
  let guest: Page;
  let room: Awaited<ReturnType<typeof game.newRoom>>;
  const idOf = (page: Page) => page.evaluate(() => tickfire.drawn().self);
  const drawn = (page: Page, id: string) => page.evaluate((id) => tickfire.drawn().players[id], id);

  beforeAll(async () => {
    [host, guest] = await Promise.all([game.newPage(), game.newPage()]);
  });

  test("a host opens a private room, and a guest gets in by its link with one click", async () => {
    await game.visit(host);
    await host.getByLabel("Your name").fill(HTML_NAME);
    await host.getByRole("radio", { name: "Marksman" }).click();
    await button(host, "Private room").click();
    room = await game.roomOf(host);
    await guest.goto(`${await host.getByLabel("Link to this room").inputValue()}&debug`);
    await guest.getByLabel("Your name").fill(ARABIC_NAME);
    await button(guest, "Join").click();
    for (const page of [host, guest])
      await eventually(() => wholeNames(page, ".players")).toEqual([HTML_NAME, ARABIC_NAME]);
    expect(game.consoleErrors).toEqual([]);
  });

  test("the host picks the mode and the map, and the guest picks a team", async () => {
    await host.getByRole("radio", { name: "Gems" }).click();
    await button(guest, "Join Team A").click();
    await eventually(() => host.getByLabel("Team A").getByRole("listitem").count()).toBe(2);
    expect(await guest.getByRole("radio", { name: "Showdown" }).isDisabled()).toBe(true);
    expect(await button(guest, "Start").count()).toBe(0);
    expect(await host.getByRole("radio", { name: "yard Up to 2" }).isDisabled()).toBe(true);

    await host.getByRole("radio", { name: "Showdown" }).click();
    await host.getByRole("radio", { name: "yard Up to 2" }).click();
    await eventually(() => guest.getByRole("radio", { name: "yard Up to 2" }).isChecked()).toBe(true);
    expect(await guest.locator(".chosen .map-picture .spawn").getAttribute("d")).toBe(
      "M10 12h1v1h-1zM14 12h1v1h-1z",
    );
  });

  test("they see each other move", async () => {
    await button(host, "Start").click();
    await eventually(() => room.controller.world.phase).toBe("playing");
    // The gas waits, however slow the machine is.
    room.controller.world.phaseStartTick += 100_000;
    await Promise.all([inTheFight(host), inTheFight(guest)]);
    for (const [mover, watcher] of [
      [host, guest],
      [guest, host],
    ]) {
      const id = await idOf(mover);
      const { y } = await drawn(watcher, id);
      await mover.keyboard.down("KeyS");
      await eventually(async () => (await drawn(watcher, id)).y).toBeGreaterThan(y + 100);
      await mover.keyboard.up("KeyS");
    }
    expect(game.consoleErrors).toEqual([]);
  });

  test("a refresh keeps the seat, with its health and ammo", async () => {
    const id = await idOf(guest);
    // Far in the future, so that neither comes back by itself.
    Object.assign(playerNamed(room, ARABIC_NAME), { hp: 37, foughtTick: 1e9, ammo: 1, refillStep: 60_000 });
    await guest.reload();
    await inTheFight(guest);
    expect(await idOf(guest)).toBe(id);
    expect(await guest.evaluate(() => tickfire.frame().self.player.hp)).toBe(37);
    await eventually(() => guest.getByLabel("Ammo").innerText()).toBe("1");
  });

  test("the scoreboard shows names as typed", async () => {
    await guest.keyboard.down("Tab");
    await eventually(() => wholeNames(guest, ".scoreboard")).toEqual([HTML_NAME, ARABIC_NAME]);
    await guest.keyboard.up("Tab");
  });

  test("one kills the other, and both see the result", async () => {
    room.controller.world.phaseStartTick = room.controller.world.tick;
    // They meet where the gas comes last.
    const { centre } = room.controller.world.map;
    Object.assign(playerNamed(room, HTML_NAME), { x: centre.x - 500, y: centre.y });
    Object.assign(playerNamed(room, ARABIC_NAME), { x: centre.x + 500, y: centre.y });
    const guestId = await idOf(guest);
    await host.mouse.move(400, 180);
    await host.mouse.down();
    await eventually(async () => {
      const target = await drawn(host, guestId);
      if (target) await host.mouse.move(target.screenX, target.screenY);
      return room.controller.world.phase;
    }).toBe("ended");
    await host.mouse.up();
    room.controller.world.phaseEndTick += 2000;

    await host.getByRole("heading", { name: "Victory" }).waitFor();
    await guest.getByRole("heading", { name: "Defeat" }).waitFor();
    for (const page of [host, guest]) {
      await eventually(() => wholeNames(page, ".results :is([role=status], table)")).toEqual([
        HTML_NAME,
        HTML_NAME,
        ARABIC_NAME,
      ]);
      expect((await page.locator("tbody td + td").allInnerTexts()).map(Number)).toEqual([1, 0, 37, 0, 1, 0]);
    }
    expect(game.consoleErrors).toEqual([]);
  });

  test("play again keeps them together", async () => {
    await button(host, "Play again").click();
    await button(host, "Ready").waitFor();
    await button(guest, "Play again").click();
    for (const page of [host, guest]) await page.getByRole("timer").waitFor();
    expect(room.controller.world.players).toHaveLength(2);
  });
});
