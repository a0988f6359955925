import { expect, onTestFinished, test, vi } from "vitest";
import { Pad } from "../../client/input/gamepad.ts";

function padOf(mapping: string) {
  const onUse = vi.fn();
  const pad = new Pad({ isPlaying: () => true, onUse, onShortcut() {} });
  onTestFinished(() => void vi.unstubAllGlobals());
  return (...axes: number[]) => {
    onUse.mockClear();
    vi.stubGlobal("navigator", { getGamepads: () => [null, { index: 1, mapping, axes, buttons: [] }] });
    return { stick: pad.read().stick, isUsed: onUse.mock.calls.length > 0 };
  };
}

test("a trigger that rests on an axis of an unknown layout is no stick", () => {
  const read = padOf("");
  expect(read(0, 0, -1, 0)).toEqual({ stick: undefined, isUsed: false });
  expect(read(1, 0, -1, 0)).toEqual({ stick: undefined, isUsed: true });
});

test("a pad is in use when it moves, not while it rests off centre", () => {
  const read = padOf("standard");
  expect(read(0, 0, 1, 0)).toEqual({ stick: { x: 1, y: 0 }, isUsed: true });
  expect(read(0, 0, 0.98, 0).isUsed).toBe(false);
  expect(read(0, 0, 0, 0).isUsed).toBe(false);
  expect(read(0, 0, 1, 0).isUsed).toBe(true);
});
