import { Client, CloseCode } from "@colyseus/sdk";
import type { Locator, Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { idleInput } from "../../src/sim/input.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { needs } from "../support/programs.ts";
import { button, eventually, intent, inTheFight, useGame } from "./tab.ts";

needs("chromium")("screens", () => {
  const game = useGame();
  let page: Page;
  const heading = (name: string) => page.getByRole("heading", { name }).waitFor();
  const selfId = () => page.evaluate(() => tickfire.drawn().self);

  beforeAll(async () => {
    page = await game.newPage();
    await game.visit(page);
  });

  test("home lists every character and mode", async () => {
    await button(page, "Play").waitFor();
    const titles = (group: string) =>
      page.getByRole("radiogroup", { name: group }).locator("b").allInnerTexts();
    expect(await titles("Character")).toEqual(CHARACTERS.map(({ title }) => title));
    expect(await titles("Mode")).toEqual(MODES.map(({ title }) => title));
  });

  test("a name is cut by whole letters, as a reader counts them", async () => {
    await page.getByLabel("Your name").fill("👩‍👩‍👧".repeat(17));
    await eventually(() => page.getByLabel("Your name").inputValue()).toBe("👩‍👩‍👧".repeat(16));
    await page.keyboard.type("x");
    await eventually(() => page.getByLabel("Your name").inputValue()).toBe("👩‍👩‍👧".repeat(16));
    await page.getByLabel("Your name").clear();
  });

  test("the menus work by keyboard alone, and the settings last", async () => {
    const press = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const tabTo = async (control: Locator) => {
      const hasFocus = () => control.evaluate((element) => element.contains(document.activeElement));
      for (let stops = 0; stops < 40 && !(await hasFocus()); stops++) await press("Tab");
      expect(await hasFocus()).toBe(true);
    };
    await tabTo(page.getByLabel("Your name"));
    await page.keyboard.type("wasd");
    await tabTo(button(page, "Settings"));
    await press("Enter");
    await tabTo(page.getByLabel("Volume"));
    await press("ArrowLeft");
    await tabTo(page.getByLabel("Up: W"));
    await press("Enter");
    await page.getByText("Press a key").waitFor();
    await press("KeyI", "Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await tabTo(page.getByRole("radiogroup", { name: "Character" }));
    await press("ArrowRight");
    await tabTo(page.getByRole("radiogroup", { name: "Mode" }));
    await press("ArrowLeft");
    await tabTo(page.getByRole("radiogroup", { name: "Bots" }));
    await press("ArrowLeft", "ArrowLeft");

    await page.reload();
    await button(page, "Play").waitFor();
    await press("Enter");
    await inTheFight(page);
    const { world, seating } = (await game.roomOf(page)).controller;
    expect(world.mode).toBe(MODES.at(-1));
    expect(seating.members).toMatchObject([{ name: "wasd", character: CHARACTERS[1] }]);
    await page.keyboard.down("KeyI");
    expect(await intent(page)).toMatchObject({ moveY: -1 });
    await page.keyboard.up("KeyI");
    expect(await page.evaluate(() => localStorage["tickfire.volume"])).toBe("0.65");
  });

  test("the HUD renders nothing while nothing in it changes", async () => {
    const changes = () =>
      page.evaluate(async () => {
        let count = 0;
        const watch = { subtree: true, attributes: true, childList: true, characterData: true };
        new MutationObserver((records) => (count += records.length)).observe(
          document.querySelector("#ui")!,
          watch,
        );
        for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
        return count;
      });
    // The first match's hint goes at some time, and the camera has to come to rest.
    await eventually(changes).toBe(0);
  });

  test("a dropped player sees Reconnecting, and goes on in the same seat", async () => {
    const room = await game.roomOf(page);
    const id = await selfId();
    await page.route("**/matchmake/**", (route) => route.abort());
    (room.clients.get(id)!.ref as any).terminate();
    await heading("Reconnecting");
    await page.unrouteAll();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await inTheFight(page);
    expect(await selfId()).toBe(id);
  });

  test("when a host moves a player, the address follows", async () => {
    const [from, to, id] = await Promise.all([game.roomOf(page), game.newRoom(), selfId()]);
    const response = await fetch(`${game.server.url}/matchmake/joinById/${to.roomId}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: "{}",
    });
    from.move(id, await response.json());
    await page.waitForURL(`**/?room=${to.roomId}&debug`);
    await inTheFight(page);
    expect(to.controller.seating.members).toMatchObject([{ sessionId: await selfId() }]);
  });

  describe("a failure has plain words and a way on", () => {
    type Room = ReturnType<typeof game.room>;
    const goOn = async (way: string) => {
      await button(page, way).click();
      await page.getByRole("timer").waitFor();
    };

    test.each<[string, (room: Room, id: string) => unknown]>([
      ["You were removed", (room, sessionId) => room.command({ type: "remove", sessionId })],
      ["You were removed for being idle", (room, id) => room["remove"](id, "idle")],
      ["The room has closed", (room) => room.disconnect()],
      ["Something went wrong", (room) => room.disconnect(Removal.roomFailed)],
      ["The server was shut down", (room) => room.disconnect(CloseCode.SERVER_SHUTDOWN)],
    ])("%s", async (title, cause) => {
      await cause(await game.roomOf(page), await selfId());
      await heading(title);
      await eventually(() => page.url()).not.toContain("room=");
      await goOn("New match");
    });

    test("a refresh with a token that has run out goes back in", async () => {
      const { roomId } = await game.roomOf(page);
      await page.evaluate((roomId) => {
        const seat = JSON.stringify({ roomId, token: `${roomId}:expired` });
        addEventListener("pagehide", () => (sessionStorage["tickfire.seat"] = seat));
      }, roomId);
      await page.reload();
      await page.getByRole("timer").waitFor();
      expect((await game.roomOf(page)).controller.seating.contenders).toMatchObject([
        { sessionId: await selfId() },
      ]);
      await page.keyboard.press("Escape");
      await button(page, "Leave").click();
    });

    test("the server cannot be reached, is busy or refuses", async () => {
      await page.route("**/api/rooms", (route) => route.abort(), { times: 1 });
      await button(page, "Play").click();
      await heading("Cannot reach the server");

      await page.route(
        "**/api/rooms",
        (route) => route.fulfill({ status: 503, json: { error: "No room." } }),
        { times: 1 },
      );
      await button(page, "Try again").click();
      await heading("The server is busy");

      await page.route("**/api/rooms", (route) => route.continue({ postData: { map: "<i>moon" } }), {
        times: 1,
      });
      await button(page, "Try again").click();
      await page.getByText('there is no map "<i>moon"').waitFor();
    });

    test("the page is older than the server", async () => {
      await page.route("**/matchmake/**", (route) => route.continue({ postData: { version: "0" } }), {
        times: 1,
      });
      await button(page, "New match").click();
      await heading("The game has been updated");
      expect(await button(page, "Reload").count()).toBe(1);
    });

    test("the room is full, and then gone", async () => {
      const room = await game.newRoom();
      await Promise.all([game.bystander(room.roomId), game.bystander(room.roomId)]);
      await game.visit(page, { room: room.roomId, name: "Late" });
      await heading("That room is full");
      await room.disconnect();
      await page.reload();
      await heading("That room is gone");
      await game.visit(page, { room: room.roomId });
      await heading("That room is gone");
      await button(page, "Home").click();
    });

    test("there is no WebGL", async () => {
      const plain = await game.newPage();
      await plain.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
      await game.visit(plain);
      expect(await plain.getByRole("alert").innerText()).toMatch(/needs WebGL[^]*Reload/);
      await plain.close();
    });
  });

  test("from the room list, a spectator follows a chosen player and reads the kill feed", async () => {
    const names = ["<img src=x>", "山田太郎🎮"];
    const { roomId } = await new Client(game.server.url).joinOrCreate("game", {
      mode: "training",
      map: "yard",
      name: names[0],
      character: "marksman",
    });
    await game.bystander(roomId, { name: names[1] });
    await button(page, "Open rooms").click();
    expect(await button(page, "Full").isDisabled()).toBe(true);
    await button(page, "Watch").click();

    const inTheMiddle = () =>
      page.evaluate(() => {
        const { players } = tickfire.drawn();
        const isCentred = ({ member }: any) =>
          Math.abs(players[member.sessionId].screenX - innerWidth / 2) < 20;
        return tickfire.frame()?.players.find(isCentred)?.member.name;
      });
    for (const name of names) {
      await eventually(() => page.locator(".watched").innerText()).toBe(name);
      await eventually(inTheMiddle).toBe(name);
      await button(page, "Follow next").click();
    }

    const [shooter, victim] = game.room(roomId).controller.world.players;
    // A page drops a kill that it was too stalled to show, so the victim falls until one is seen.
    await eventually(() => {
      if (victim.hp > 0) {
        Object.assign(victim, {
          hp: 1,
          foughtTick: 1e9,
          shieldEndTick: 0,
          x: shooter.x + 1000,
          y: shooter.y,
        });
        shooter.inputs.push({ ...idleInput(), fire: true, aimX: 1000 });
      }
      return page.getByLabel("Kills").locator("li:first-child bdi").allInnerTexts();
    }).toEqual(names);
  });
});
