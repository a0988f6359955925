import { expect, test } from "vitest";
import { findMode, MODES } from "../../src/sim/modes/index.ts";
import { random } from "../../src/sim/random.ts";
import { firstDifference, open, recorded } from "./recorded-match.ts";

test.each(MODES)("every drawn position and hit of $id is the server's at that tick", async (mode) => {
  const { bytes, ticks } = await recorded(mode, 1, 600);
  const playback = await open(bytes);
  expect(playback.replay.tickCount).toBe(ticks.length);
  expect(firstDifference(playback, ticks)).toBeUndefined();
  expect(ticks.flatMap(({ hits }) => hits).length).toBeGreaterThan(0);
});

/** Which match that is changes with the bots and the characters' numbers. */
async function matchWithABrokenWall() {
  for (let seed = 0; seed < 20; seed++) {
    const { bytes, ticks } = await recorded(findMode("deathmatch")!, seed, 1200);
    if (ticks[0].tiles !== ticks.at(-1)!.tiles) return bytes;
  }
  throw new Error("No bot broke a wall in 20 matches.");
}

test("a seek in either direction gives the frame that playing gives, with the walls as they were", async () => {
  const bytes = await matchWithABrokenWall();
  const [played, sought] = [await open(bytes), await open(bytes)];
  const frames = Array.from({ length: 2000 }, (_, index) => played.advance(index * 18));
  for (let turn = 0; turn < 40; turn++) {
    const index = Math.floor(random(5, turn) * frames.length);
    const [{ map, ...frame }, { map: playedMap, ...playedFrame }] = [sought.seek(index * 18), frames[index]];
    expect(frame).toEqual({ ...playedFrame, effects: [] });
    expect(map.tiles.join()).toBe(playedMap.tiles.join());
  }
});

test("each effect is given once, at any speed", async () => {
  const { bytes } = await recorded(findMode("deathmatch")!, 3, 400);
  const effectsAt = async (frameMs: number) => {
    const playback = await open(bytes);
    const frames = Array.from({ length: 12_000 / frameMs + 1 }, (_, index) =>
      playback.advance(index * frameMs),
    );
    return frames.flatMap(({ effects }) => effects.map(({ kind, x, y }) => `${kind} ${x} ${y}`)).sort();
  };
  const slow = await effectsAt(4);
  expect(slow.filter((effect) => effect.startsWith("impact")).length).toBeGreaterThan(20);
  expect(await effectsAt(200)).toEqual(slow);
});
