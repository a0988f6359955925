import { expect, test } from "vitest";
import { ABUSES } from "../../loadtest/abuse/abuses.ts";
import { witness } from "../../loadtest/abuse/run.ts";

/* Each abuse checks the answers that it gets. The gaps between patches are for `npm run bench -- abuse`. */

test.each(ABUSES)("another match goes on, and the server still stops: $title", async (abuse) => {
  const outcome = await witness(abuse);
  expect(outcome).toMatchObject({ isConnected: true, exitCode: 0 });
  expect(outcome.patches).toBeGreaterThan(0);
  expect(outcome.memoryMb).toBeLessThan(700);
});
