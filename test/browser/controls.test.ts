import type { CDPSession, Page } from "playwright-core";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { synthesise } from "../../client/audio/sounds.ts";
import { BUFFER_STEPS } from "../../client/net/prediction/input-sampler.ts";
import { lookOf } from "../../client/view/combat/looks/index.ts";
import { findCharacter } from "../../src/sim/characters.ts";
import { needs } from "../support/programs.ts";
import { button, eventually, intent, intentsDuring, inTheFight, playerNamed, useGame } from "./tab.ts";

const MARKSMAN = findCharacter("marksman")!;
const IDLE = { moveX: 0, moveY: 0, fire: false, special: false, reload: false };

needs("chromium")("controls", () => {
  const game = useGame();
  let page: Page;
  let devtools: CDPSession;
  let room: Awaited<ReturnType<typeof game.newRoom>>;
  let player: any;

  beforeAll(async () => {
    room = await game.newRoom();
    page = await game.newPage({ hasTouch: true });
    devtools = await page.context().newCDPSession(page);
    await game.visit(page, { room: room.roomId, name: "Ada", character: "marksman" });
    await inTheFight(page);
    player = playerNamed(room, "Ada");
  });

  /** Until the server has run every input that is on its way, and a press of fire can no longer be waiting for the weapon. */
  const settle = async () => {
    await intent(page);
    const unacknowledged = await page.evaluate(() => tickfire.stats().unacknowledged);
    const lastStep = player.step + unacknowledged + BUFFER_STEPS + 1;
    await vi.waitUntil(() => player.step > lastStep, { timeout: 30_000 });
  };

  const teleport = async (x: number, y: number) => {
    await settle();
    Object.assign(player, { x, y });
    await page.waitForFunction(
      ({ x, y }) => Math.hypot(tickfire.frame().self.player.x - x, tickfire.frame().self.player.y - y) < 0.5,
      { x, y },
    );
  };

  const middleOf = async (label: string) => {
    const { x, y, width, height } = (await page.getByLabel(label).boundingBox())!;
    return { x: x + width / 2, y: y + height / 2 };
  };

  const resize = (width: number, height: number, deviceScaleFactor = 1) =>
    devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });

  describe("keyboard and mouse", () => {
    test("the first match shows the controls, and they are not in the way", async () => {
      await page.mouse.move(300, 100);
      await page.getByLabel("Controls").getByText("Reload").waitFor();
      const hint = (await page.getByLabel("Controls").boundingBox())!;
      const seen = await intentsDuring(page, () =>
        page.mouse.click(hint.x + hint.width / 2, hint.y + hint.height / 2),
      );
      expect(seen.some(({ fire }) => fire)).toBe(true);
    });

    test.each([
      ["AZERTY", "KeyW", "z", { moveX: 0, moveY: -1 }],
      ["Russian", "KeyD", "в", { moveX: 1, moveY: 0 }],
      ["an input method", "KeyA", "Process", { moveX: -1, moveY: 0 }],
      ["a W that is somewhere else", "KeyZ", "w", { moveX: 0, moveY: 0 }],
    ])("keys work by position: %s", async (_, code, key, move) => {
      await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", code, key });
      expect(await intent(page)).toMatchObject(move);
      await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", code, key });
      expect(await intent(page)).toMatchObject(IDLE);
    });

    test.each([
      ["losing focus", () => dispatchEvent(new Event("blur"))],
      ["hiding the tab", () => document.dispatchEvent(new Event("visibilitychange"))],
      ["a context menu", () => document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true }))],
    ])("%s releases held keys and fire", async (_, interrupt) => {
      await page.mouse.move(400, 150);
      await page.keyboard.down("KeyD");
      await page.mouse.down();
      expect(await intent(page)).toMatchObject({ moveX: 1, fire: true });
      await page.evaluate(interrupt);
      expect(await intent(page)).toMatchObject(IDLE);
      await page.mouse.up();
      await page.keyboard.up("KeyD");
    });

    test("the right button is the special, and lets go of nothing", async () => {
      await page.keyboard.down("KeyA");
      await page.mouse.down();
      const seen = await intentsDuring(page, () => page.mouse.click(400, 150, { button: "right" }));
      expect(seen.some(({ special }) => special)).toBe(true);
      expect(await intent(page)).toMatchObject({ moveX: -1, fire: true, special: false });
      await page.mouse.up();
      await page.keyboard.up("KeyA");
    });

    test("a click inside one frame fires on one frame, where it was aimed", async () => {
      const seen = await intentsDuring(page, () =>
        page.evaluate(() => {
          const at = (clientX: number) => ({ bubbles: true, pointerType: "mouse", clientX, clientY: 180 });
          const arena = document.querySelector("#arena")!;
          arena.dispatchEvent(new PointerEvent("pointerdown", at(600)));
          arena.dispatchEvent(new MouseEvent("mousedown", at(600)));
          arena.dispatchEvent(new MouseEvent("mouseup", at(600)));
          arena.dispatchEvent(new PointerEvent("pointermove", at(40)));
        }),
      );
      expect(seen.filter(({ fire }) => fire).map(({ aimX }) => Math.sign(aimX))).toEqual([1]);
      expect(seen.at(-1).aimX).toBeLessThan(0);
    });

    test("an idle gamepad with a trigger at rest on an axis leaves the aim to the mouse", async () => {
      await page.mouse.move(600, 180);
      await page.evaluate(
        () =>
          (navigator.getGamepads = () => [
            { index: 0, mapping: "", axes: [0, 0, -1, 0], buttons: [] } as any,
          ]),
      );
      await intent(page);
      expect((await intent(page)).aimX).toBeGreaterThan(0);
      await page.evaluate(() => (navigator.getGamepads = () => []));
    });

    test("settings bind no modifier, no side button and no double click", async () => {
      await page.keyboard.press("Escape");
      await button(page, "Settings").click();
      await page.getByLabel("Reload: R").dblclick();
      await page.keyboard.press("Control");
      await page.getByRole("alert").getByText("for its shortcuts").waitFor();
      for (const type of ["mousePressed", "mouseReleased"] as const)
        await devtools.send("Input.dispatchMouseEvent", {
          type,
          button: "back",
          clickCount: 1,
          ...(await middleOf("Reload: R")),
        });
      await page.getByRole("alert").getByText("going back").waitFor();
      await page.keyboard.press("KeyQ");
      await page.getByLabel("Reload: Q").waitFor();
      expect(await page.getByLabel("Fire: Left click").count()).toBe(1);
      await button(page, "Reset keys").click();
      while (await page.locator("dialog[open]").count()) await page.keyboard.press("Escape");
      await page.locator("dialog").waitFor({ state: "detached" });
    });

    test("typing in a menu moves nobody, and opening it lets go", async () => {
      await page.keyboard.down("KeyS");
      await page.keyboard.press("Escape");
      await button(page, "Invite friends").click();
      await page.getByLabel("Link to this room").focus();
      const seen = await intentsDuring(page, () => page.keyboard.type("wader "));
      for (const each of seen) expect(each).toMatchObject(IDLE);
      await page.keyboard.up("KeyS");
      await page.keyboard.press("Escape");
      await page.getByRole("dialog").waitFor({ state: "detached" });
    });

    describe("aim", () => {
      let targetId: string;
      beforeAll(async () => {
        targetId = (await game.bystander(room.roomId, { name: "Post" })).sessionId;
        await teleport(6000, 6000);
        Object.assign(playerNamed(room, "Post"), { x: 7100, y: 5200 });
        await page.waitForFunction((id) => tickfire.drawn().players[id]?.x === 7100, targetId);
      });

      /** With the cursor on the target as it is drawn, how far the aim is from the true line to it. */
      async function degreesOff() {
        const target = await page.evaluate((id) => tickfire.drawn().players[id], targetId);
        await page.mouse.move(target.screenX, target.screenY);
        const { aimX, aimY } = await intent(page);
        return (
          (Math.abs(Math.atan2(aimY, aimX) - Math.atan2(target.y - player.y, target.x - player.x)) * 180) /
          Math.PI
        );
      }

      test.each([
        [640, 360, 1],
        [300, 500, 3],
        [700, 240, 1.25],
      ])("is within 1° after a resize to %i × %i at pixel ratio %d", async (width, height, ratio) => {
        await resize(width, height, ratio);
        await eventually(() => page.evaluate(() => [innerWidth, devicePixelRatio])).toEqual([width, ratio]);
        // No taller than 9.5 tiles to each side, at the zoom that shows as many across.
        const tallest = width * Math.sin((50 * Math.PI) / 180);
        const picture = { x: 0, width, height: expect.closeTo(Math.min(height, tallest), 0) };
        await eventually(() => page.locator("#arena canvas").boundingBox()).toMatchObject(picture);
        await eventually(degreesOff).toBeLessThan(1);
      });

      test("follows the camera while the mouse is still", async () => {
        await resize(640, 360);
        // The camera stays over the field, so it centres on a player only between 5,376 and 7,424.
        await page.mouse.move(320, 100);
        const aimedAt = () => page.evaluate(() => tickfire.frame().self.player.x + tickfire.intent().aimX);
        for (const x of [7400, 5400]) {
          await teleport(x, 6000);
          await eventually(async () => Math.abs((await aimedAt()) - x)).toBeLessThan(30);
        }
      });
    });
  });

  describe("touch", () => {
    type Finger = { id: number; x: number; y: number };
    const touch = (type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...touchPoints: Finger[]) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const left = { id: 0, x: 150, y: 180 };
    const right = { id: 1, x: 480, y: 180 };
    const pushed = [
      { ...left, y: 260 },
      { ...right, x: 560 },
    ];
    const bothSticks = async () => {
      await touch("touchStart", left, right);
      await touch("touchMove", ...pushed);
      await eventually(() => intent(page)).toMatchObject({
        moveY: 1,
        aimX: MARKSMAN.attack.range,
        fire: false,
      });
    };
    const shotsDuring = async (act: () => Promise<unknown>) =>
      (await intentsDuring(page, act)).filter(({ fire }) => fire);

    test("a drag aims and a release fires, with the same intent as a gamepad", async () => {
      await bothSticks();
      const shots = await shotsDuring(() => touch("touchEnd", pushed[1]));
      await touch("touchEnd");
      expect(shots).toEqual([{ ...IDLE, moveY: 1, aimX: MARKSMAN.attack.range, aimY: 0, fire: true }]);

      await page.evaluate(() => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 7 }));
        navigator.getGamepads = () => [{ index: 0, axes: [0, 1, 1, 0], buttons } as any];
      });
      expect(await intent(page)).toEqual(shots[0]);
      await page.evaluate(() => (navigator.getGamepads = () => []));
      expect(await intent(page)).toMatchObject(IDLE);
    });

    test("a tap fires once, at the nearest enemy", async () => {
      await teleport(7100, 6400);
      const shots = await shotsDuring(() => page.touchscreen.tap(560, 120));
      expect(shots.map(({ aimX, aimY }) => [Math.round(aimX) + 0, Math.round(aimY)])).toEqual([[0, -1200]]);
    });

    test("a drag back to the centre calls the shot off", async () => {
      await bothSticks();
      await touch("touchMove", left, right);
      expect(await shotsDuring(() => touch("touchEnd"))).toEqual([]);
    });

    test("a cancelled touch lets go and fires nothing", async () => {
      await bothSticks();
      expect(await shotsDuring(() => touch("touchCancel"))).toEqual([]);
      expect(await intent(page)).toMatchObject(IDLE);
    });

    test("a third finger takes over neither stick", async () => {
      await bothSticks();
      const third = { id: 2, x: 380, y: 100 };
      await touch("touchStart", ...pushed, third);
      await touch("touchMove", ...pushed, { ...third, x: 300 });
      expect(await shotsDuring(() => touch("touchEnd", { ...third, x: 300 }))).toEqual([]);
      expect(await intent(page)).toMatchObject({ moveX: 0, moveY: 1, aimX: MARKSMAN.attack.range });
      await touch("touchEnd");
      await eventually(() => intent(page)).toMatchObject(IDLE);
    });

    test("a rotation lets go", async () => {
      await bothSticks();
      await resize(360, 640);
      await eventually(() => intent(page)).toMatchObject(IDLE);
      expect(await shotsDuring(() => touch("touchEnd"))).toEqual([]);
      await resize(640, 360);
    });

    test("a pinch or a swipe neither zooms nor scrolls, and the browser never takes the fingers", async () => {
      await devtools.send("Emulation.setDeviceMetricsOverride", {
        width: 640,
        height: 360,
        deviceScaleFactor: 1,
        mobile: true,
      });
      const cancels = await page.evaluateHandle(() => {
        const seen: string[] = [];
        addEventListener("pointercancel", ({ type }) => seen.push(type));
        return seen;
      });
      const spread = (gap: number) =>
        [-1, 1].map((side, id) => ({ id, x: 320 + side * gap, y: 200 - gap / 2 }));
      await touch("touchStart", ...spread(20));
      for (const gap of [60, 120, 200]) await touch("touchMove", ...spread(gap));
      await touch("touchEnd");
      await intent(page);
      expect(await page.evaluate(() => [visualViewport!.scale, scrollX, scrollY])).toEqual([1, 0, 0]);
      expect(await cancels.jsonValue()).toEqual([]);
    });
  });

  test("each shot sounds once, though corrections replay the inputs under added lag", async () => {
    await page.keyboard.press("KeyN");
    await page.getByRole("slider", { name: "Add lag" }).fill("200");
    await eventually(() => page.evaluate(() => tickfire.stats().roundTripMs)).toBeGreaterThan(190);
    expect(await page.getByLabel("Net graph").innerText()).toMatch(/Round trip\s+\d+ ms/);
    const lengths = await page.evaluateHandle(() => {
      const played: number[] = [];
      const { start } = AudioBufferSourceNode.prototype as any;
      AudioBufferSourceNode.prototype.start = function () {
        played.push(this.buffer!.length);
        start.call(this);
      };
      return played;
    });
    const rayLength = synthesise(lookOf(MARKSMAN.attack).sound(MARKSMAN.attack), 24_000).length;
    const corrections = () => page.evaluate(() => tickfire.stats().corrections);
    const stepBase = () => room.state.players.get(room.clients[0].sessionId)!.stepBase;

    const fireTwice = async () => {
      await settle();
      Object.assign(player, { ammo: MARKSMAN.ammo, refillStep: 0 });
      await page.waitForFunction((full) => tickfire.frame().self.ammo === full, MARKSMAN.ammo);
      await lengths.evaluate((played) => (played.length = 0));
      const [correctionsBefore, baseBefore] = [await corrections(), stepBase()];
      const jostle = setInterval(() => (player.x += 3), 30);
      await page.mouse.move(600, 250);
      await page.mouse.down();
      await eventually(() => player.ammo).toBeLessThanOrEqual(MARKSMAN.ammo - 2);
      await page.mouse.up();
      clearInterval(jostle);
      await settle();
      expect(await corrections()).toBeGreaterThan(correctionsBefore);
      return stepBase() === baseBefore;
    };
    // After a long stall the server drops inputs, and with them a shot that the page has rightly sounded.
    while (!(await fireTwice()));

    const rays = (await lengths.jsonValue()).filter((length) => length === rayLength);
    expect(rays).toHaveLength(MARKSMAN.ammo - player.ammo);
  });
});
