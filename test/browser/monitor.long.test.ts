import { expect, test } from "vitest";
import { AS_HOST, openPage, startBrowser } from "../server/pages.ts";
import { serve } from "../server/visitors.ts";
import { needs } from "../support/programs.ts";
import { buildPage } from "../support/server.ts";

needs("chromium")("the monitor in a browser", () => {
  test("says that its list is out of date while a request hangs, and then recovers", async () => {
    buildPage();
    const server = await serve();
    const host = await openPage(await startBrowser(), `${server.url}/monitor/matchmaking`, AS_HOST);
    await host.getByText("No rooms are open").waitFor();

    await host.route("**/matchmaking/rooms", () => {});
    const outage = host.getByText("The list is out of date. The server is not answering.");
    await outage.waitFor();
    await host.unrouteAll();
    await outage.waitFor({ state: "detached" });
    expect(await host.getByRole("alert").count()).toBe(0);
  }, 90_000);
});
