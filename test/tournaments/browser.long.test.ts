import { expect, test } from "vitest";
import type { Occupant } from "../../src/rooms/match/occupant.ts";
import { endMatch } from "../../src/sim/match.ts";
import { button, eventually, inTheFight, useGame } from "../browser/tab.ts";
import { needs } from "../support/programs.ts";
import { PASSWORD } from "../support/server.ts";
import { organise } from "./entrant.ts";

needs("chromium")("a tournament in a browser", () => {
  const game = useGame();

  test("takes an entrant through a refresh, a pause and another's match to the title", async () => {
    const cup = await organise(game.server, { map: "yard", breakSeconds: 2 });
    const page = await game.newPage();
    await game.visit(page, { room: cup.roomId });
    await page.getByLabel("Your name").fill("Me");
    await button(page, "Enter the tournament").dblclick();
    await cup.enter("Ann", "<b>Bo</b>", "Cy");
    await page.reload();
    await page.getByText("You are in").waitFor();
    await eventually(() => page.getByRole("listitem").count()).toBe(4);
    await page.getByText("<b>Bo</b>").waitFor();

    const roomWith = (isIt: (member: Occupant) => boolean) =>
      [...game.server.rooms].find(({ controller }) => controller.seating.members.some(isIt))!.controller;
    const ownRoom = () => roomWith(({ name, spectator }) => name === "Me" && !spectator);
    const ownPlayer = () => ownRoom().seating.contenders.find(({ name }) => name === "Me")!.player!;
    const winOwnMatch = () => endMatch(ownRoom().world, { winner: ownPlayer().team, reason: "rounds" });
    await cup.order("start");
    await inTheFight(page);
    const player = ownPlayer();
    await page.reload();
    await inTheFight(page);
    expect(ownPlayer()).toBe(player);
    winOwnMatch();

    await button(page, "Watch").first().click();
    await page.waitForFunction(() => tickfire.frame()?.players.length > 0 && !tickfire.frame().self);
    await cup.order("pause");
    await cup.order("announce", { text: "Pizza" });
    endMatch(roomWith(({ spectator }) => spectator).world, { winner: 0, reason: "rounds" });
    await page.getByText("The organiser has paused").waitFor();
    await page.getByText("Pizza").waitFor();

    const httpCredentials = { username: "admin", password: PASSWORD };
    const monitor = await game.newPage({ httpCredentials });
    await monitor.goto(`${game.server.url}/monitor/matchmaking#tournaments`);
    await button(monitor, "Resume").dblclick();
    await inTheFight(page);

    await game.visit(monitor, { tournament: cup.id, projector: "organiser" });
    await eventually(() => monitor.locator(".plate").allTextContents()).toContain("Me");
    expect(ownRoom().seating.members.filter(({ seesAll }) => seesAll)).toHaveLength(1);
    winOwnMatch();
    await monitor.getByText("Champion").waitFor();
    await monitor.close();
    await page.getByRole("heading", { name: "You won the tournament!" }).waitFor();
    expect((await cup.read()).champion).toBe("Me");
    expect(await page.getByRole("link", { name: "Replay" }).count()).toBe(3);
    expect(game.consoleErrors).toEqual([]);
    await page.close();
  }, 120_000);

  test("renames an entrant, though each button is clicked twice", async () => {
    const cup = await organise(game.server, { map: "yard" });
    await cup.enter("Ann");
    const page = await game.newPage({ httpCredentials: { username: "admin", password: PASSWORD } });
    await page.goto(`${game.server.url}/monitor/matchmaking#tournaments`);
    await button(page, "Rename Ann").dblclick();
    await page.keyboard.type("Anna");
    await button(page, "Save").dblclick();
    await button(page, "Rename Anna").waitFor();
    expect((await cup.read()).entrants.map(({ name }) => name)).toEqual(["Anna"]);
    await page.close();
  });

  test("the organiser's projector shows the ordinary view until the password is typed", async () => {
    const cup = await organise(game.server, { map: "yard" });
    await cup.enter("Ann", "Bo");
    const page = await game.newPage({ httpCredentials: { username: "admin", password: PASSWORD } });
    const typed = Promise.withResolvers<void>();
    await page.route("**/monitor/**", (route) => typed.promise.then(() => route.continue()));
    await game.visit(page, { tournament: cup.id, projector: "organiser" });
    await page.getByText("does not see into bushes").waitFor();
    await cup.order("start");
    await page.locator(".broadcast").waitFor();
    const { members } = game.room((await cup.read()).pairings[0].live!.roomId).controller.seating;
    const watchers = () => members.filter(({ spectator }) => spectator).map(({ seesAll }) => !!seesAll);
    expect(watchers()).toEqual([false]);
    typed.resolve();
    await eventually(watchers).toEqual([true]);
    await page.close();
  });
});
