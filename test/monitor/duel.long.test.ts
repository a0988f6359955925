import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { AS_HOST, openPage, roomOf, seenBy, startBrowser } from "../server/pages.ts";
import { hostRoom, serve, until } from "../server/visitors.ts";
import { needs } from "../support/programs.ts";
import { buildPage } from "../support/server.ts";

/** The two spawns are in range and in sight of each other. */
const RING = {
  maxPlayers: 2,
  map: Array.from({ length: 8 }, (_, row) => (row === 4 ? [0, 0, 2, 0, 0, 2, 0, 0] : Array(8).fill(0))),
};

const confirm = (page: Page) => page.getByRole("button", { name: "Confirm" }).click();

needs("chromium")("the monitor in a browser", () => {
  test("moves two players from different rooms into a new duel, which they play", async () => {
    buildPage();
    const server = await serve({ maps: { ring: RING } });
    const browser = await startBrowser();
    const join = async (name: string) => {
      const roomId = await hostRoom(server, { mode: "training", map: "ring" });
      return openPage(browser, `${server.url}/?room=${roomId}&name=${name}&character=marksman&debug`);
    };
    const [ada, bea] = [await join("Ada"), await join("<b>Bea")];
    const host = await openPage(browser, `${server.url}/monitor/matchmaking`, {
      ...AS_HOST,
      permissions: ["clipboard-read", "clipboard-write"],
    });

    await host.getByRole("combobox", { name: /^Mode/ }).selectOption("duel");
    await host.getByRole("combobox", { name: /^Map/ }).selectOption("ring");
    await host.getByLabel("Wait for Start").check();
    await host.getByRole("button", { name: "Create room" }).click();
    const duel = host.getByRole("article").filter({ hasText: "Duel" });
    const duelId = await duel.getAttribute("data-room");
    await duel.getByRole("button", { name: "Copy link" }).click();
    await until(async () =>
      expect(await host.evaluate(() => navigator.clipboard.readText())).toBe(`${server.url}/?room=${duelId}`),
    );

    await host.getByRole("checkbox", { name: "Ada" }).check();
    await duel.getByRole("button", { name: "To Team B" }).click();
    await duel.getByRole("listitem").filter({ hasText: "Ada" }).getByText("Team B").waitFor();
    await host.getByRole("checkbox", { name: "<b>Bea" }).check();
    await duel.getByRole("button", { name: "Move here" }).click();
    await until(() => expect([roomOf(ada), roomOf(bea)]).toEqual([duelId, duelId]));
    await ada.getByRole("heading", { name: "Waiting for the host" }).waitFor();
    await duel.getByRole("button", { name: "Start" }).click();

    await until(async () =>
      expect(await seenBy(ada)).toMatchObject({ mode: "duel", phase: "playing", other: expect.anything() }),
    );
    await until(async () => {
      const { other } = await seenBy(ada);
      if (other) await ada.mouse.click(other.screenX, other.screenY);
      expect((await seenBy(bea)).scores).toEqual([0, 1]);
    }, 60_000);
    await duel.getByRole("button", { name: "End match" }).click();
    await confirm(host);
    await Promise.all(
      [ada, bea].map((page) => page.getByText("The host will start the next match").waitFor()),
    );
    expect(await ada.getByRole("button", { name: "Play again" }).count()).toBe(0);
    await duel.getByRole("button", { name: "Remove <b>Bea" }).click();
    await confirm(host);
    await bea.getByText("You were removed").waitFor();
    expect([...ada.errors, ...bea.errors, ...host.errors]).toEqual([]);
  }, 180_000);
});
