import { readFileSync } from "node:fs";
import { Client } from "@colyseus/sdk";
import type { Page } from "playwright-core";
import { describe, test } from "vitest";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import { eventually, inTheFight, playerNamed, useGame } from "../browser/tab.ts";
import { fixture, open } from "../replay/recorded-match.ts";
import { needs } from "../support/programs.ts";
import { Entrant, keyOf, organise } from "../tournaments/entrant.ts";
import { expectToFit, LONGEST_NAMES, newPhone, SIZES } from "./phone.ts";

const HISTORY = JSON.parse(
  readFileSync(new URL("../fixtures/browser/history-1.json", import.meta.url), "utf8"),
);
const [OWN_NAME, ...OTHER_NAMES] = LONGEST_NAMES;
const SMALLEST = [SIZES[0], SIZES[5], SIZES[6]];

/** The words differ by language, so controls are found by their place. */
async function press(page: Page, selector: string, shows: string) {
  await page.locator(selector).first().dispatchEvent("click");
  await page.locator(shows).first().waitFor();
}

async function closeDialog(page: Page) {
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
}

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
        await expectToFit(page, `home-${mode.id}`, {
          mayScroll: false,
          sizes: mode.practice ? SIZES : SMALLEST,
        });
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
      await expectToFit(page, "team-countdown", { sizes: SMALLEST });
      world.phaseEndTick = world.tick + 1;
      await inTheFight(page);
      await page.locator(".announcement .fleeting").waitFor({ state: "hidden" });
      await expectToFit(page, "team-fight");
      room.command({ type: "end" });
      await page.locator(".results button").first().waitFor();
      world.phaseEndTick += 100_000;
      await expectToFit(page, "team-results");
      await page.close();
      await room.disconnect();
    });

    test("the practice, left-handed with large sticks", async () => {
      const page = await newPhone(game, locale, { stickSize: "large", isLeftHanded: true });
      await game.visit(page);
      await press(page, ".home .ready", ".coach");
      await expectToFit(page, "practice");
      await page.close();
    });

    test("a tournament", async () => {
      const cup = await organise(game.server, { name: "The Grand Winter Championship Cup", map: "arena" });
      for (const [index, name] of OTHER_NAMES.entries())
        await new Entrant(cup, name).join({ playerKey: keyOf(`${index}`) });
      const page = await newPhone(game, locale);
      await game.visit(page, { tournament: cup.id });
      await page.locator(".hall .characters").waitFor();
      await expectToFit(page, "tournament-entry");
      await cup.order("start");
      await page.locator(".pairing").first().waitFor();
      await expectToFit(page, "tournament-bracket");
      await page.close();
    });

    test("a replay and the editor", async () => {
      const replay = fixture("ball");
      const { result } = (await open(replay)).replay;
      game.server.storage.queue.add({ result, private: false, replay });
      const page = await newPhone(game, locale);
      await game.visit(page, { match: result.id });
      await page.locator(".transport").waitFor();
      await page.keyboard.press("Space");
      await expectToFit(page, "replay");
      await page.goto(`${game.server.url}/editor`);
      await page.locator(".palette").waitFor();
      await expectToFit(page, "editor");
      await page.close();
    });
  });
});
