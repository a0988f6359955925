import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchChromium } from "../../scripts/chromium.ts";
import { needs } from "../support/programs.ts";
import { PASSWORD, ROOT, spawnServer } from "../support/server.ts";

const copy = mkdtempSync(join(tmpdir(), "tickfire-extending-"));
const run = (program: string, ...args: string[]) =>
  promisify(execFile)(program, args, { cwd: copy, env: { ...process.env, NODE_ENV: undefined } }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(error.stdout + error.stderr)),
  );

beforeAll(() => {
  for (const name of [
    "src",
    "client",
    "loadtest",
    "scripts",
    "maps",
    "package.json",
    "tsconfig.json",
    "vite.config.ts",
  ]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const guide = readFileSync(join(ROOT, "docs/extending.md"), "utf8");
  const examples = [...guide.matchAll(/```ts file=(\S+)(?: before=(\S+))?\n([^]*?)```/g)];
  expect(examples).toHaveLength(11);
  for (const [, file, before, code] of examples) {
    const text = existsSync(join(copy, file)) ? readFileSync(join(copy, file), "utf8") : "";
    const at = before ? text.indexOf(`\n${before}`) + 1 : text.length;
    writeFileSync(join(copy, file), text.slice(0, at) + code + text.slice(at));
  }
});
afterAll(() => rmSync(copy, { recursive: true }));

test("the guide's examples compile", async () => {
  expect(await run("node_modules/.bin/tsc")).toBe("");
});

test("a shape with no look, or with a part of its rules missing, does not compile", async () => {
  const edits = [
    ["client/view/combat/looks/all.ts", /^.*boomerang.*$/m],
    ["src/sim/attacks/swing.ts", /^ {2}rewinds: .*$/m],
  ] as const;
  const texts = edits.map(([file]) => readFileSync(join(copy, file), "utf8"));
  edits.forEach(([file, line], index) => writeFileSync(join(copy, file), texts[index].replace(line, "")));
  const errors = await run("node_modules/.bin/tsc").catch(({ message }) => message);
  edits.forEach(([file], index) => writeFileSync(join(copy, file), texts[index]));
  expect(errors).toMatch(/looks\/index\.ts.*'boomerang' is missing/);
  expect(errors).toMatch(/swing\.ts.*'rewinds' is missing/);
});

test("the guide's character is predicted, hits on the way back and is picked by bots, and bots win its mode", async () => {
  writeFileSync(
    join(copy, "play.ts"),
    `import { Testbed } from "./loadtest/netlab/testbed.ts";
    const testbed = await Testbed.open();
    const actor = await testbed.join(await testbed.createRoom(), { character: "sparkler" }, { delayMs: 100, jitterMs: 10 });
    actor.script = (_, nowMs) => ({ moveY: nowMs % 2000 < 1000 ? 1 : -1, aimX: 2000, fire: true });
    await testbed.run(8000);
    const alone = { corrections: actor.session.stats.corrections, reserve: actor.player.reserve };
    const behind = await testbed.join(actor.room);
    Object.assign(behind.player, { x: actor.player.x - 600, y: actor.player.y, shieldEndTick: 0 });
    const impacts = [];
    actor.watchers.push(({ effects }) => impacts.push(...effects.filter(({ on }) => on === "body")));
    actor.script = () => ({ aimX: 2000, fire: true });
    await testbed.until(() => actor.player.damage > 0 && impacts.length > 0, 10_000);
    const isHitBehind = impacts[0].x < actor.player.x + 100;
    await testbed.clear();

    const room = await testbed.createRoom({ mode: "beacons", map: "arena" });
    const watcher = await testbed.join(room);
    let announced = 0;
    watcher.watchers.push(({ effects }) => (announced += effects.filter(({ name }) => name === "lit").length));
    const { world } = room.controller;
    await testbed.until(() => world.phase === "ended", 190_000);
    await testbed.run(200);
    const beacons = { reason: world.endReason, lit: world.modeState.lit, sent: watcher.frame.match.modeState.lit, announced };
    const characters = world.players.map(({ character }) => character.id);
    console.log(JSON.stringify({ alone, isHitBehind, characters, beacons, winningScore: world.scores[world.winner] }));
    await testbed.close();`,
  );
  const { alone, isHitBehind, characters, beacons, winningScore } = JSON.parse(
    await run(process.execPath, "play.ts"),
  );
  expect(isHitBehind).toBe(true);
  expect(alone.corrections).toBe(0);
  expect(alone.reserve).toBeLessThan(18);
  expect(characters).toContain("sparkler");
  expect(winningScore).toBe(4);
  expect(beacons).toEqual({ reason: "beacons", lit: beacons.lit, sent: beacons.lit, announced: beacons.lit });
});

needs("chromium")("the guide's character and mode in the pages", () => {
  test("they are in the menus and the monitor", async ({ onTestFinished }) => {
    await run("node_modules/.bin/vite", "build");
    const server = await spawnServer({}, [process.execPath, "src/server/cli.ts"], copy);
    onTestFinished(server.close);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const httpCredentials = { username: "admin", password: PASSWORD };
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, httpCredentials });

    await page.goto(`${server.url}/monitor/matchmaking`);
    expect(await page.locator("option[value=beacons]").first().textContent()).toBe("Beacons");
    await page.goto(server.url);
    await page.getByText("Sparkler").first().waitFor({ state: "attached" });
    expect(await page.getByText("Beacons").count()).toBeGreaterThan(0);
  });
});
