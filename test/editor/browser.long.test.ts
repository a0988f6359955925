import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { fragmentOf } from "../../client/editor/saving/map-link.ts";
import { OWN_MAP_ID } from "../../src/wire/protocol.ts";
import { button, eventually, inTheFight, useGame } from "../browser/tab.ts";
import { drawn, FIXTURES, folderWith, grid, YARD } from "../maps/map-files.ts";
import { AS_HOST } from "../server/pages.ts";
import { ask } from "../server/visitors.ts";
import { needs } from "../support/programs.ts";
import { CLI, launch } from "../support/server.ts";
import { drag, pick, savedDrafts, savedRows, touch, verdict } from "./page.ts";

const LAPTOP = { viewport: { width: 1000, height: 560 } };
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const MARKUP = "<img src=x onerror=alert(1)>";
const COVE = { width: 7, height: 5, title: MARKUP, author: "<b>Zoë</b>", maxPlayers: 2, map: grid(YARD) };

needs("chromium")("the map editor", () => {
  const game = useGame();
  async function open(path: string, options: BrowserContextOptions = LAPTOP) {
    const page = await game.newPage(options);
    onTestFinished(() => page.context().close());
    page.on("dialog", (dialog) => void (dialog.type() === "confirm" && dialog.accept()));
    await page.goto(game.server.url + path);
    return page;
  }
  async function openTabBeside(page: Page) {
    const [tab] = await Promise.all([
      page.context().waitForEvent("page"),
      page.evaluate(() => void window.open("editor", "", "noopener")),
    ]);
    await tab.locator(".board").waitFor();
    return tab;
  }

  test("with a mouse: draw, break a rule, mend it, try it, come back and download", async () => {
    const page = await open("/");
    await button(page, "Map editor").click();
    await page.waitForURL(/editor$/);
    await page.goto(`${game.server.url}/editor/`);
    await page.goto(`${page.url()}?debug`);
    await page.getByLabel("Symmetry").selectOption("leftRight");
    await drag(page, [0, 5], [10, 5]);
    expect((await savedRows(page))[5]).toBe("#".repeat(21));
    expect(await verdict(page)).toBe("Not playable yet");
    expect(await page.locator(".callout").textContent()).toMatch(/^this spawn cannot reach/);
    await button(page, "Try it against bots").click();
    await page.getByRole("dialog", { name: "Mend the map first" }).press("Escape");

    await page.keyboard.press("e");
    await drag(page, [3, 5]);
    expect(await verdict(page)).toBe("Ready to play");
    await pick(page, "Rectangle");
    await pick(page, "water");
    await drag(page, [1, 9], [3, 11]);
    await pick(page, "Fill");
    await pick(page, "bush");
    await drag(page, [2, 10]);
    await pick(page, "Brush");
    await pick(page, "zone");
    await drag(page, [8, 9], [9, 11]);
    await page.getByLabel("Title").fill("My cove");
    await pick(page, "snow");
    await page.getByLabel("Players").selectOption("4");
    expect(await page.getByRole("radio", { name: "Gems Needs 6 players" }).isDisabled()).toBe(true);
    const [draft] = await savedDrafts(page);
    expect(drawn(draft.map)![10]).toBe(".***.............***.");
    expect(draft.places).toEqual([{ kind: "zone", x: 8, y: 9, width: 5, height: 3 }]);

    await page.getByRole("radio", { name: /^Training/ }).check();
    await button(page, "Try it against bots").dblclick();
    await inTheFight(page);
    const { world, seating } = (await game.roomOf(page)).controller;
    expect([[...world.map.tiles], world.map.theme, seating.bots.length]).toEqual([
      draft.map.flat(),
      "snow",
      3,
    ]);
    expect(game.server.rooms.size).toBe(1);
    await page.reload();
    await button(page, "Back to the editor").click();
    await button(page, "Undo").click();
    expect(await page.getByLabel("Players").inputValue()).toBe("");
    await page.keyboard.press("Control+y");

    await button(page, "Share").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
    const path = join(folderWith({}), download.suggestedFilename());
    await download.saveAs(path);
    expect(path).toMatch(/my-cove\.json$/);
    expect(await launch([...CLI, "map", "check", path]).exited).toBe(0);
    await page.keyboard.press("Escape");
    await button(page, "Maps").click();
    await page.getByLabel("Open a file").setInputFiles(path);
    await eventually(() => savedDrafts(page)).toEqual([draft, draft]);
    expect(game.consoleErrors).toEqual([]);
  });

  test("by touch: a pinch zooms and draws nothing, and every control can be pressed", async () => {
    const page = await open("/editor", PHONE);
    await touch(page, [[0, 5]], [[10, 5]], [[20, 5]]);
    await eventually(() => verdict(page)).toBe("Not playable yet");
    await page.getByRole("radio", { name: "eraser" }).tap();
    await touch(page, [[4, 5]]);
    await eventually(() => verdict(page)).toBe("Ready to play");

    await page.getByRole("radio", { name: "water" }).tap();
    await touch(
      page,
      [
        [8, 10],
        [12, 10],
      ],
      [
        [6, 10],
        [14, 10],
      ],
    );
    // The map is now twice as large, about its middle.
    await touch(page, [[16, 10]]);
    await eventually(async () => (await savedRows(page))[10]).toBe(".............~.......");

    for (const [width, height] of [
      [360, 640],
      [375, 553],
      [568, 320],
      [844, 390],
      [768, 1024],
      [1024, 768],
    ]) {
      await page.setViewportSize({ width, height });
      const faults = () =>
        page.locator(":is(button, label, select):visible:not(aside *)").evaluateAll((controls) =>
          controls.flatMap((control) => {
            const { left, top, right, bottom } = control.getBoundingClientRect();
            const isLarge = Math.min(right - left, bottom - top) >= 43.5;
            const corners = [left + 8, right - 8].flatMap((x) => [top + 8, bottom - 8].map((y) => [x, y]));
            const isClear = corners.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
            return isLarge && isClear ? [] : `${innerWidth}: ${control.ariaLabel ?? control.textContent}`;
          }),
        );
      await eventually(faults).toEqual([]);
    }
  });

  test("work survives a reload, a second tab and a closed tab", async () => {
    const first = await open("/editor");
    await drag(first, [0, 0]);
    await first.reload();
    const second = await openTabBeside(first);
    await drag(second, [1, 0]);
    await second.getByLabel("Title").fill("Both");
    await eventually(() => first.getByLabel("Title").inputValue()).toBe("Both");
    await drag(first, [2, 0]);
    expect((await savedRows(first))[0]).toBe("###".padEnd(21, "."));

    await button(second, "Maps").click();
    await second.getByRole("button", { name: /^Ford/ }).click();
    await second.getByRole("dialog").waitFor({ state: "detached" });
    await second.reload();
    expect(await second.getByLabel("Title").inputValue()).toBe("Ford");
    await second.getByLabel("Author").fill("Bea");
    await second.close();
    const third = await openTabBeside(first);
    expect(await third.getByLabel("Author").inputValue()).toBe("Bea");
    await first.reload();
    expect(await first.getByLabel("Title").inputValue()).toBe("Both");
    await button(first, "Maps").click();
    await button(first, "Delete Ford").click();
    expect(await savedDrafts(first)).toMatchObject([{ title: "Both" }]);
  });

  test("a dropped Tiled map opens, a bad file names its fault, and the preview draws", async () => {
    const page = await open("/editor");
    const drop = (name: string, text: string) =>
      page.evaluate(
        (file) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([file.text], file.name));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        { name, text },
      );
    await drop("bad.json", '{"map": [[0, 0], [0]]}');
    expect(await page.getByRole("alert").textContent()).toMatch(/ragged row/);
    await page.keyboard.press("Escape");
    await drop("yard.tmx", readFileSync(join(FIXTURES, "yard.tmx"), "utf8"));
    await eventually(async () => (await savedRows(page)).map((row) => row.length)).toEqual([7, 7, 7, 7, 7]);
    expect(await page.getByRole("alert").first().textContent()).toMatch(/only one file can be opened/);
    await page.keyboard.press("Escape");
    await page.getByLabel("Width").fill("200");
    await page.getByLabel("Width").press("Enter");
    expect((await savedRows(page))[0]).toBe("#".repeat(128));
    await button(page, "Preview").click();
    await page.locator(".preview").getByText("Gunner").first().waitFor({ state: "attached" });
    await button(page, "Back to drawing").click();
  });

  test("a link opens a private room that a friend joins, with its words as text", async () => {
    const page = await open(`/editor?debug${fragmentOf(COVE)}`);
    await page.getByRole("heading", { name: MARKUP }).waitFor();
    await page.getByRole("dialog").getByRole("button", { name: "Play with friends" }).click();
    const room = await game.roomOf(page);
    const own = page.getByRole("radio", { name: MARKUP });
    expect(await own.isChecked()).toBe(true);
    await page.getByRole("radio", { name: /^Ford/ }).click();
    await eventually(() => room.state.map.id).toBe("ford");
    await page.reload();
    await own.click();
    await eventually(() => room.state.map.id).toBe(OWN_MAP_ID);

    await game.bystander(room.roomId);
    await button(page, "Start").click();
    // The page runs ahead of the server, and a match that ends before its first tick of play has no replay.
    await eventually(
      () => room.state.phase === "playing" && room.state.tick > room.state.phaseStartTick,
    ).toBe(true);
    room.command({ type: "end" });
    await eventually(() => room.state.matchId).toBeTruthy();
    const { matchId } = room.state;
    await eventually(async () => (await ask(game.server, `/api/matches/${matchId}`)).json.map).toBe(
      OWN_MAP_ID,
    );
    await button(page, "Leave").click();
    await button(page, "Edit a copy").waitFor();
    expect(await savedDrafts(page)).toEqual([]);
    await button(page, "Edit a copy").click();
    expect([await savedDrafts(page), new URL(page.url()).hash]).toEqual([[COVE], ""]);

    await game.visit(page, { match: matchId });
    await eventually(() => page.evaluate(() => (window as any).tickfire?.frame()?.map.title)).toBe(MARKUP);
  });

  test("the host publishes a link and a file from the monitor", async () => {
    const page = await open("/monitor/matchmaking#maps", { ...LAPTOP, ...AS_HOST });
    await page
      .getByLabel("Map link")
      .fill(`https://example.com/editor${fragmentOf({ ...COVE, title: "Cove" })}`);
    await button(page, "Add link").click();
    const card = page.getByRole("listitem", { name: "cove" });
    await card.getByText("by <b>Zoë</b>").waitFor();
    await card.getByRole("button", { name: "Put in rotation" }).click();
    await card.getByText("In rotation for Duel.").waitFor();
    await page.getByLabel("Map file", { exact: true }).setInputFiles(join(FIXTURES, "format-1.json"));
    await page.getByText(/^Added as format-1\./).waitFor();
    await card.getByRole("button", { name: "Remove" }).click();
    await card.getByRole("button", { name: "Confirm" }).click();
    await card.waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Rooms" }).click();
    await page.getByRole("combobox", { name: "Map" }).selectOption("format-1");
    expect(game.consoleErrors).toEqual([]);
  });

  test("the game's page loads none of the editor's code", async () => {
    const code = async (path: string) => {
      const page = await open(path);
      await page.waitForLoadState("networkidle");
      const urls = await page.evaluate(() =>
        performance.getEntriesByType("resource").map(({ name }) => name),
      );
      const texts = urls
        .filter((url) => /\.(js|css)$/.test(url))
        .map(async (url) => (await fetch(url)).text());
      return (await Promise.all(texts)).join();
    };
    const signs = ["editor.dragToDraw", "screen editor", "stack details", ".callout"];
    const [gameCode, editorCode] = [await code("/"), await code("/editor")];
    expect(signs.map((sign) => [gameCode.includes(sign), editorCode.includes(sign)])).toEqual(
      signs.map(() => [false, true]),
    );
  });
});
