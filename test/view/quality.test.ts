import { expect, test } from "vitest";
import { Governor } from "../../client/view/quality.ts";

function levelAfter(gapsMs: number[], governor = new Governor()) {
  let nowMs = 0;
  for (const gapMs of gapsMs) governor.countFrame((nowMs += gapMs));
  return governor.level;
}

const frames = (perSecond: number, seconds: number) =>
  Array<number>(perSecond * seconds).fill(1000 / perSecond);

test.for([
  [60, 20, "high"],
  [30, 20, "medium"],
  [10, 3, "low"],
] as const)("%d frames a second for %d s ends on %s", ([perSecond, seconds, level]) => {
  expect(levelAfter(frames(perSecond, seconds))).toBe(level);
});

test("a hiccup or a hidden tab costs no quality", () => {
  expect(levelAfter([...frames(60, 1), 400, 300, ...frames(60, 1), 60_000, ...frames(60, 2)])).toBe("high");
});

test("a chosen level is kept however slow, and choosing auto again starts from the top", () => {
  const governor = new Governor();
  governor.choose("medium");
  expect(levelAfter(frames(5, 10), governor)).toBe("medium");
  governor.choose("auto");
  expect(governor.level).toBe("high");
});
