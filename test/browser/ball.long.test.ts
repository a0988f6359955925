import { expect, test } from "vitest";
import { warp } from "../../src/sim/players.ts";
import { tiles } from "../../src/sim/units.ts";
import { needs } from "../support/programs.ts";
import { eventually, inTheFight, playerNamed, useGame } from "./tab.ts";

needs("chromium")("the ball on a phone", () => {
  const game = useGame();

  test("a tap kicks it at the goal, and the screen names the scorer", async () => {
    const room = await game.newRoom({ mode: "ball", map: "rink" });
    const page = await game.newPage({ hasTouch: true });
    await game.visit(page, { room: room.roomId, name: "Ada" });
    await game.bystander(room.roomId, { name: "Bea" });
    await inTheFight(page);
    const { world } = room.controller;
    await eventually(() => world.phase).toBe("playing");
    const ada = playerNamed(room, "Ada");
    const goal = world.map.places.goal[1 - ada.team].centre;
    const spot = { x: goal.x + Math.sign(world.map.centre.x - goal.x) * tiles(2), y: goal.y };
    // Bea stands behind Ada, where a tap would otherwise go.
    warp(world, playerNamed(room, "Bea"), world.map.centre);
    warp(world, ada, spot);
    Object.assign(world.items[0], spot);
    await page.waitForFunction(() => tickfire.frame().self.carrying);

    await page.touchscreen.tap(480, 180);
    await eventually(() => world.phase).toBe("countdown");
    world.phaseEndTick += 2000;
    await page.getByRole("heading", { name: "Goal!" }).waitFor();
    await page.getByText(/Ada. scores/).waitFor();
    expect(world.scores[ada.team]).toBe(1);
    expect(game.consoleErrors).toEqual([]);
  });
});
