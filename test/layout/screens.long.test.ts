import { readFileSync } from "node:fs";
import { Client } from "@colyseus/sdk";
import type { Page } from "playwright-core";
import { describe, test } from "vitest";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { tiles } from "../../src/sim/units.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import { eventually, inTheFight, playerNamed, useGame } from "../browser/tab.ts";
import { needs } from "../support/programs.ts";
import { post } from "../tournaments/entrant.ts";
import { closeDialog, expectToFit, LONGEST_NAMES, newPhone, press } from "./phone.ts";

const HISTORY = JSON.parse(
  readFileSync(new URL("../fixtures/browser/history-1.json", import.meta.url), "utf8"),
);
const [OWN_NAME, ...OTHER_NAMES] = LONGEST_NAMES;

/** Hints and the kill feed last for seconds. While the page's clock is held, they stay to be measured. */
function holdableClock() {
  const [now, later] = [performance.now.bind(performance), setTimeout];
  const page = window as any;
  performance.now = () => page.heldAtMs ?? now();
  page.setTimeout = (run: () => void, ms: number) => (ms >= 10_000 ? 0 : later(run, ms));
}

function holdClockAt(page: Page, selector: string) {
  const hold = (wanted: string) =>
    document.querySelector(wanted) && ((window as any).heldAtMs = performance.now());
  return page.waitForFunction(hold, selector, { timeout: 90_000 });
}

needs("chromium")("nothing overlaps, is cut off or is too small to tap", () => {
  const game = useGame();

  describe.each(["en-GB", "ko-KR"])("in %s", (locale) => {
    /** A lobby of four with the longest names, whose host is the page. */
    async function lobby(mode: string, saved: object = {}, map = "arena") {
      const page = await newPhone(game, locale, saved);
      const room = await game.newRoom({ mode, map, lobby: true });
      await page.addInitScript(holdableClock);
      await game.visit(page, { room: room.roomId, name: OWN_NAME, character: "marksman" });
      await page.locator(".lobby").waitFor();
      const others = [];
      for (const name of OTHER_NAMES)
        others.push(await game.bystander(room.roomId, { name, character: "marksman" }));
      await eventually(() => page.locator(".team .member").count()).toBe(4);
      const shoot = async (name: string) => {
        // A page drops a kill that it was too stalled to show, and its first frames are slow.
        await page.evaluate(async () => {
          for (let frames = 0; frames < 30; frames++) await new Promise(requestAnimationFrame);
        });
        const { x, y } = playerNamed(room, OTHER_NAMES[0]);
        const victim = Object.assign(playerNamed(room, name), { hp: 1, shieldEndTick: 0, x: x + 1, y });
        const input = others[0].input() as any;
        Object.assign(input.data, { aimX: 100, aimY: 0, fire: true });
        await eventually(() => (input.send(), victim.hp)).toBe(0);
      };
      return { page, room, world: room.controller.world, shoot };
    }

    test("the menus", async () => {
      const page = await newPhone(game, locale);
      await game.visit(page);
      await page.locator(".hero img").waitFor({ state: "attached" });
      await expectToFit(page, "home", { mayScroll: false });
      await page.evaluate((history) => (localStorage["tickfire.history"] = JSON.stringify(history)), HISTORY);
      await page.reload();
      for (const [index, mode] of MODES.entries()) {
        await page.locator(".modes input").nth(index).dispatchEvent("click");
        await page
          .locator(".characters input")
          .nth(index % CHARACTERS.length)
          .dispatchEvent("click");
        await expectToFit(page, `home-${mode.id}`, { mayScroll: false });
      }
      await press(page, ".home > header > .square:last-child", "dialog");
      await expectToFit(page, "settings");
      await closeDialog(page);
      await press(page, ".recent-matches", ".history");
      await expectToFit(page, "history");
      await page.goBack();

      const room = await new Client(game.server.url).joinOrCreate(ROOM_NAME, { mode: "deathmatch" });
      await press(page, ".home .even > :last-child", ".room");
      await expectToFit(page, "rooms");
      await game.visit(page, { room: room.roomId });
      await page.locator(".notice .characters").waitFor();
      await expectToFit(page, "invitation");
      await room.leave();
      await game.visit(page, { room: "gone" });
      await page.getByRole("alert").waitFor();
      await expectToFit(page, "failure");
      await page.route("**/matchmake/**", () => {});
      await press(page, ".notice .primary", ".spinner");
      await expectToFit(page, "connecting");
      await page.close();
    });

    test("a lobby, and a match from its countdown to its results", async () => {
      const { page, room, world, shoot } = await lobby("knockout");
      await expectToFit(page, "lobby-teams");
      await press(page, ".lobby .invite", "dialog");
      await expectToFit(page, "invite");
      await closeDialog(page);
      await press(page, ".team .member .button", "dialog");
      await expectToFit(page, "arrange");
      await closeDialog(page);
      room.command({ type: "setup", mode: "showdown" });
      await page.locator(".team.wide").waitFor();
      await expectToFit(page, "lobby");

      room.command({ type: "start" });
      world.phaseEndTick += 100_000;
      await page.locator(".announcement h1").waitFor();
      await expectToFit(page, "countdown");
      world.phaseEndTick = world.tick + 1;
      await inTheFight(page);
      // The gas waits, however long the measuring takes.
      world.phaseStartTick += 100_000;
      playerNamed(room, OWN_NAME).ammo--;
      await page.locator(".announcement .fleeting").waitFor({ state: "hidden" });
      await Promise.all([holdClockAt(page, ".feed li"), shoot(OTHER_NAMES[1])]);
      await expectToFit(page, "fight");
      await page.keyboard.press("KeyN");
      await page.touchscreen.tap(1, 300);
      await page.locator(".touch .net-graph").waitFor();
      await expectToFit(page, "net-graph");
      await press(page, ".hud nav > :first-child", "dialog");
      await expectToFit(page, "menu");
      await closeDialog(page);
      await press(page, ".hud nav > :nth-child(2)", ".held-scores");
      await expectToFit(page, "scores", { within: ".held-scores" });

      await page.reload();
      await inTheFight(page);
      await Promise.all([holdClockAt(page, ".spectating button"), shoot(OWN_NAME)]);
      await expectToFit(page, "out");
      await page.evaluate(() => delete (window as any).heldAtMs);
      world.phaseStartTick -= 100_000;
      playerNamed(room, OTHER_NAMES[2]).hp = 0;
      await eventually(() => world.phase).toBe("ended");
      world.phaseEndTick += 100_000;
      await page.locator(".results button").first().waitFor();
      await expectToFit(page, "results");
      await page.close();
      await room.disconnect();
    });

    test("a team match, with its banner and its own figures", async () => {
      const { page, room, world } = await lobby("ball", { stickSize: "large" }, "rink");
      room.command({ type: "start" });
      world.phaseEndTick += 100_000;
      await page.locator(".announcement h1").waitFor();
      await expectToFit(page, "team-countdown");
      world.phaseEndTick = world.tick + 1;
      await inTheFight(page);
      await page.locator(".announcement .fleeting").waitFor({ state: "hidden" });
      await expectToFit(page, "team-fight");
      await press(page, ".emotes button", ".emote-tray");
      await expectToFit(page, "emote-tray");
      await press(page, ".emote-tray > :last-child", ".ping-target");
      await expectToFit(page, "ping");
      await press(page, ".emotes > button", ".emotes:not(:has(.ping-target))");
      await page.route("**/matchmake/**", (route) => route.abort());
      (room.clients[0].ref as any).terminate();
      await page.locator(".veil .spinner").waitFor();
      await expectToFit(page, "reconnecting", { within: ".veil" });
      await page.unrouteAll();
      await page.locator(".veil").waitFor({ state: "detached" });
      room.command({ type: "end" });
      await page.locator(".results button").first().waitFor();
      world.phaseEndTick += 100_000;
      await expectToFit(page, "team-results");
      await page.close();
      await room.disconnect();
    });

    test("a guest's lobby, a wait for a respawn, and watching", async () => {
      const { page, room, world, shoot } = await lobby("deathmatch");
      await page.locator(".lobby header > :first-child").dispatchEvent("click");
      await eventually(() => room.clients.length).toBe(3);
      await game.visit(page, { room: room.roomId, name: OWN_NAME });
      await page.locator(".lobby :disabled").first().waitFor({ state: "attached" });
      await expectToFit(page, "lobby-guest");
      room.command({ type: "start" });
      world.phaseEndTick = world.tick + 1;
      await inTheFight(page);
      await Promise.all([
        holdClockAt(page, ".fallen"),
        shoot(OWN_NAME).then(() => (playerNamed(room, OWN_NAME).respawnTick += 3000)),
      ]);
      await expectToFit(page, "respawning");
      await page.close();

      const watcher = await newPhone(game, locale);
      await game.visit(watcher, { room: room.roomId, spectate: "" });
      await watcher.locator(".watched bdi").waitFor();
      await expectToFit(watcher, "watching");
      await watcher.close();
      await room.disconnect();
    });

    test("a refusal, a wait for players, and a browser with no WebGL", async () => {
      const page = await newPhone(game, locale);
      const alone = await game.newRoom({ mode: "duel", lobby: true });
      await game.visit(page, { room: alone.roomId, name: OWN_NAME });
      await page.locator(".lobby header .primary").dispatchEvent("click");
      await page.locator(".toast").evaluate((toast) => (toast.style.animation = "none"));
      await expectToFit(page, "refusal", { within: ".toast" });

      const open = await (await post(game.server, "rooms", { mode: "gems", bots: 0, hold: true })).json();
      await game.visit(page, { room: open.roomId, name: OWN_NAME });
      await page.locator(".announcement h2").waitFor();
      await expectToFit(page, "waiting");
      await game.room(open.roomId).disconnect();

      await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      await game.visit(page);
      await page.getByRole("alert").waitFor();
      await expectToFit(page, "no-webgl");
      await page.close();
    });

    test("the practice, left-handed with large sticks", async () => {
      const page = await newPhone(game, locale, { stickSize: "large", isLeftHanded: true });
      await game.visit(page);
      await press(page, ".home .ready", ".coach");
      await expectToFit(page, "practice");
      await page.close();
    });
  });

  test("a hint gives way to the player's name, and to an arrow", async () => {
    const page = await newPhone(game, "en-GB");
    const map = { maxPlayers: 6, map: Array.from({ length: 21 }, () => Array(61).fill(0)) };
    const room = await game.newRoom({ mode: "zone", map, bots: 0 });
    await game.bystander(room.roomId, { name: "Far" });
    await page.setViewportSize({ width: 568, height: 320 });
    await page.addInitScript(holdableClock);
    await game.visit(page, { room: room.roomId, name: OWN_NAME });
    await inTheFight(page);
    Object.assign(playerNamed(room, "Far"), { x: tiles(59), y: tiles(10) });
    const faded = () =>
      page.locator(".hint[data-covering]").evaluateAll((hints) => hints.map(({ classList }) => classList[1]));
    for (const [x, y, hints] of [
      // The zone is off the screen, to the right.
      [12, 10.5, ["over-fire"]],
      [30.5, 10.5, []],
      // In the corner, the name reaches the hint though the figure does not.
      [8.5, 19.5, ["over-move"]],
    ] as const) {
      Object.assign(playerNamed(room, OWN_NAME), { x: tiles(x), y: tiles(y) });
      await eventually(faded).toEqual(hints);
    }
    await page.close();
  });
});
