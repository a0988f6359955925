import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, ROOT } from "../support/server.ts";

const { engines } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const OLDEST = `${/\d+\.\d+/.exec(engines.node)![0]}.0`;

/** From npm's `node` package. As a dependency, its command would take the place of the checkout's own Node. */
function nodeBinary(version: string) {
  const exec = ["exec", "--yes", `--package=node@${version}`, "--", "node", "--print", "process.execPath"];
  const binary = execFileSync("npm", exec, { cwd: tmpdir(), encoding: "utf8" }).trim();
  expect(execFileSync(binary, ["--version"], { encoding: "utf8" }).trim()).toBe(`v${version}`);
  return binary;
}

test(`the room and server tests pass on Node ${OLDEST}`, async () => {
  const vitest =
    "node_modules/vitest/vitest.mjs run --project quick --maxWorkers 2 test/rooms test/server".split(" ");
  const NODE_OPTIONS = `--import ${new URL("../support/strip-types.js", import.meta.url).href}`;
  const STRIPPED_DIR = mkdtempSync(join(tmpdir(), "tickfire-stripped-"));
  onTestFinished(() => rmSync(STRIPPED_DIR, { recursive: true, force: true }));
  const run = launch([nodeBinary(OLDEST), ...vitest], { NODE_OPTIONS, STRIPPED_DIR });
  onTestFinished(run.close);
  expect(await run.exited, run.output.stdout + run.output.stderr).toBe(0);
});

test("set-up refuses in one line a Node that cannot build", async () => {
  const run = launch([nodeBinary("22.11.0"), "scripts/set-up.js"]);
  expect([await run.exited, run.output]).toEqual([
    1,
    {
      stdout: "",
      stderr: "Tickfire needs Node 22.12 or later, or Node 20 from 20.19. This is Node 22.11.0.\n",
    },
  ]);
});
