import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { hugeMap } from "../../scripts/huge-map.ts";
import { checkMapDocument } from "../../src/maps/check-map.ts";
import { MapWorker } from "../../src/maps/map-worker.ts";
import { MAX_BODY_BYTES, MAX_MAP_BODY_BYTES, MAX_WAITING_MAPS } from "../../src/server/admission/limits.ts";
import { WorkQueue } from "../../src/server/admission/work-queue.ts";
import { toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { OWN_MAP_ID } from "../../src/wire/protocol.ts";
import { grid } from "../maps/map-files.ts";
import { ask, asHost, enter, play, serve, until } from "../server/visitors.ts";
import { testServer } from "../support/server.ts";

const MAPS = "/monitor/matchmaking/maps";
const YARD = {
  title: "<b>Back</b> yard",
  author: "Zoë",
  map: grid(["S....", ".#*~.", "....S"]),
  maxPlayers: 2,
};
const from = (address: string) => ({ "x-forwarded-for": address });

test("a room takes a map object of the largest size, plays on it, and lists it nowhere", async () => {
  const server = await serve();
  const before = (await ask(server, "/api/maps")).json;
  const map = { ...toMapFile(hugeMap()), title: "<i>Mine</i>\n", author: "Zoë" };
  const { json } = await ask(
    server,
    "/api/rooms",
    JSON.stringify({ mode: "duel", lobby: true, map }, null, 4),
  );
  const player = await enter(server, json.roomId);
  const own = { id: OWN_MAP_ID, title: "<i>Mine</i>", author: "Zoë", tiles: map.map.flat().join("") };
  expect(player.state.map.toJSON()).toMatchObject(own);

  for (const id of ["ford", OWN_MAP_ID]) {
    player.send("command", { type: "setup", map: id });
    await until(() => expect(player.state.map.id).toBe(id));
  }
  expect((await ask(server, "/api/maps")).json).toEqual(before);
  expect((await ask(server, "/api/rooms")).json).toEqual([]);
  expect((await ask(server, "/api/rooms", { map: OWN_MAP_ID })).status).toBe(400);

  // What the server adds to a room's options cannot be given by a client.
  const ownMap = JSON.stringify({ width: 2, height: 1, maxPlayers: 2, map: [[2, 2]] });
  expect((await ask(server, "/api/rooms", { mode: "training", map: OWN_MAP_ID, ownMap })).status).toBe(400);
  await expect(play(server, { mode: "training", map: OWN_MAP_ID, ownMap })).rejects.toThrow(/no map/);
  expect((await play(server, { mode: "training", ownMap: "{" })).state.map.width).toBeGreaterThan(2);
});

test("of a floor that is all spawns, a match weighs only some, from end to end", () => {
  const { spawns } = checkMapDocument("", () => ({ map: Array(128).fill(Array(128).fill(2)) })).map!;
  expect([spawns.length, spawns[0], spawns.at(-1)]).toEqual([
    100,
    { x: 256, y: 256 },
    { x: 65_280, y: 65_280 },
  ]);
});

test("a map that fails a check or a limit is refused with the cause", async () => {
  const server = await serve();
  const refusals: [object | string, number, RegExp][] = [
    [{ map: { map: grid(["S..#..S"]) } }, 400, /^map: row 1, column 7: this spawn cannot reach/],
    [{ map: { map: [Array(129).fill(0)] } }, 400, /the most is 128×128/],
    [{ map: { map: [[0, 99]] } }, 400, /unknown tile 99/],
    [{ map: [[0, 0]] }, 400, /a map is an object/],
    [{ map: YARD, mode: "gems" }, 400, /holds 2 players, and gems needs 6/],
    [{ map: YARD, mode: "tag" }, 400, /^mode: /],
    [`{"map": {"map": ${"[".repeat(100_000)}`, 400, /nested more than 64/],
    [{ map: YARD, padding: "x".repeat(MAX_BODY_BYTES) }, 413, /over the limit/],
    [{ map: { ...YARD, padding: "x".repeat(MAX_MAP_BODY_BYTES) } }, 413, /over the limit/],
  ];
  for (const [body, status, error] of refusals)
    expect(await ask(server, "/api/rooms", body)).toMatchObject({
      status,
      json: { error: expect.stringMatching(error) },
    });
  expect(server.rooms.size).toBe(0);
});

test("a sender's maps are checked one at a time and charged to them, while another's goes ahead", async () => {
  const server = await serve({ trustProxy: "loopback", roomsPerAddress: 99 });
  const charge = vi.spyOn(WorkQueue.prototype, "charge");
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const run = vi.spyOn(MapWorker.prototype, "run").mockImplementationOnce(async () => {
    await released;
    return { fault: "held", costMs: 7 } as never;
  });
  onTestFinished(() => void vi.restoreAllMocks());
  const body = { mode: "duel", map: YARD };

  const flood = Array.from({ length: MAX_WAITING_MAPS + 1 }, () =>
    ask(server, "/api/rooms", body, from("203.0.113.1")),
  );
  expect(await Promise.race(flood)).toMatchObject({ status: 429 });
  expect((await ask(server, "/api/rooms", body, from("203.0.113.2"))).status).toBe(200);
  expect(run).toHaveBeenCalledTimes(2);

  release();
  expect((await Promise.all(flood)).filter(({ status }) => status === 200)).toHaveLength(
    MAX_WAITING_MAPS - 1,
  );
  expect(charge).toHaveBeenCalledWith("203.0.113.1", 7);
  expect((await ask(server, "/api/rooms", body, from("203.0.113.1"))).status).toBe(200);
});

test("the host publishes a map, puts it in rotation and removes it, and a restart keeps it", async () => {
  const dataDir = mkdtempSync(join(tmpdir(), "tickfire-published-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const first = await testServer({ dataDir });
  const entry = async (server: { url: string }) =>
    (await asHost(server, MAPS)).json.maps.find(({ id }: { id: string }) => id === "ford-2");
  try {
    const map = { ...YARD, title: "Ford", rotation: true };
    expect((await ask(first, MAPS, { map })).status).toBe(401);
    for (const _press of [1, 2]) expect((await asHost(first, MAPS, { map })).json).toEqual({ id: "ford-2" });
    expect((await asHost(first, MAPS, { map: { ...map, author: "Cy" } })).json).toEqual({ id: "ford-3" });
    expect((await asHost(first, MAPS, { map: { map: [[1]] } })).json.error).toMatch(/too little floor/);
    expect(await entry(first)).toMatchObject({ published: true, rotation: false, modes: [] });
    await asHost(first, `${MAPS}/ford-2/rotation`, { rotation: true });
  } finally {
    await first.close();
  }

  const server = await serve({ dataDir });
  expect(await entry(server)).toMatchObject({ author: "Zoë", rotation: true, modes: ["duel"] });
  expect((await ask(server, "/api/maps/ford-2")).json.map).toEqual(YARD.map);
  const player = await play(server, { mode: "duel", map: "ford-2" });
  expect(player.state.map.id).toBe("ford-2");
  expect((await asHost(server, `${MAPS}/ford-2/remove`, {})).status).toBe(200);
  expect((await ask(server, "/api/maps/ford-2")).status).toBe(404);
  expect((await asHost(server, `${MAPS}/ford/remove`, {})).status).toBe(404);
});

test("the monitor lists a file that fails, and why, until it is mended", async () => {
  const mapsDir = mkdtempSync(join(tmpdir(), "tickfire-maps-"));
  onTestFinished(() => rmSync(mapsDir, { recursive: true }));
  writeFileSync(join(mapsDir, "cave.json"), '{"map": [[0, 0], [0]]}');
  const server = await serve({ mapsDir });
  expect((await asHost(server, MAPS)).json.fileProblems).toEqual([
    { level: "error", message: expect.stringMatching(/cave\.json: row 2.*ragged/) },
  ]);
  writeFileSync(join(mapsDir, "cave.json"), JSON.stringify({ ...YARD, rotation: false }));
  await until(async () => {
    const { fileProblems, maps } = (await asHost(server, MAPS)).json;
    expect([fileProblems, maps.at(-1)]).toMatchObject([[], { id: "cave", published: false, modes: [] }]);
  });
});
