import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, eventually, inTheFight, useGame } from "../browser/tab.ts";
import { needs } from "../support/programs.ts";

const KOREAN = { locale: "ko-KR", viewport: { width: 568, height: 320 }, hasTouch: true, isMobile: true };

/** Words in Latin letters that the page shows or labels something with, but for names. */
function latinWords(page: Page) {
  return page.evaluate(() => {
    const copy = document.body.cloneNode(true) as HTMLElement;
    for (const part of copy.querySelectorAll("script, noscript, bdi, .logo, [lang], #arena")) part.remove();
    const labels = [...copy.querySelectorAll("[aria-label]")].map((part) => part.getAttribute("aria-label"));
    return `${copy.textContent} ${labels.join(" ")}`.match(/[A-Z]?[a-z]{3,}/g) ?? [];
  });
}

needs("chromium")("in a Korean browser", () => {
  const game = useGame();

  test("a match is in Korean from the menu on, and all that it needs is under 300 kB", async () => {
    const page = await game.newPage(KOREAN);
    await game.visit(page);
    await button(page, "플레이").waitFor();
    expect(await latinWords(page)).toEqual([]);
    await page.getByRole("radio", { name: "훈련장" }).tap();
    await button(page, "플레이").click();
    await inTheFight(page);
    await button(page, "메뉴").click();
    await button(page, "설정").click();
    expect(await latinWords(page)).toEqual([]);
    const faces = () => [...document.fonts].map(({ family, status }) => `${family} ${status}`).join();
    await eventually(() => page.evaluate(faces)).toMatch(/Language Face"? loaded/);
    const bytes = await page.evaluate(() =>
      performance.getEntries().reduce((sum, entry: any) => sum + (entry.encodedBodySize ?? 0), 0),
    );
    console.log(`A match in Korean took ${bytes} bytes.`);
    expect(bytes).toBeLessThan(300_000);

    const sessionId = await page.evaluate(() => tickfire.frame().self.player.member.sessionId);
    await page.getByRole("radio", { name: "English" }).click();
    await page.waitForFunction(() => document.documentElement.lang === "en");
    await inTheFight(page);
    expect(await page.evaluate(() => tickfire.frame().self.player.member.sessionId)).toBe(sessionId);
    expect(await page.evaluate(faces)).not.toContain("Language Face");
    await page.goto(`${game.server.url}/editor`);
    await button(page, "Undo").waitFor();
    await page.close();
  });

  test("the server's refusals of a command and of a join are in Korean", async () => {
    const page = await game.newPage(KOREAN);
    const room = await game.newRoom({ mode: "duel", lobby: true });
    await game.visit(page, { room: room.roomId, name: "민지" });
    await button(page, "시작").click();
    await page.getByText("싸울 상대가 없습니다.").waitFor();
    await button(page, "나가기").click();
    await page.route("**/matchmake/**", (route) => route.continue({ postData: { map: "moon" } }));
    await button(page, "플레이").click();
    await page.getByText('없는 맵입니다: "moon"').waitFor();
    await page.close();
  });

  test("the editor names a file's problem in Korean", async () => {
    const page = await game.newPage(KOREAN);
    await page.goto(`${game.server.url}/editor`);
    await button(page, "맵 목록").click();
    const buffer = Buffer.from('{"map": [[0, 0], [0], [0, 0]]}');
    await page.locator("input[type=file]").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer });
    await page.getByText("2행 2열: 행 길이가 다릅니다.").waitFor();
    await page.close();
  });
});
