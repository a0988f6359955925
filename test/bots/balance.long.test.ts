import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("characters, skills and the sides of every map are in balance", () => {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/balance.ts"], {
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toContain("The first team on each map");
  expect(status).toBe(0);
});
