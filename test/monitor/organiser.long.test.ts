import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import { AS_HOST, openPage, startBrowser } from "../server/pages.ts";
import { asHost, enter, hostRoom, ROOMS, seated, serve, until } from "../server/visitors.ts";
import { needs } from "../support/programs.ts";
import { buildPage } from "../support/server.ts";

async function organiser() {
  buildPage();
  const mapsDir = createMapsFolder({});
  onTestFinished(() => rmSync(mapsDir, { recursive: true }));
  const server = await serve({ mapsDir });
  const page = await openPage(await startBrowser(), `${server.url}/monitor/matchmaking`, AS_HOST);
  const card = (name: string) => page.getByRole("article", { name });
  /** With time between the clicks for the first to be answered and shown. */
  const doubleClick = async (room: string | undefined, name: string) => {
    await (room ? card(room) : page).getByRole("button", { name, exact: true }).click();
    await page.evaluate(() => fetch("matchmaking/rooms"));
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  const rooms = async () => (await asHost(server, ROOMS)).json;
  return { server, mapsDir, page, card, doubleClick, rooms };
}

needs("chromium")("an organiser who double clicks everything", () => {
  test("makes one room, moves each player once, starts one match, and is asked before any harm", async () => {
    const { server, page, card, doubleClick, rooms } = await organiser();
    const hall = await hostRoom(server, { mode: "gems", hold: true, label: "Hall" });
    const [ada, deaf] = [
      await enter(server, hall, { name: "Ada" }),
      await enter(server, hall, { name: "Deaf" }),
    ];
    ada.onMessage("move", (seat) =>
      seated(new Client(server.url).consumeSeatReservation(seat)).then(() => ada.leave()),
    );

    await page.getByLabel("Label").fill("<b>Final");
    await page.getByRole("combobox", { name: /^Mode/ }).selectOption("duel");
    await page.getByLabel("Wait for Start").check();
    await page.getByRole("button", { name: "Create room" }).dblclick();
    const final = card("<b>Final");
    await final.getByText("held").waitFor();
    expect(await final.getByRole("button", { name: "Start" }).isDisabled()).toBe(true);

    await page.getByRole("checkbox", { name: "Ada" }).check();
    await doubleClick("<b>Final", "To Team A");
    await final.getByRole("checkbox", { name: "Ada" }).waitFor();
    await page.getByRole("checkbox", { name: "Deaf" }).check();
    await doubleClick("<b>Final", "To Team A");
    await page.getByText("Deaf stays: That team is full.").waitFor();
    await doubleClick("<b>Final", "To Team B");
    await card("Hall").getByText("moving…").waitFor();
    await page.getByText("Not moved: Deaf.").waitFor();
    expect([ada.moves.length, deaf.moves.length, (await rooms()).length]).toEqual([1, 1, 2]);

    await final.getByRole("button", { name: "Add a bot" }).click();
    await final.getByText("2 of 2 seats").waitFor();
    await doubleClick("<b>Final", "Start");
    await final.getByText("playing").waitFor();
    await final.getByText("0 – 0").waitFor();
    await doubleClick("<b>Final", "End match");
    await doubleClick(undefined, "Cancel");
    expect((await rooms())[1].phase).toMatch(/playing|countdown/);
    await doubleClick("<b>Final", "End match");
    await doubleClick(undefined, "Confirm");
    await final.getByText("Last result:").waitFor();

    const placeOnPage = () =>
      final.evaluate((element: HTMLElement) => [element.offsetLeft, element.offsetTop]);
    const place = await placeOnPage();
    await doubleClick("Hall", "Close room");
    await doubleClick(undefined, "Confirm");
    await page.getByText("Hall has closed.").waitFor();
    await hostRoom(server, { label: "Late" });
    await card("Late").waitFor();
    expect(await placeOnPage()).toEqual(place);
    expect(page.errors.filter((error) => !error.includes("409"))).toEqual([]);
  }, 120_000);

  test("counts a latecomer apart from the seats, and is offered a new map with no reload", async () => {
    const { server, mapsDir, page, card, doubleClick } = await organiser();
    const roomId = await hostRoom(server, { mode: "knockout", hold: true, label: "Busy" });
    await enter(server, roomId, { name: "Ada" });
    await doubleClick("Busy", "Start");
    await card("Busy").getByText("playing").waitFor();
    await enter(server, roomId, { name: "Late" });
    await card("Busy").getByText("6 of 6 seats, 1 waiting").waitFor();
    await card("Busy").getByRole("button", { name: "Remove a bot" }).click();
    await card("Busy").getByText("5 of 6 seats, 1 waiting").waitFor();
    await card("Busy").getByRole("button", { name: "Add a bot" }).click();
    await card("Busy").getByText("6 of 6 seats, 1 waiting").waitFor();

    const map = { maxPlayers: 2, map: Array.from({ length: 8 }, () => Array(8).fill(0)) };
    writeFileSync(join(mapsDir, "fresh.json"), JSON.stringify(map));
    writeFileSync(join(mapsDir, "broken.json"), "{");
    await page.getByRole("combobox", { name: /^Map/ }).selectOption("fresh");
    const publish = () => asHost(server, "/monitor/matchmaking/maps", { map, requestId: "twice" });
    expect((await Promise.all([publish(), publish()])).map(({ json }) => json.id)).toEqual(["map", "map"]);
    await page.getByRole("link", { name: "Maps" }).click();
    await until(async () =>
      expect(await page.getByLabel("Map problems").innerText()).toContain("broken.json"),
    );
  }, 120_000);
});
