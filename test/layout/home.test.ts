import { expect, test } from "vitest";
import { useGame } from "../browser/tab.ts";
import { needs } from "../support/programs.ts";
import { layoutFaults } from "./faults.ts";
import { expectToFit, newPhone } from "./phone.ts";

needs("chromium")("on a phone", () => {
  const game = useGame();

  test("the whole home screen is in sight at every size", async () => {
    const page = await newPhone(game, "en-GB");
    await game.visit(page);
    await page.locator(".play").waitFor();
    await expectToFit(page, "home", { mayScroll: false });
    await page.close();
  });

  test("the measuring finds each kind of fault", async () => {
    const page = await game.newPage();
    const at = (left: number, top: number, width: number) =>
      `style="position: fixed; left: ${left}px; top: ${top}px; width: ${width}px; height: 44px; margin: 0; overflow-wrap: anywhere"`;
    await page.setContent(`
      <button ${at(0, 0, 44)}>a</button> <button ${at(40, 0, 44)}>b</button> <button ${at(100, 0, 43)}>c</button>
      <button ${at(200, 320, 44)}>d</button> <p ${at(300, 0, 30)}>Tickfire</p> <button ${at(400, 0, 44)}>e</button>`);
    expect(await page.evaluate(layoutFaults, { mayScroll: true })).toEqual([
      'button "a" overlaps button "b"',
      'button "c" is only 43×44 px',
      'button "d" is cut off by 4 px',
      '"Tickfire" breaks in mid-word',
    ]);
    await page.close();
  });
});
