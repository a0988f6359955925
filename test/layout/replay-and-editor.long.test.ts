import { describe, test } from "vitest";
import { eventually, useGame } from "../browser/tab.ts";
import { fixture, open } from "../replay/recorded-match.ts";
import { needs } from "../support/programs.ts";
import { closeDialog, expectToFit, LONGEST_NAMES, newPhone, press } from "./phone.ts";

const fileOf = (text: string) => ({
  name: "my first map.json",
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

needs("chromium")(
  "in the replay viewer and the editor nothing overlaps, is cut off or is too small to tap",
  () => {
    const game = useGame();

    describe.each(["en-GB", "ko-KR"])("in %s", (locale) => {
      test("the replay viewer", async () => {
        const replay = fixture("ball");
        const { result } = (await open(replay)).replay;
        const players = result.players.map((player, index) => ({
          ...player,
          name: LONGEST_NAMES[index % 4],
        }));
        const expired = { ...result, id: "e".repeat(32), players };
        game.server.storage.queue.add({ result, private: false, replay });
        game.server.storage.queue.add({ result: expired, private: false });
        const page = await newPhone(game, locale);
        for (const [screen, match, shows] of [
          ["replay-choosing", "", ".notice button"],
          ["replay-unknown", "gone", ".notice button"],
          ["replay-expired", expired.id, ".results"],
          ["replay", result.id, ".transport"],
        ]) {
          await game.visit(page, { match });
          await page.locator(shows).first().waitFor();
          if (screen === "replay") await page.keyboard.press("Space");
          await expectToFit(page, screen);
        }
        await press(page, ".verdict", ".replay-result");
        await expectToFit(page, "replay-result", { within: ".replay-result" });
        await press(page, ".hud nav > :last-child", "dialog");
        await expectToFit(page, "replay-share");
        await page.locator("input[type=file]").setInputFiles(fileOf("No replay"));
        await page.getByRole("alert").waitFor();
        await expectToFit(page, "replay-refused", { within: "dialog:has([role=alert])" });
        await page.close();
      });

      test("the editor", async () => {
        const page = await newPhone(game, locale);
        await page.goto(`${game.server.url}/editor`);
        await page.locator(".palette").waitFor();
        await expectToFit(page, "editor");
        const topButton = (place: number) => `.editor > header > button:nth-of-type(${place})`;

        await press(page, topButton(2), ".cards");
        await page.locator("input[type=file]").setInputFiles(fileOf('{"map": [[0, 0] [0, 0]]}'));
        await page.getByRole("alert").waitFor();
        await expectToFit(page, "editor-refused", { within: "dialog:has([role=alert])" });
        await page.keyboard.press("Escape");
        const title = "The Long Winding Canyon of Winter";
        const map = Array.from({ length: 12 }, () => Array(12).fill(0));
        const file = fileOf(JSON.stringify({ title, author: LONGEST_NAMES[0], maxPlayers: 2, map }));
        await page.locator("input[type=file]").setInputFiles(file);
        await eventually(() => page.locator("dialog").count()).toBe(0);

        await press(page, topButton(2), ".cards .action");
        await page.locator(".cards").last().locator("li").first().waitFor();
        await expectToFit(page, "editor-maps");
        await closeDialog(page);
        await press(page, ".summary", "dialog");
        await expectToFit(page, "editor-details");
        await closeDialog(page);
        await press(page, topButton(5), ".preview canvas");
        await expectToFit(page, "editor-preview");
        await closeDialog(page);
        await press(page, topButton(6), ".share");
        await expectToFit(page, "editor-share");
        await page.goto(await page.locator(".share input").inputValue());
        await page.locator(".received").waitFor();
        await expectToFit(page, "editor-received");
        await page.close();
      });
    });
  },
);
