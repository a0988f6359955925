import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { PASSWORD } from "../support/server.ts";
import { button, eventually, inTheFight, playerNamed, useGame } from "./tab.ts";

needs("chromium")("a match that is over", () => {
  const game = useGame();

  test("shows one result on the screen, at home and in the monitor", async () => {
    const page = await game.newPage({ httpCredentials: { username: "admin", password: PASSWORD } });
    const room = await game.newRoom({ mode: "showdown", map: "arena", lobby: true });
    const { world } = room.controller;
    const winner = await game.bystander(room.roomId, { name: "<b>Zoë</b>", character: "marksman" });
    await game.bystander(room.roomId, { name: "Cy" });
    await game.visit(page, { room: room.roomId, name: "Ada" });
    await eventually(() => world.players.length).toBe(3);
    room.command({ type: "start" });
    await inTheFight(page);

    const [ada, zoe, cy] = ["Ada", "<b>Zoë</b>", "Cy"].map((name) => playerNamed(room, name));
    Object.assign(ada, { hp: 1, shieldEndTick: 0, x: zoe.x + 1, y: zoe.y });
    const input = winner.input() as any;
    Object.assign(input.data, { aimX: 100, aimY: 0, fire: true });
    await eventually(() => (input.send(), ada.hp)).toBe(0);
    await eventually(() => page.locator(".fallen").textContent()).toBe(
      "3rd place<b>Zoë</b> took you outA rifle that hits at once",
    );

    cy.hp = 0;
    await eventually(() => world.phase).toBe("ended");
    world.phaseEndTick = Infinity;
    await winner.leave();
    const id = room.state.matchId;
    await page.getByRole("heading", { name: "3rd place", level: 1 }).waitFor();
    expect(await page.getByRole("status").textContent()).toBe("<b>Zoë</b> wins");
    expect(await page.locator(".reason").textContent()).toBe("Nobody else was left standing.");
    expect(await page.locator(".result-table .name").allTextContents()).toEqual(["<b>Zoë</b>", "Cy", "Ada"]);
    const replay = page.getByRole("link", { name: "Replay" });
    expect(await replay.getAttribute("href")).toBe(`${game.server.url}/?match=${id}`);

    // A reload on the results must not count the match again.
    await page.reload();
    await button(page, "Leave").click();
    await page.getByRole("button", { name: /Your matches/ }).click();
    expect(await page.locator(".history li h3").allTextContents()).toEqual(["3rd place · Showdown"]);
    expect(
      await page
        .getByRole("row", { name: /Showdown/ })
        .getByRole("cell")
        .allTextContents(),
    ).toEqual(["Showdown", "1", "0", "0", "0"]);
    expect(await replay.getAttribute("href")).toContain(id);

    await page.goto(`${game.server.url}/monitor/matchmaking`);
    await eventually(() => page.getByRole("note").textContent()).toContain("only until the server stops");
    await page.getByRole("link", { name: "Matches" }).click();
    await page.getByRole("searchbox", { name: "Search by name" }).fill("nobody");
    await page.getByText("Nobody of that name has played.").waitFor();
    await page.getByRole("searchbox", { name: "Search by name" }).fill("zoe");
    await page.getByText("<b>Zoë</b> wins").click();
    expect(await page.locator("tbody bdi").allTextContents()).toEqual(["<b>Zoë</b>", "Cy", "Ada"]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText(/as CSV/).click()]);
    expect(readFileSync(await download.path(), "utf8")).toContain("lastStanding,<b>Zoë</b>,marksman");
  });
});
