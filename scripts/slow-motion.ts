import type { Page } from "playwright-core";
import type { GameRoom } from "../src/rooms/game-room.ts";

/** One frame of the page. */
export const STEP_MS: number = 16;

/**
 * Stops the clocks of a room in this process and of its page, and gives a function that moves both on by
 * one frame. Each frame can then take as long to draw as it likes. The page must have been opened with `&debug`.
 */
export async function stopClocks(room: GameRoom, page: Page): Promise<() => Promise<void>> {
  let nowMs = 0;
  const next = await new Promise<{ tick: () => void; dueMs: number }>((resolve) => {
    const timer = { tick: (): void => {}, dueMs: 0 };
    const setInterval = room.setSimulationInterval.bind(room);
    room.setSimulationInterval = (tick, delayMs = 0): void => {
      setInterval(undefined);
      nowMs ||= performance.now();
      performance.now = (): number => nowMs;
      resolve(Object.assign(timer, { tick, dueMs: nowMs + delayMs }));
    };
  });
  await page.evaluate((stepMs) => {
    let pageMs = performance.now();
    const waiting: FrameRequestCallback[] = [];
    performance.now = (): number => pageMs;
    window.requestAnimationFrame = (callback): number => waiting.push(callback);
    addEventListener("step", () => {
      pageMs += stepMs;
      for (const callback of waiting.splice(0)) callback(pageMs);
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = Number(animation.currentTime) + stepMs;
      }
    });
  }, STEP_MS);
  const bytesIn = "tickfire.stats().bytesIn";
  return async () => {
    nowMs += STEP_MS;
    if (nowMs >= next.dueMs) {
      const before = await page.evaluate(bytesIn);
      room.clock.tick();
      next.tick();
      while ((await page.evaluate(bytesIn)) === before);
    }
    await page.evaluate(() => dispatchEvent(new Event("step")));
  };
}
