import { expect, test } from "vitest";
import { needs } from "../support/programs.ts";
import { buildPage } from "../support/server.ts";
import { AS_HOST, openPage, startBrowser } from "./pages.ts";
import { hostRoom, play, serve, until } from "./visitors.ts";

needs("chromium")("the monitor in a browser", () => {
  // Browsers treat localhost as secure, and send it headers that they keep from a LAN address.
  test("works over plain HTTP on a LAN: the stock pages, the way to matchmaking, bots and spectating", async () => {
    buildPage();
    const server = await serve();
    const player = await play(server, { mode: "training", map: "courtyard", name: "Ada" });
    const browser = await startBrowser(["--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server"]);
    const site = `http://lan.test:${server.port}`;
    const host = await openPage(browser, `${site}/monitor`, AS_HOST);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await host.getByText("courtyard").waitFor();

    await host.getByRole("link", { name: "Matchmaking" }).click();
    await host.getByRole("button", { name: "Add a bot" }).click();
    await host.getByText("1 bot").waitFor();
    await host.getByRole("button", { name: "Remove a bot" }).click();
    await host.getByText("0 bots").waitFor();
    const link = await host.getByRole("link", { name: "Spectate" }).getAttribute("href");
    const spectator = await openPage(browser, link!);
    await until(async () => {
      expect(spectator.errors).toEqual([]);
      expect(await spectator.innerText("body")).toContain("Watching");
    });
    await host.getByText("watching").waitFor();
    await spectator.close();

    await host.getByRole("link", { name: "Monitor" }).click();
    await host.getByRole("button", { name: "Inspect" }).click();
    await host.getByText(player.sessionId).first().waitFor();
    await host.getByRole("button", { name: "Dispose" }).click();
    await until(() => expect(player.closeCode).toBe(4105));
    expect(spectator.errors).toEqual([]);
    expect(host.errors.filter((error) => !error.includes("/api/room?"))).toEqual([]);
  });

  test("loads with 500 rooms, and finds one player among them", async () => {
    buildPage();
    const server = await serve();
    await play(server, { mode: "training", name: "Ada" });
    for (let made = 1; made < 500; made++) await hostRoom(server, { mode: "duel" });
    const host = await openPage(await startBrowser(), `${server.url}/monitor`, AS_HOST);
    await host.getByText("of 500").waitFor();
    await host.getByRole("link", { name: "Matchmaking" }).click();
    await host.getByText("Showing 60 of 500").waitFor();
    await host.getByRole("searchbox").fill("ada");
    await host.getByRole("checkbox", { name: "Ada" }).waitFor();
    expect(await host.getByRole("article").count()).toBe(1);
    expect(host.errors).toEqual([]);
  });
});
