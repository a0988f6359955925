import { expect, test } from "vitest";
import { figureOf } from "../../client/view/actors/figures.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";

test("each character has a figure of its own, and a new one gets the default", () => {
  const newcomers = ["newcomer", "constructor"].map((id) => figureOf({ ...CHARACTERS[0], id }));
  expect(newcomers[0].body.length).toBeGreaterThan(0);
  expect(newcomers[1]).toBe(newcomers[0]);
  expect(new Set([...CHARACTERS.map(figureOf), ...newcomers]).size).toBe(CHARACTERS.length + 1);
});
