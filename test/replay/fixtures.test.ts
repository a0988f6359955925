import { expect, test } from "vitest";
import * as SHAPES from "../../src/sim/attacks/all.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { MODES } from "../../src/sim/modes/index.ts";
import { digestOf, drawnFacts, fixture, fixtureDigests, FLIGHT_ERROR_UNITS, open } from "./recorded-match.ts";

/* Never edit these fixtures, nor record them again: they are what released replays look like. */

async function framesOf(name: string) {
  const playback = await open(fixture(name));
  return playback.replay.moments.map(({ tick }) => playback.advance(tick * 30));
}

/** Every number is another, every function throws, and nothing keeps its id. Gives the way back. */
function changeTheRules() {
  const undos: (() => void)[] = [];
  const change = (rules: any) => {
    for (const [key, value] of Object.entries(rules)) {
      if (value && typeof value === "object") change(value);
      else if (typeof value === "number") rules[key] = 2 * value + 1;
      else if (typeof value === "function") rules[key] = () => expect.unreachable(`${key} was called`);
      else if (key === "id" || key === "title") rules[key] = `new ${String(value)}`;
      undos.unshift(() => (rules[key] = value));
    }
  };
  for (const rules of [...CHARACTERS, ...MODES, ...Object.values(SHAPES)]) change(rules);
  return () => undos.forEach((undo) => undo());
}

test.each(Object.entries<any>(fixtureDigests()))(
  "version 1 of %s plays as its server had it, whatever happens to the rules",
  async (name, { flights, ...exact }) => {
    const before = await framesOf(name);
    const changeBack = changeTheRules();
    const after = await framesOf(name).finally(changeBack);
    const { flights: drawnFlights, ...drawn } = digestOf(after.map(drawnFacts));
    expect(drawn).toEqual(exact);
    const errors = drawnFlights.map((units, index) => Math.abs(units - flights[index]));
    expect(Math.max(...errors)).toBeLessThanOrEqual(FLIGHT_ERROR_UNITS);
    for (let tick = 0; tick < before.length; tick += 100)
      expect(JSON.stringify(after[tick])).toBe(JSON.stringify(before[tick]));
  },
);
