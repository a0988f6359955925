import { beforeAll, describe, expect, test } from "vitest";
import { ROWS } from "../../loadtest/netlab/rows.ts";
import { LINKS } from "../../loadtest/netlab/links.ts";
import { play } from "../../loadtest/netlab/scenes.ts";
import type { Measures } from "../../loadtest/netlab/measures.ts";
import { testbed, useTestbed } from "../rooms/testbed.ts";

useTestbed();

let measures: Measures;
beforeAll(async () => {
  measures = await play(testbed, {
    link: LINKS.bad,
    lineup: { rifles: 2, guns: 2, closeGuns: 2, swings: 1, bombs: 1, keys: 1, ball: 1 },
    seconds: 20,
    seed: 1,
  });
});

describe.each(ROWS.filter(({ control }) => control))("on the bad link: $title", (row) => {
  test("holds", () => {
    expect(row.read(measures, LINKS.bad.limits)).toMatchObject({ holds: true });
  });

  test(`fails with ${row.control!.title}`, async () => {
    const { lineup } = row.control!;
    const sabotaged = await play(testbed, {
      link: LINKS.bad,
      lineup,
      seconds: 6,
      seed: 1,
      sabotage: row.control,
    });
    const { holds, values } = row.read(sabotaged, LINKS.bad.limits);
    expect(Object.values(values).every(Number.isFinite), "it measured something").toBe(true);
    expect(holds).toBe(false);
  });
});
