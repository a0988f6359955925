import { expect, onTestFinished, test } from "vitest";
import { launch } from "../support/server.ts";

test("characters, skills and the sides of every map are in balance", async () => {
  const balance = launch([process.execPath, "scripts/balance.ts"]);
  onTestFinished(balance.close);
  const exitCode = await balance.exited;
  expect(balance.output.stderr).toBe("");
  expect(balance.output.stdout).toContain("The first team on each map");
  expect(exitCode).toBe(0);
}, 1_800_000);
