import { describe, expect, onTestFinished, test } from "vitest";
import { MANIFEST } from "../../src/package.ts";
import { checkSettings, SETTINGS, variableOf } from "../../src/server/settings.ts";
import { CLI, freePort, launch, spawnServer } from "../support/server.ts";
import {
  ask,
  asHost,
  dropAndReturn,
  enter,
  expectTicking,
  hostRoom,
  play,
  ROOMS,
  serve,
  until,
} from "./visitors.ts";

async function run(args: string[], env = {}) {
  const { exited, output, close } = launch([...CLI, ...args], { HOST: "127.0.0.1", PORT: "0", ...env });
  onTestFinished(close);
  return { code: await exited, ...output };
}

describe("the command", () => {
  test("has --help with every setting, and --version", async () => {
    const [help, version] = await Promise.all([run(["--help"]), run(["--version"])]);
    for (const key of Object.keys(SETTINGS.shape)) expect(help.stdout).toContain(variableOf(key));
    expect(version.stdout).toBe(`${MANIFEST.version}\n`);
  });

  test("prints a generated password that works, takes a flag over a variable, and logs JSON", async () => {
    const server = await spawnServer({ MONITOR_PASSWORD: "", MAX_ROOMS: "junk" }, [
      ...CLI,
      "--max-rooms",
      "1",
    ]);
    onTestFinished(server.close);
    const [, password] = /password (\w{24})\)/.exec(server.output.stdout)!;
    expect(
      (await ask(server, "/metrics", undefined, { authorization: `Basic ${btoa(`admin:${password}`)}` }))
        .status,
    ).toBe(200);
    expect([
      (await ask(server, "/api/rooms", {})).status,
      (await ask(server, "/api/rooms", {})).status,
    ]).toEqual([200, 503]);

    server.child.kill("SIGINT");
    expect(await server.exited).toBe(0);
    expect(server.output.stderr).not.toContain(password);
    const lines = server.output.stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ level: "info", msg: "listening", port: server.port }),
    );
  });

  test("stops with one line for a wrong setting, a busy port or a Redis that is not there", async () => {
    const { port } = await serve();
    const redis = {
      REDIS_URL: `redis://:secret@127.0.0.1:${await freePort()}`,
      PUBLIC_ADDRESS: "localhost:1",
    };
    const results = await Promise.all([
      run([], { PORT: "eighty" }),
      run([], { PORT: `${port}` }),
      run([], redis),
    ]);
    expect(results.map(({ code, stdout }) => [code, stdout])).toEqual([
      [1, ""],
      [1, ""],
      [1, ""],
    ]);
    expect(results[0].stderr).toBe(
      'tickfire: PORT (--port) must be a whole number from 0 to 65535, not "eighty"\n',
    );
    expect(results[1].stderr).toBe(
      `tickfire: PORT (--port) is ${port}, which another program is already using\n`,
    );
    expect(results[2].stderr).toMatch(/^tickfire: REDIS_URL .*ECONNREFUSED.*\n$/);
    expect(results[2].stderr).not.toContain("secret");
  });

  test.each([
    [{ port: "70000" }, "PORT"],
    [{ port: "1.5" }, "PORT"],
    [{ maxRooms: "0" }, "MAX_ROOMS"],
    [{ mapsDir: "no/such/folder" }, "MAPS_DIR"],
    [{ mapsDir: import.meta.filename }, "MAPS_DIR"],
    [{ mapsDir: `${import.meta.filename}/maps` }, "MAPS_DIR"],
    [{ redisUrl: "localhost:6379" }, "REDIS_URL"],
    [{ redisUrl: "redis://localhost" }, "PUBLIC_ADDRESS"],
    [{ publicAddress: "https://example.com" }, "PUBLIC_ADDRESS"],
    [{ trustProxy: "maybe" }, "TRUST_PROXY"],
    [{ allowedOrigins: "example.com" }, "ALLOWED_ORIGINS"],
    [{ logLevel: "loud" }, "LOG_LEVEL"],
  ])("refuses %o by naming %s", (given, name) => {
    expect(() => checkSettings(given as any)).toThrow(new RegExp(`^${name} \\(--[a-z-]+\\) must [^\n]+$`));
  });
});

describe("on SIGTERM", () => {
  async function drainDuringMatch(drainSeconds: string) {
    const server = await spawnServer({ DRAIN_SECONDS: drainSeconds });
    onTestFinished(server.close);
    const roomId = await hostRoom(server, { mode: "duel", bots: 0 });
    const [player] = await Promise.all([enter(server, roomId), enter(server, roomId)]);
    const waiting = await enter(server, await hostRoom(server, { lobby: true }));
    await until(() => expect(player.state.phase).toBe("countdown"));
    expect((await ask(server, "/healthz")).status).toBe(200);
    server.child.kill("SIGTERM");
    return { server, player, waiting };
  }

  test("health fails, no match starts, the running one finishes, and it exits 0", async () => {
    const { server, player, waiting } = await drainDuringMatch("600");
    await until(async () => expect((await ask(server, "/healthz")).status).toBe(503));
    await until(() => expect(waiting.closeCode).toBe(4001));
    await expect(play(server)).rejects.toMatchObject({ code: 503 });
    expect((await ask(server, "/api/rooms", {})).status).toBe(503);
    expect((await asHost(server, ROOMS, {})).status).toBe(503);

    const returned = await dropAndReturn(server, player);
    await expectTicking(returned);
    await asHost(server, `${ROOMS}/${player.roomId}/command`, { type: "end" });
    expect(await server.exited).toBe(0);
    await until(() => expect([returned.state.phase, returned.closeCode]).toEqual(["ended", 4001]));
  });

  test("a match that outlasts the deadline is cut off, and it still exits 0", async () => {
    const { server, player } = await drainDuringMatch("1");
    expect(await server.exited).toBe(0);
    await until(() => expect(player.closeCode).toBe(4001));
    expect(player.state.phase).not.toBe("ended");
  });
});
