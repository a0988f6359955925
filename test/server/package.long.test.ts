import { execFile } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { MANIFEST } from "../../src/package.ts";
import { needs } from "../support/programs.ts";
import { freePort, ROOT, spawnServer } from "../support/server.ts";
import { expectToWalk, openPage, seenBy, startBrowser } from "./pages.ts";
import { ask, asHost, dropAndReturn, enter, hostRoom, ROOMS, type Served, until } from "./visitors.ts";

/* Everything here happens in copies of the checkout, so that its own node_modules and dist are left alone. */

/** As in a user's shell: the system's Node, and nothing that npm or Vitest set for this run. */
const SHELL = {
  ...Object.fromEntries(
    Object.keys(process.env).flatMap((name) =>
      /^(npm_|NODE$|NODE_ENV|VITEST)/.test(name) ? [[name, undefined]] : [],
    ),
  ),
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.includes("node_modules"))
    .join(delimiter),
};

async function run(folder: string, ...[program, ...args]: string[]) {
  const { stdout } = await promisify(execFile)(program, args, {
    cwd: folder,
    env: { ...process.env, ...SHELL },
  });
  return stdout.trim();
}

async function start(folder: string, command: string[], env = {}) {
  const server = await spawnServer({ ...SHELL, ...env }, command, folder);
  onTestFinished(server.close);
  return server;
}

async function openGame(server: Served) {
  const { roomId } = (await ask(server, "/api/rooms", { mode: "training" })).json;
  const page = await openPage(await startBrowser(), `${server.url}/?room=${roomId}&name=Ada&debug`);
  await expectToWalk(page);
  expect(page.errors).toEqual([]);
  return page;
}

needs("chromium")("from nothing but Node and npm", () => {
  let scratch: string;
  let repository: string;
  let clone: string;

  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), "tickfire-package-"));
    [repository, clone] = [join(scratch, "repository"), join(scratch, "clone")];
    const files = (
      await run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z")
    ).split("\0");
    for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
      cpSync(join(ROOT, file), join(repository, file));
    await run(repository, "git", "init");
    await run(repository, "git", "add", "--all");
    await run(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "--quiet",
      "--message=copy",
    );
    await run(scratch, "git", "-c", "core.autocrlf=true", "clone", repository, clone);
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  test("a clone has LF line ends though git is set to CRLF, as on Windows", async () => {
    const files = (await run(clone, "git", "ls-files", "--eol")).split("\n");
    expect(files.filter((line) => line.startsWith("i/lf") && !line.includes("w/lf"))).toEqual([]);
  });

  test("`npm start` in a fresh clone installs, builds and serves, and builds again only after an edit", async () => {
    const first = await start(clone, ["npm", "start"]);
    await openGame(first);
    first.child.kill("SIGTERM");
    expect(await first.exited).toBe(0);
    expect(await run(clone, "git", "status", "--porcelain")).toBe("");

    const stamps = () =>
      ["node_modules/.package-lock.json", "dist/page/index.html"].map(
        (file) => statSync(join(clone, file)).mtimeMs,
      );
    const [installedMs, builtMs] = stamps();
    await start(clone, ["npm", "start"]);
    expect(stamps()).toEqual([installedMs, builtMs]);
    appendFileSync(join(clone, "client/index.html"), "<!-- edited -->");
    expect((await ask(await start(clone, ["npm", "start"]), "/")).text).toContain("edited");
    expect(stamps()[0]).toBe(installedMs);
  });

  async function installAndPlay(source: string) {
    const folder = mkdtempSync(join(scratch, "install-"));
    await run(folder, "npm", "install", "--no-audit", "--prefix", ".", source);
    expect(existsSync(join(folder, "node_modules/.bin/node"))).toBe(false);
    const tickfire = ["npx", "--no", "--", "tickfire"];
    expect(await run(folder, ...tickfire, "--version")).toBe(MANIFEST.version);
    expect(await run(folder, ...tickfire, "--help")).toContain("MAPS_DIR");
    expect(await run(folder, ...tickfire, "map", "check", "node_modules/tickfire/maps/arena.json")).toContain(
      "ok:",
    );
    await expect(run(folder, ...tickfire, "--maps-dir", "package.json")).rejects.toThrow(
      'tickfire: MAPS_DIR (--maps-dir) must be a folder that exists, not "package.json"',
    );
    const server = await start(folder, tickfire);
    await openGame(server);
    await dropAndReturn(server, await enter(server, await hostRoom(server)));
    for (const path of ["/monitor/", "/monitor/api", "/monitor/matchmaking"])
      expect((await asHost(server, path)).status).toBe(200);
    const swarm = `swarm --endpoint ${server.url} --clients 2 --ramp 0 --duration 1 --max-round-trip 60000 --max-patch-gap 60000 --json`;
    expect(JSON.parse(await run(folder, ...tickfire, ...swarm.split(" ")))).toMatchObject({
      passed: true,
      joins: 2,
    });
    const systemNode = await run(folder, "node", "--version");
    expect((await asHost(server, "/metrics")).text).toContain(`nodejs_version_info{version="${systemNode}"`);
    console.log(`Played on Node ${systemNode}.`);
  }

  test("`npm pack` gives a package that installs into an empty folder and plays", async () => {
    await run(clone, "npm", "ci", "--no-audit");
    await run(clone, "npm", "pack", "--pack-destination", scratch);
    await installAndPlay(join(scratch, `tickfire-${MANIFEST.version}.tgz`));
  });

  test("the Dockerfile's last stage runs with the lockfile's packages and nothing else", async () => {
    const folder = mkdtempSync(join(scratch, "image-"));
    for (const path of ["package.json", "package-lock.json", "maps", "dist"])
      cpSync(join(clone, path), join(folder, path), { recursive: true });
    const dockerfile = readFileSync(join(ROOT, "Dockerfile"), "utf8");
    await run(folder, .../^RUN (npm ci .*?) &&/m.exec(dockerfile)![1].split(" "));
    const server = await start(folder, JSON.parse(/^ENTRYPOINT (.*)/m.exec(dockerfile)![1]));
    await dropAndReturn(server, await enter(server, await hostRoom(server)));
    for (const path of ["/", "/monitor/"]) expect((await asHost(server, path)).status).toBe(200);
  });

  test("a git URL installs into an empty folder and plays", () => installAndPlay(`git+file://${repository}`));

  test("`npm run dev` takes up an edit to a map, the client, the rules and the server", async () => {
    const mapsDir = join(scratch, "maps");
    const saveMap = (side: number) =>
      writeFileSync(
        join(mapsDir, "mine.json"),
        JSON.stringify({ maxPlayers: 2, map: Array(side).fill(Array(side).fill(0)) }),
      );
    mkdirSync(mapsDir);
    saveMap(10);
    const server = await start(clone, ["npm", "run", "dev"], {
      PORT: `${await freePort()}`,
      MAPS_DIR: mapsDir,
    });

    const player = await enter(server, await hostRoom(server, { mode: "duel", map: "mine", hold: true }));
    expect(player.state.map.width).toBe(10);
    saveMap(12);
    await until(async () => expect((await ask(server, "/api/maps/mine")).json.width).toBe(12));
    await asHost(server, `${ROOMS}/${player.roomId}/command`, { type: "start" });
    await until(() => expect(player.state).toMatchObject({ phase: "countdown", map: { width: 12 } }));

    const page = await openGame(server);
    appendFileSync(join(clone, "client/main.tsx"), '\ndocument.body.dataset.edited = "yes";\n');
    await page.locator("body[data-edited]").waitFor({ state: "attached" });
    await until(async () => expect((await seenBy(page)).phase).toBe("playing"));
    expect((await asHost(server, "/monitor/matchmaking")).text).toContain("/@vite/client");

    // Both ends run this file, so the page must outlast the server's restart.
    appendFileSync(
      join(clone, "src/sim/characters.ts"),
      "\nObject.assign(globalThis, { hasNewRules: true });\n",
    );
    await page.waitForFunction(() => "hasNewRules" in globalThis && "tickfire" in globalThis);

    const routes = join(clone, "src/server/http/public-routes.ts");
    writeFileSync(routes, readFileSync(routes, "utf8").replace('"ok"', '"edited"'));
    await until(async () => expect((await ask(server, "/healthz")).json.status).toBe("edited"));
  });
});
