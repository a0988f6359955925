import { beforeAll, describe, expect, test } from "vitest";
import { ROWS } from "../../loadtest/netlab/rows.ts";
import { LINKS, play } from "../../loadtest/netlab/scenes.ts";
import type { Measures } from "../../loadtest/netlab/tally.ts";
import { stage, useStage } from "../rooms/stage.ts";

useStage();

let measures: Measures;
beforeAll(async () => {
  measures = await play(stage, {
    link: LINKS.bad,
    cast: { rifles: 2, guns: 2, keys: 1 },
    seconds: 20,
    seed: 1,
  });
});

describe.each(ROWS.filter(({ control }) => control))("on the bad link: $title", (row) => {
  test("holds", () => {
    expect(row.read(measures, "bad")).toMatchObject({ holds: true });
  });

  test(`fails with ${row.control!.title}`, async () => {
    const { cast } = row.control!;
    const sabotaged = await play(stage, {
      link: LINKS.bad,
      cast,
      seconds: 6,
      seed: 1,
      sabotage: row.control,
    });
    const { holds, values } = row.read(sabotaged, "bad");
    expect(Object.values(values).every(Number.isFinite), "it measured something").toBe(true);
    expect(holds).toBe(false);
  });
});
