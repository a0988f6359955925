import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/server.ts";

test("every row of the net lab holds on every link, and every control fails", async () => {
  const lab = launch([process.execPath, "loadtest/netlab/main.ts", "--json"]);
  onTestFinished(lab.close);
  const exitCode = await lab.exited;
  expect(JSON.parse(lab.output.stdout)).toMatchObject({ passed: true, misses: [] });
  expect(exitCode).toBe(0);
});
