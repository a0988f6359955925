import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { asText } from "../../src/server/monitor/match-csv.ts";
import { checkSettings } from "../../src/server/settings.ts";
import { storageFor } from "../../src/server/storage-location.ts";
import { ask, asHost, metric, serve, until } from "../server/visitors.ts";
import { ADMIN, freePort } from "../support/server.ts";
import { record, SILENT, tempFolder } from "./records.ts";

const MATCHES = "/monitor/matchmaking/matches";

test("a match is served by its id alone, while it waits and once it is written", async () => {
  const server = await serve({ dataDir: tempFolder() });
  const save = vi.spyOn(server.storage.matches, "save").mockRejectedValue(new Error("away"));
  const match = record(undefined, { replay: Uint8Array.of(65, 66), private: true });
  const path = `/api/matches/${match.result.id}`;
  const expectServed = async () => {
    expect((await ask(server, path)).json).toEqual({ ...match.result, replay: true });
    expect((await ask(server, `${path}/replay`)).text).toBe("AB");
  };
  server.storage.queue.add(match);
  const failing = { status: "failing", waiting: 1, lost: 0, lostReplays: 0 };
  await until(async () => expect((await ask(server, "/healthz")).json.storage).toEqual(failing));
  expect((await asHost(server, "/monitor/matchmaking/storage")).json).toEqual(failing);
  expect(await metric(server, "tickfire_storage_waiting_matches")).toBe(1);
  await expectServed();

  save.mockRestore();
  await server.storage.queue.emptied();
  expect(await metric(server, "tickfire_storage_up")).toBe(1);
  await expectServed();
  for (const other of ["", "0".repeat(32), `${"0".repeat(32)}/replay`, "%00", "'"])
    expect((await ask(server, `/api/matches/${other}`)).status).toBe(404);
  expect((await ask(server, MATCHES)).status).toBe(401);
  expect((await asHost(server, `${MATCHES}?name=ad`)).json.matches).toMatchObject([{ private: true }]);
  for (const query of ["before=x", "limit=1000", "name=a&name=b"])
    expect((await asHost(server, `${MATCHES}?${query}`)).status).toBe(400);
});

test("the CSV has every match, a byte order mark, and names that stay text", async () => {
  const server = await serve();
  const odd = record(["=1+1", 'Zoë, "Z"', "山田", "007", "a;@b"]);
  await server.storage.matches.save([...Array.from({ length: 120 }, () => record()), odd], 0);
  const download = async (query: string) => {
    const response = await fetch(`${server.url}${MATCHES}.csv${query}`, { headers: ADMIN });
    expect(response.headers.get("content-type")).toBe("text/csv; charset=utf-8");
    return Buffer.from(await response.arrayBuffer())
      .toString()
      .split("\r\n");
  };
  expect(await download("")).toHaveLength(1 + 120 * 2 + 5 + 1);
  const [header, ...rows] = await download("?name=zoe");
  expect(header).toMatch(/^\ufeffmatch,endedAt,/);
  expect(rows[0]).toBe(
    `${odd.result.id},2027-01-02 12:00:00,150,deathmatch,arena,0,time,'=1+1,gunner,0,0,0,4,1,1,1,4,0,1000,`,
  );
  expect(rows.slice(1, 5).map((row) => /time,(.*),gunner/.exec(row)![1])).toEqual([
    '"Zoë, ""Z"""',
    "山田",
    "'007",
    `"a;'@b"`,
  ]);
  const values = ["1e5", "3/4", "Mar 1", "5 pm", "TRUE", "#N/A"];
  expect(values.map(asText)).toEqual(values.map((name) => `'${name}`));
  const words = ["Player 12", "May", "R2D2", "Ada"];
  expect(words.map(asText)).toEqual(words);
});

test("a place that was given and cannot be used stops the start in one line, and the default gives way to memory", async () => {
  const folder = tempFolder();
  mkdirSync(join(folder, "junk"));
  writeFileSync(join(folder, "junk/tickfire.db"), "This is not a database, though it has the name of one.");
  writeFileSync(join(folder, "tickfire-data"), "");
  const start = async (given: object) => storageFor(checkSettings(given), SILENT);
  await expect(start({ dataDir: join(folder, "junk") })).rejects.toThrow(/^DATA_DIR .* not a database$/);
  await expect(start({ dataDir: join(folder, "tickfire-data/in") })).rejects.toThrow(
    /^DATA_DIR .*ENOTDIR.*$/,
  );
  const absent = `127.0.0.1:${await freePort()}`;
  await expect(start({ databaseUrl: `postgres://ada:secret@${absent}/game` })).rejects.toThrow(
    new RegExp(`^DATABASE_URL (?!.*secret).*ECONNREFUSED ${absent}$`),
  );
  await expect(start({ databaseUrl: `mysql://ada:secret@${absent}` })).rejects.toThrow(
    /^DATABASE_URL (?!.*secret)/,
  );

  const cwd = process.cwd();
  process.chdir(folder);
  onTestFinished(() => process.chdir(cwd));
  const storage = await start({});
  expect(storage.health().status).toBe("memory");
  await storage.close();
});
