import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { ACTIONS, completeBindings, DEFAULT_BINDINGS } from "../../client/input/bindings.ts";
import SAVED from "../fixtures/browser/settings-1.json" with { type: "json" };

const OLD_BINDINGS: Record<string, string[]> = JSON.parse(SAVED["tickfire.bindings"]);

test("settings of version 1 open whole, and the new actions take only free keys", async () => {
  const stored = new Map(Object.entries(SAVED));
  const localStorage = { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) };
  vi.stubGlobal("window", { localStorage });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { settings } = await import("../../client/settings.ts");
  const loaded = Object.fromEntries(
    Object.entries(settings).map(([key, { value }]) => [`tickfire.${key}`, value]),
  );
  for (const [key, text] of Object.entries(SAVED)) expect(loaded).toMatchObject({ [key]: JSON.parse(text) });
  expect(settings.bindings.value).toMatchObject({
    ping: ["Mouse1"],
    thumbsUp: ["Digit8"],
    happy: ["Digit9"],
    love: ["Digit3"],
  });
});

test("whatever keys were saved, they stay, every action has one, and none has two jobs", () => {
  const codes = [...Object.values(DEFAULT_BINDINGS).flat(), "Digit7", "Digit8", "Digit9", "Digit0", "KeyZ"];
  const check = fc.property(fc.shuffledSubarray(codes, { minLength: 15 }), (chosen) => {
    const free = [...chosen];
    const saved = Object.fromEntries(
      Object.entries(OLD_BINDINGS).map(([action, places]) => [action, free.splice(0, places.length)]),
    );
    const bindings = completeBindings(saved);
    const keys = Object.values(bindings).flat();
    expect(bindings).toMatchObject(saved);
    expect(ACTIONS.filter((action) => !bindings[action][0])).toEqual([]);
    expect(new Set(keys).size).toBe(keys.length);
  });
  fc.assert(check, { seed: 1 });
});

test("a damaged action gets its default, and the rest are kept", () => {
  expect(completeBindings({ up: 7, fire: [], reload: ["KeyF"] })).toEqual({
    ...DEFAULT_BINDINGS,
    reload: ["KeyF"],
  });
});
