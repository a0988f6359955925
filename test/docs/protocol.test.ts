import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch, ROOT, testServer } from "../support/server.ts";

test("the protocol page's client walks and fires", async ({ onTestFinished }) => {
  const server = await testServer();
  onTestFinished(server.close);
  const [, example] = /```js\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/protocol.md"), "utf8"))!;
  const client = launch([
    process.execPath,
    "--input-type=module",
    "-e",
    example.replace("http://localhost:2567", server.url),
  ]);
  onTestFinished(client.close);

  const robot = () => [...server.rooms][0]?.controller.world.players[0];
  await expect.poll(() => robot()?.attackStep, { timeout: 30_000 }).toBeGreaterThan(30);
  const { spawns } = [...server.rooms][0].controller.world.map;
  expect(spawns).not.toContainEqual({ x: robot().x, y: robot().y });
});
