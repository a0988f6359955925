import { expect, test } from "vitest";
import { MODES } from "../../src/sim/modes/index.ts";
import { seconds } from "../../src/sim/units.ts";
import { MAX_REPLAY_TICKS } from "../../src/wire/replay.ts";
import { firstDifference, open, recorded } from "./recorded-match.ts";

const KEPT = MODES.filter(({ practice }) => !practice);

test.each(KEPT)("whole matches of $id play as the server had them", async (mode) => {
  for (const seed of [11, 12]) {
    const { bytes, ticks } = await recorded(mode, seed);
    expect(firstDifference(await open(bytes), ticks)).toBeUndefined();
  }
});

test.each(KEPT)("the longest match of $id fits in a recording, with two minutes of pauses", (mode) => {
  expect((mode.limitTicks ?? Infinity) * (mode.rounds?.most ?? 1) + seconds(120)).toBeLessThan(
    MAX_REPLAY_TICKS,
  );
});
