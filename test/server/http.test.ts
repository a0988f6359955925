import { readFileSync } from "node:fs";
import { Client } from "@colyseus/sdk";
import { matchMaker } from "@colyseus/core";
import { describe, expect, test, vi } from "vitest";
import { PAGE_DIR } from "../../src/package.ts";
import { TimeHistogram } from "../../src/server/metrics/histogram.ts";
import { MAX_BODY_BYTES } from "../../src/server/admission/limits.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { buildPage } from "../support/server.ts";
import {
  ask,
  hostRoom,
  asHost,
  enter,
  expectTicking,
  listedIds,
  metric,
  play,
  refusals,
  serve,
  startPosting,
  until,
} from "./visitors.ts";

const TINY = {
  maxPlayers: 2,
  map: Array.from({ length: 8 }, (_, row) => [row === 0 ? 2 : 0, 0, 0, 0, 0, 0, 0, row === 7 ? 2 : 0]),
};

test("a fault in matchmaking is code 523 to the client, and its cause is in the log", async () => {
  const server = await serve();
  const logged = vi.spyOn(server.log, "error");
  vi.spyOn(matchMaker.driver as any, "findOpen").mockRejectedValueOnce(new Error("The cause."));
  expect((await ask(server, "/matchmake/joinOrCreate/game", {})).json.code).toBe(523);
  expect(logged.mock.calls).toMatchObject([
    [{ code: 523, err: { message: "The cause." } }, "matchmaking failed"],
  ]);
});

describe("the API", () => {
  test("lists the shipped maps and those of MAPS_DIR, and gives each one's grid", async () => {
    const server = await serve({ maps: { tiny: TINY } });
    const { json: maps } = await ask(server, "/api/maps");
    expect(maps[0]).toEqual({
      id: "arena",
      width: 20,
      height: 20,
      index: 0,
      maxPlayers: 6,
      title: "Arena",
      theme: "canyon",
      places: expect.any(Array),
    });
    expect(maps.at(-1)).toEqual({
      id: "tiny",
      width: 8,
      height: 8,
      maxPlayers: 2,
      places: expect.any(Array),
    });
    expect((await ask(server, "/api/maps/tiny")).json).toMatchObject({ id: "tiny", ...TINY });
    for (const id of ["nowhere", "..%2Fpackage", "arena.json", "__proto__"])
      expect((await ask(server, `/api/maps/${id}`)).status).toBe(404);
    expect((await ask(server, "/api/maps/%E0")).status).toBe(400);
  });

  test("gives every character's numbers, whole", async () => {
    const { json } = await ask(await serve(), "/api/characters");
    expect(json).toEqual(CHARACTERS);
    expect(json[0]).toMatchObject({ id: "gunner", speed: 46, attack: { shape: "projectile", range: 4096 } });
  });

  test("lists public rooms, and never a private one, whose id cannot be guessed", async () => {
    const server = await serve();
    const { roomId } = (
      await ask(server, "/api/rooms", { mode: "training", map: "arena", bots: 1, private: false })
    ).json;
    expect(roomId).toMatch(/^[\da-f]{32}$/);
    const invited = await enter(server, roomId);
    expect(invited.state).toMatchObject({ mode: "training", map: { id: "arena" } });

    const stranger = await play(server, { mode: "training", map: "arena" });
    expect(stranger.roomId).not.toBe(roomId);
    expect((await ask(server, "/api/rooms")).json).toMatchObject([
      { roomId: stranger.roomId, mode: "training", people: 1 },
    ]);
  });

  test("names what is wrong with a request for a room, and makes none", async () => {
    const server = await serve();
    const cases = [
      [{ mode: "chess" }, /mode/],
      [{ map: "nowhere" }, /no map "nowhere"/],
      [{ bots: -1 }, /bots/],
      ["{", /JSON object/],
      ["[]", /JSON object/],
    ] as const;
    for (const path of ["/api/rooms", "/matchmake/joinOrCreate/game"]) {
      for (const [body, cause] of cases) {
        if (path.includes("matchmake") && cause.source === "bots") continue;
        expect(await ask(server, path, body)).toMatchObject({
          status: 400,
          json: { error: expect.stringMatching(cause) },
        });
      }
    }
    expect((await ask(server, "/matchmake/createRoom/game", {})).status).toBe(520);
    expect(server.rooms.size).toBe(0);
  });

  test("tells a full room from a missing one", async () => {
    const server = await serve();
    const { roomId } = (await ask(server, "/api/rooms", { mode: "duel" })).json;
    await Promise.all([enter(server, roomId), enter(server, roomId)]);
    await expect(enter(server, roomId)).rejects.toMatchObject({
      code: 409,
      message: "That room is full.",
    });
    await expect(enter(server, "gone")).rejects.toMatchObject({ code: 522 });
  });

  test.each(["/api/rooms", "/matchmake/joinOrCreate/game"])(
    "%s refuses a long body without waiting for its end",
    async (path) => {
      const server = await serve();
      expect(await startPosting(server, path, "{", { "content-length": 30_000_000 })).toBe(413);
      expect(await startPosting(server, path, " ".repeat(MAX_BODY_BYTES + 1))).toBe(413);
      expect((await ask(server, path, "{}".padEnd(MAX_BODY_BYTES))).status).toBe(200);
      expect(await refusals(server, "body_too_large")).toBe(2);
    },
  );
});

describe("other sites", () => {
  test("cannot read or post, unless they are listed", async () => {
    const server = await serve({ allowedOrigins: "https://friend.example/, https://other.example" });
    const stranger = { origin: "https://stranger.example" };
    expect(
      (await ask(server, "/api/maps", undefined, stranger)).headers.has("access-control-allow-origin"),
    ).toBe(false);
    expect((await ask(server, "/api/rooms", {}, stranger)).status).toBe(403);
    await expect(play(server, {}, stranger)).rejects.toMatchObject({ code: 403 });
    expect(await listedIds(server)).toEqual([]);

    const friend = { origin: "https://friend.example" };
    const preflight = await fetch(`${server.url}/matchmake/joinOrCreate/game`, {
      method: "OPTIONS",
      headers: friend,
    });
    expect([preflight.status, preflight.headers.get("access-control-allow-origin")]).toEqual([
      204,
      friend.origin,
    ]);
    await new Client(server.url, { headers: friend }).joinOrCreate("game");
    expect((await asHost(server, "/metrics", undefined, friend)).status).toBe(403);
  });
});

describe("the page", () => {
  test("comes compressed, cached, and under a strict content policy that still allows plain HTTP", async () => {
    buildPage();
    const server = await serve();
    const page = await ask(server, "/?room=abc");
    expect(page.headers.get("content-type")).toMatch(/^text\/html/);
    expect(page.headers.get("cache-control")).toBe("no-cache");
    expect(page.headers.get("x-content-type-options")).toBe("nosniff");
    expect(page.headers.get("content-security-policy")).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(page.headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade|\*|ws:/);
    const unchanged = { "if-none-match": page.headers.get("etag"), "cache-control": "max-age=0" };
    expect((await ask(server, "/", undefined, unchanged)).status).toBe(304);

    const [, script] = /src="\.(\/assets\/[^"]+)"/.exec(page.text)!;
    for (const [accepted, used] of [
      ["gzip, deflate, br", "br"],
      ["gzip, br;q=0", "gzip"],
      ["identity", null],
    ]) {
      const { headers, text } = await ask(server, script, undefined, { "accept-encoding": accepted });
      expect(text).toBe(readFileSync(PAGE_DIR + script, "utf8"));
      expect(headers.get("content-encoding")).toBe(used);
      expect(headers.get("content-type")).toMatch(/javascript/);
      expect(headers.get("cache-control")).toMatch(/immutable/);
    }
    for (const path of ["/assets/none.js", "/..%2Fsrc/server/cli.js", "/assets/"])
      expect((await ask(server, path, undefined, { "accept-encoding": "identity" })).status).toBe(404);
  });
});

test("a histogram counts each time in every bucket that holds it", () => {
  const histogram = new TimeHistogram("t", "Help.", [1, 5]);
  for (const timeMs of [0.5, 1, 2.5, 996]) histogram.observe(timeMs);
  expect(histogram.toString().split("\n")).toEqual([
    "# HELP t Help.",
    "# TYPE t histogram",
    't_bucket{le="0.001"} 2',
    't_bucket{le="0.005"} 3',
    't_bucket{le="+Inf"} 4',
    "t_sum 1",
    "t_count 4",
    "",
  ]);
});

test("the metrics count rooms, players, ticks, bytes and dropped inputs", async () => {
  const server = await serve();
  const player = await play(server, { mode: "training" });
  await expectTicking(player);
  const input = player.input();
  for (let sent = 0; sent < 100; sent++) input.send();

  await until(async () => expect(await metric(server, "tickfire_dropped_inputs_total")).toBeGreaterThan(0));
  expect([await metric(server, "tickfire_rooms"), await metric(server, "tickfire_players")]).toEqual([1, 1]);
  for (const name of [
    "tick_duration_seconds_count",
    "tick_lateness_seconds_count",
    "sent_bytes_total",
    "received_bytes_total",
  ])
    expect(await metric(server, `tickfire_${name}`), name).toBeGreaterThan(10);
  expect(await metric(server, "nodejs_heap_size_used_bytes")).toBeGreaterThan(0);
});

test("the list of rooms gives only as many as are asked for", async () => {
  const server = await serve();
  for (const mode of ["gems", "duel", "ball"]) await hostRoom(server, { mode });
  const list = (query: string) => ask(server, `/api/rooms${query}`);
  expect([(await list("")).json.length, (await list("?limit=2")).json.length]).toEqual([3, 2]);
  expect(await list("?limit=none")).toMatchObject({ status: 400, text: expect.stringContaining("limit") });
});
