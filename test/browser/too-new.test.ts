import { expect, test } from "vitest";
import { tooNew } from "../../scripts/page/too-new.ts";

test.each([
  [
    "style",
    ".a {\n  justify-content: safe center;\n}",
    "justify-content: safe is not in chrome 111, safari 16.4",
  ],
  ["style", ".a {\n  place-content: safe center;\n}", "place-content: safe"],
  ["style", ".a {\n  field-sizing: content;\n}", "field-sizing"],
  ["style", ".a {\n  color: light-dark(red, blue);\n}", "light-dark("],
  ["style", "@starting-style {\n}", "@starting-style"],
  ["style", ".a:popover-open {\n}", ":popover-open"],
  ["script", "new Intl.DurationFormat()", "Intl.DurationFormat"],
  ["script", "AbortSignal.any([])", "AbortSignal.any"],
  ["script", "element.checkVisibility()", ".checkVisibility"],
  ["script", "navigator.vibrate(10)", "navigator.vibrate is not in"],
  ["script", "requestIdleCallback(run)", "requestIdleCallback"],
] as const)("the lint finds a %s that is too new: %j", (kind, source, finding) => {
  expect(tooNew(source, kind).join()).toContain(finding);
});

test("it passes what is old enough, optional or only in a comment", () => {
  expect(tooNew("AbortSignal.timeout(1); navigator.vibrate?.(10); // AbortSignal.any([])", "script")).toEqual(
    [],
  );
  expect(tooNew(".a:has(b) {\n  justify-content: center;\n}", "style")).toEqual([]);
});
