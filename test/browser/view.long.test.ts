import type { Page } from "playwright-core";
import { beforeAll, expect, test } from "vitest";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { needs } from "../support/programs.ts";
import { eventually, inTheFight, playerNamed, useGame } from "./tab.ts";

const NAME = "<i>مرحبا</i> 猫👩‍👩‍👧";

/** Whether the next frame has the green ground, the gunner's orange fur and the cyan ring: a texture, a model and a sprite. */
function isDrawn(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector<HTMLCanvasElement>(".view canvas")!;
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d")!;
    pen.drawImage(canvas, 0, 0);
    const { self, players } = tickfire.drawn();
    const scale = canvas.width / innerWidth;
    const { data } = pen.getImageData(
      players[self].screenX * scale - 40,
      players[self].screenY * scale - 40,
      80,
      80,
    );
    const has = (color: number[]) =>
      data.some(
        (_, at) => at % 4 === 0 && color.every((value, channel) => Math.abs(data[at + channel] - value) < 30),
      );
    return has([165, 220, 92]) && has([255, 131, 36]) && has([44, 240, 255]);
  });
}

needs("chromium")("the view", () => {
  const game = useGame();
  let page: Page;
  let room: GameRoom;

  beforeAll(async () => {
    [page, room] = await Promise.all([game.newPage(), game.newRoom()]);
    await game.visit(page, { room: room.roomId, name: NAME });
    await inTheFight(page);
  });

  test("a name over a player shows whole and as typed", async () => {
    const tag = page.locator(".view-name");
    await eventually(() => tag.textContent()).toBe(NAME);
    expect(
      await tag.evaluate((name) => [name.childElementCount, name.scrollWidth - name.clientWidth]),
    ).toEqual([0, 0]);
  });

  test.for([
    ["the browser restores it", true],
    ["the browser never does", false],
  ] as const)("a lost context comes back when %s, and the connection survives", async ([, restores]) => {
    await eventually(() => isDrawn(page)).toBe(true);
    const [client] = room.clients;
    const wasLost = await page.evaluate(async (restores) => {
      const canvas = document.querySelector<HTMLCanvasElement>(".view canvas")!;
      const extension = canvas.getContext("webgl2")!.getExtension("WEBGL_lose_context")!;
      extension.loseContext();
      await new Promise((resolve) => canvas.addEventListener("webglcontextlost", resolve));
      const wasLost = canvas.getContext("webgl2")!.isContextLost();
      // At once, since the page soon gives up on a lost context.
      if (restores) await new Promise((resolve) => setTimeout(() => resolve(extension.restoreContext())));
      return wasLost;
    }, restores);
    expect(wasLost).toBe(true);
    await eventually(() => isDrawn(page)).toBe(true);

    const { y } = playerNamed(room, NAME);
    await page.keyboard.down("KeyS");
    await eventually(() => playerNamed(room, NAME).y).toBeGreaterThan(y);
    await page.keyboard.up("KeyS");
    expect(room.clients[0]).toBe(client);
    expect(game.consoleErrors).toEqual([]);
  });

  test("names give way to health in a huddle, and return after it", async () => {
    const other = await game.bystander(room.roomId, { name: "Near" });
    const { x, y } = playerNamed(room, NAME);
    const opacities = () =>
      page.locator(".view-name").evaluateAll((names) => names.map((name) => getComputedStyle(name).opacity));
    Object.assign(playerNamed(room, "Near"), { x: x + 500, y });
    await eventually(opacities).toEqual(["0", "0"]);
    Object.assign(playerNamed(room, "Near"), { x: x + 2048, y });
    await eventually(opacities).toEqual(["1", "1"]);
    await other.leave();
  });

  test("a very wide window shows 12 tiles to each side, like any other", async () => {
    const other = await game.bystander(room.roomId);
    const tilesToEachSide = () =>
      page.evaluate(() => {
        const [a, b] = Object.values<any>(tickfire.drawn().players);
        return b && ((innerWidth / 2) * (a.x - b.x)) / 512 / (a.screenX - b.screenX);
      });
    await eventually(tilesToEachSide).toBeCloseTo(12);
    await page.setViewportSize({ width: 1400, height: 200 });
    await eventually(tilesToEachSide).toBeCloseTo(12);
    await other.leave();
    await page.close();
  });

  test("slow frames step the quality down, to fewer pixels and no antialiasing", async () => {
    const slow = await game.newPage({ deviceScaleFactor: 1.5 });
    await slow.addInitScript(() => {
      localStorage["tickfire.quality"] = '"auto"';
      const request = requestAnimationFrame.bind(window);
      window.requestAnimationFrame = (callback) => window.setTimeout(() => request(callback), 60);
    });
    await game.visit(slow, { room: (await game.newRoom()).roomId, name: "Slow" });
    await slow.locator("canvas[data-quality=low]").waitFor();
    const drawing = await slow.locator(".view canvas").evaluate((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext("webgl2")!;
      return [canvas.width, context.getContextAttributes()!.antialias, context.isContextLost()];
    });
    expect(drawing).toEqual([640, false, false]);
    expect(game.consoleErrors).toEqual([]);
  });
});
