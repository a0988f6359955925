import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { spawnServer } from "../support/server.ts";
import { button, eventually, useGame } from "./tab.ts";

needs("chromium")("people in a browser", () => {
  const game = useGame();
  const heading = (page: Page, name: string) =>
    page.getByRole("heading", { name, exact: true }).waitFor({ timeout: 40_000 });
  const namesIn = (page: Page, name: string) =>
    page.getByRole("region", { name }).locator("bdi").allInnerTexts();
  const arrange = async (page: Page, name: string, action: string) => {
    await button(page, `Move or remove ${name}`).click();
    await page.getByRole("dialog").getByRole("button", { name: action, exact: true }).click();
  };

  async function enter(roomId: string, name: string, options = {}) {
    const page = await game.newPage(options);
    await game.visit(page, { room: roomId, name });
    await heading(page, "Private room");
    return page;
  }

  test("a host arranges a duel, picks the map, and goes from the results to the lobby", async () => {
    const room = await game.newRoom({ lobby: true, mode: "knockout", map: undefined });
    const host = await enter(room.roomId, "Ann");
    const guest = await enter(room.roomId, "Bob", { viewport: { width: 375, height: 667 } });
    await game.bystander(room.roomId, { name: "Cy" });
    await game.bystander(room.roomId, { name: "Ann" });
    room.command({ type: "setup", mode: "duel" });
    await eventually(() => namesIn(host, "Waiting for a turn")).toEqual(["Cy", "Ann 2"]);
    await arrange(host, "Bob", "Cy");
    await eventually(() => namesIn(host, "Team B")).toEqual(["Cy"]);
    await button(guest, "Step out and watch").dblclick();
    await eventually(() => namesIn(host, "Watching")).toEqual(["Bob"]);

    const { id } = room.controller.world.map;
    await host.getByRole("radio", { name: "Up next" }).click();
    await eventually(() => room.controller.setup.map).toBe(id);
    await host.getByRole("radio", { name: "Take turns" }).click();
    await eventually(() => room.controller.setup.map).toBeUndefined();

    await button(host, "Start").click();
    await button(guest, "Take a seat").click();
    await guest.getByText("You join the next match").waitFor();
    room.command({ type: "end" });
    room.controller.world.phaseEndTick += 10_000;
    await button(guest, "To the lobby").click();
    await heading(guest, "Private room");
    expect(room.state.phase).toBe("ended");
    await button(host, "To the lobby").click();
    await eventually(() => namesIn(host, "Waiting for a turn")).toEqual(["Ann", "Cy"]);

    await arrange(host, "Bob", "Remove for good");
    await heading(guest, "You were removed");
    await game.visit(guest, { room: room.roomId, name: "Not Bob" });
    await heading(guest, "You were removed");
    await Promise.all([host.close(), guest.close()]);
  });

  test("a double tap on Remove presses nothing under its dialog", async () => {
    const room = await game.newRoom({ lobby: true, mode: "deathmatch", map: undefined });
    const host = await enter(room.roomId, "Ann", { hasTouch: true });
    for (const name of ["Bob", "Cy"]) await game.bystander(room.roomId, { name });
    await button(host, "Move or remove Bob").click();
    await button(host, "Remove for good").click();
    await host.getByRole("dialog").waitFor({ state: "detached" });
    // The second tap alone, on a mode.
    await host.getByRole("radio", { name: /Duel/ }).hover();
    await host.mouse.down({ clickCount: 2 });
    await host.mouse.up({ clickCount: 2 });
    await button(host, "Step out and watch").click();
    await eventually(() => room.controller.seating.contenders.map(({ name }) => name)).toEqual(["Cy"]);
    expect(room.state.mode).toBe("deathmatch");
    await host.close();
  });

  test("two friends queue together, and come back to a lobby together", async () => {
    const lobby = await game.newRoom({ lobby: true, mode: "knockout", map: undefined });
    const pages = [await enter(lobby.roomId, "Ann"), await enter(lobby.roomId, "Bob")];
    await button(pages[0], "Quick play together").dblclick();
    for (const page of pages) await page.waitForURL((url) => !url.search.includes(lobby.roomId));
    const room = await game.roomOf(pages[1]);
    await eventually(() => room.state.phase).toBe("playing");
    expect(room.controller.seating.contenders.map(({ player }) => player?.team)).toEqual([0, 0]);
    room.command({ type: "end" });
    room.controller.world.phaseEndTick += 10_000;
    await button(pages[1], "Party lobby").click();
    for (const page of pages) await heading(page, "Private room");
    expect(pages[0].url()).toBe(pages[1].url());
    await Promise.all(pages.map((page) => page.close()));
  });

  test("a second tab takes the seat, and the first says so and can take it back", async () => {
    const room = await game.newRoom({ lobby: true });
    const first = await enter(room.roomId, "Ann");
    // The new tab has a copy of the first one's session storage, as a duplicated tab does.
    const [second] = await Promise.all([
      first.waitForEvent("popup"),
      first.evaluate(() => void open(location.href)),
    ]);
    await heading(first, "You are playing in another tab");
    await button(first, "Play here").click();
    await heading(second, "You are playing in another tab");
    expect(room.controller.seating.members).toMatchObject([{ name: "Ann" }]);
    await first.close();
  });

  test("a lone host who is offline for longer than a seat is held comes back to the lobby unaided", async () => {
    const room = await game.newRoom({ lobby: true });
    const page = await enter(room.roomId, "Ann");
    await page.route(/\/(matchmake|api)\//, (route) => route.abort());
    (room.clients[0].ref as any).terminate();
    await heading(page, "The connection to the server is lost");
    await eventually(() => room.isVacant).toBe(true);
    await page.unrouteAll();
    await button(page, "Start").waitFor();
    expect(room.controller.host?.name).toBe("Ann");
    await page.close();
  });

  test("the page tells a server that was killed from one that was shut down", async ({ onTestFinished }) => {
    const page = await game.newPage();
    const start = async (env = {}) => {
      const server = await spawnServer(env);
      onTestFinished(server.close);
      return server;
    };
    const killed = await start();
    await page.goto(killed.url);
    await button(page, "Play").click();
    await page.getByRole("timer").waitFor();
    await killed.close();
    await heading(page, "Reconnecting…");
    const restarted = await start({ PORT: String(killed.port) });
    await heading(page, "The room has closed");

    await button(page, "New match").click();
    await page.waitForURL(/room=/);
    restarted.child.kill("SIGINT");
    await heading(page, "The server was shut down");
    await page.close();
  });
});
