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
    await page.route("**/matchmake/**", (route) => route.continue({ postData: { mode: 7 } }));
    await button(page, "새 경기").click();
    await page.getByText("서버가 요청을 거부했습니다. 페이지를").waitFor();
    expect(await latinWords(page)).toEqual([]);
    await page.close();
  });

  test("bots and people with no name have Korean names, in a match, its result and its replay", async () => {
    const page = await game.newPage(KOREAN);
    const room = await game.newRoom({ mode: "deathmatch", map: "arena", bots: 2, lobby: true });
    await game.visit(page, { room: room.roomId, name: "민지" });
    await page.locator(".lobby").waitFor();
    await game.bystander(room.roomId);
    await game.bystander(room.roomId);
    const expectKorean = async (selector: string, count: number) => {
      const names = () => page.locator(selector).allTextContents();
      await eventually(names).toHaveLength(count);
      expect(await names()).toEqual(expect.arrayContaining(["민지", "플레이어", "플레이어 2"]));
      expect((await names()).join()).not.toMatch(/[a-z]/i);
    };
    room.command({ type: "start" });
    await inTheFight(page);
    await page.keyboard.down("Tab");
    await expectKorean(".scoreboard bdi", 5);
    const { matchId } = room.state;
    room.command({ type: "end" });
    await expectKorean(".results table bdi", 5);
    expect(room.state.result).toContain('"Player 2"');
    await eventually(async () => (await fetch(`${game.server.url}/api/matches/${matchId}/replay`)).ok).toBe(
      true,
    );
    await game.visit(page, { match: matchId });
    await page.locator(".transport").waitFor();
    const choices = await page.locator(".transport option").allTextContents();
    expect(choices).toContain("플레이어 2");
    expect(choices.join()).not.toMatch(/[a-z]{3}/i);
    await page.close();
  });

  test("the editor names a file's problem in Korean", async () => {
    const page = await game.newPage(KOREAN);
    await page.goto(`${game.server.url}/editor`);
    await button(page, "맵 목록").click();
    for (const [text, words] of [
      ['{"map": [[0, 0], [0], [0, 0]]}', "2행 2열: 행 길이가 다릅니다."],
      ['{"map": [[0, 0] [0, 0]]}', "쉼표가 필요함"],
      ["<map><layer></map>", "태그가 잘못되었거나 닫히지 않음"],
      ['<map width="2" height="2" tilewidth="0" tileheight="8"></map>', /"tilewidth": 1 이상/],
    ] as const) {
      const file = { name: "a.json", mimeType: "text/plain", buffer: Buffer.from(text) };
      await page.locator("input[type=file]").setInputFiles(file);
      await page.getByText(words).waitFor();
    }
    await page.close();
  });
});
