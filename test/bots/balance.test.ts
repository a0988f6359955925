import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function balance(matches: string) {
  return spawnSync(process.execPath, ["scripts/balance.ts", "--matches", matches], { encoding: "utf8" });
}

test("the balance script names each miss and fails, as it must when one match decides a figure", () => {
  const { status, stdout, stderr } = balance("1");
  expect(stdout).toContain("The first team on each map");
  expect(stderr).toMatch(/Miss: gunner, lobber: (0|100)% is outside 25 to 75/);
  expect(status).toBe(1);
});

test("it refuses a count that is no count", () => {
  expect(balance("many")).toMatchObject({ status: 2, stderr: expect.stringContaining('not "many"') });
});
