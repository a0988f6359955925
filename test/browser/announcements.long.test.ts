import { expect, test } from "vitest";
import type { CreateOptions } from "../../src/wire/protocol.ts";
import { needs } from "../support/programs.ts";
import { eventually, playerNamed, useGame } from "./tab.ts";

needs("chromium")("what a spectator is told", () => {
  const game = useGame();

  /** Ada against Bea, past the countdown. */
  async function watch(options: CreateOptions) {
    const [page, room] = await Promise.all([game.newPage(), game.newRoom({ ...options, lobby: true })]);
    const ada = await game.bystander(room.roomId, { name: "Ada" });
    const bea = await game.bystander(room.roomId, { name: "Bea" });
    await game.visit(page, { room: room.roomId, spectate: "" });
    await page.getByText("Waiting for the host").waitFor();
    await ada.request("command", { type: "start" });
    const { world } = room.controller;
    world.phaseEndTick = world.tick + 1;
    await eventually(() => world.phase).toBe("playing");
    return { page, room, world, bea, status: () => page.getByRole("status").allInnerTexts() };
  }

  test("a round's winner is not taken for the match's", async () => {
    const { page, room, world, status } = await watch({ mode: "duel" });
    playerNamed(room, "Bea").hp = 0;
    await eventually(() => world.phase).toBe("countdown");
    world.phaseEndTick += 2000;
    await eventually(status).toEqual(["Ada wins round 1"]);
    await page.close();
  });

  test("a hold names its team, and a walkover says why it ended", async () => {
    const { page, room, world, bea, status } = await watch({ mode: "gems", map: "ford" });
    playerNamed(room, "Bea").loot = 10;
    await eventually(() => world.holdEndTick).not.toBe(0);
    world.holdEndTick += 2000;
    await page.getByRole("heading", { name: /^Team B wins in \d+$/ }).waitFor();
    await bea.leave();
    await eventually(status).toEqual(["Team A wins · 0 – 0"]);
    await page.getByText("The other side left.").waitFor();
    expect(game.consoleErrors).toEqual([]);
    await page.close();
  });
});
