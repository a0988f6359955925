import { afterAll, beforeAll, expect, test } from "vitest";
import { CLI, freePort, launch, testServer, type TestServer } from "../support/server.ts";

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.close());

/** No limit on time, unless a test sets one: a busy machine must not fail it. */
async function swarm(...args: string[]) {
  const limits = ["--max-round-trip", "60000", "--max-patch-gap", "60000"];
  const { exited, output } = launch([
    ...CLI,
    "swarm",
    "--endpoint",
    server.url,
    "--ramp",
    "0",
    ...limits,
    ...args,
  ]);
  return { code: await exited, ...output };
}

test("its bots join, play and are counted", async () => {
  const { code, stdout, stderr } = await swarm(
    "--clients",
    "6",
    "--duration",
    "5",
    "--mode",
    "training",
    "--map",
    "courtyard",
    "--json",
  );
  const report = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(report).toMatchObject({ passed: true, joins: 6, failures: {} });
  expect(report.shots).toBeGreaterThan(0);
  expect(report.roundTripMs.p50).toBeGreaterThan(0);
  expect(report.bytesDownPerPatch).toBeGreaterThan(9);
  expect(stderr).toMatch(/\d+ s: \d\/6 joined/);
});

test("a missed threshold fails it", async () => {
  const { code, stdout, stderr } = await swarm("--clients", "1", "--duration", "1", "--max-patch-gap", "1");
  expect(code).toBe(1);
  expect(stdout).toMatch(/Joins +\| 1 of 1/);
  expect(stderr).toContain("the patch gap at p99");
});

test("failed joins fail it, with their cause", async () => {
  const refused = await swarm("--clients", "2", "--map", "nowhere");
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/2 × .*there is no map/);
  const unreachable = await swarm("--clients", "1", "--endpoint", `http://127.0.0.1:${await freePort()}`);
  expect(unreachable.code).toBe(1);
  expect(unreachable.stderr).toContain("unreachable");
});

test("a wrong option is named", async () => {
  const { code, stderr } = await swarm("--clients", "many");
  expect(code).toBe(1);
  expect(stderr).toMatch(/--clients.*a number from 1 to 20000/);
});
