import { describe, test } from "vitest";
import { shippedMaps } from "../../scripts/bot-match.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { mixedMatch, referee } from "./referee.ts";

const maps = shippedMaps();

describe.each(MODES.filter((mode) => mode.limitTicks))("$id", (mode) => {
  test("200 matches across the shipped maps end in time, with no rule broken and no bot stuck", () => {
    for (let seed = 0; seed < 200; seed++) referee(mixedMatch(maps[(seed >> 2) % maps.length], mode, seed));
  });

  test("so do 10 on the biggest size of map", () => {
    const map = hugeMap();
    for (let seed = 0; seed < 10; seed++) referee(mixedMatch(map, mode, seed));
  });
});
