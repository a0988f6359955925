import { Client } from "@colyseus/sdk";
import { describe, expect, test } from "vitest";
import { WRONG_PASSWORDS_PER_MINUTE } from "../../src/server/admission/limits.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { PASSWORD } from "../support/server.ts";
import {
  ask,
  asHost,
  enter,
  expectTicking,
  hostRoom,
  listedIds,
  play,
  ROOMS,
  seated,
  serve,
  until,
} from "./visitors.ts";

const GUARDED = [
  "/monitor",
  "/monitor/",
  "/MONITOR/api",
  "/monitor/matchmaking",
  ROOMS,
  "/metrics",
  "/metrics/",
];
const basic = (user: string, password: string) => ({ authorization: `Basic ${btoa(`${user}:${password}`)}` });
const call = (roomId: string, method: string, ...args: unknown[]) =>
  `/monitor/api/room/call?${new URLSearchParams({ roomId, method, args: JSON.stringify(args) })}`;

describe("the password", () => {
  test("guards the monitor and the metrics", async () => {
    const server = await serve();
    for (const path of GUARDED) {
      const { status, headers } = await ask(server, path);
      expect([path, status, headers.get("www-authenticate")?.slice(0, 5)]).toEqual([path, 401, "Basic"]);
    }
    expect((await ask(server, ROOMS, {})).status).toBe(401);
    for (const wrong of [basic("admin", "guess"), basic("root", PASSWORD), basic("admin", "")])
      expect((await ask(server, "/metrics", undefined, wrong)).status).toBe(401);
    expect((await asHost(server, "/metrics")).status).toBe(200);
  });

  test("stops answering an address that guesses, even when it guesses right, and goes on answering others", async () => {
    const server = await serve();
    const guesser = { "x-forwarded-for": "203.0.113.1" };
    const guess = (_: unknown, index: number) =>
      ask(server, "/metrics", undefined, { ...guesser, ...basic("admin", `${index}`) });
    const answers = await Promise.all(Array.from({ length: 30 }, guess));
    expect(answers.filter(({ status }) => status === 401)).toHaveLength(WRONG_PASSWORDS_PER_MINUTE);
    expect((await asHost(server, "/metrics", undefined, guesser)).status).toBe(429);
    const host = await Promise.all(Array.from({ length: 30 }, () => asHost(server, ROOMS)));
    expect(new Set(host.map(({ status }) => status))).toEqual(new Set([200]));
  });

  test("is of no use to another site's page", async () => {
    const server = await serve();
    const roomId = await hostRoom(server);
    const signs = [
      { "sec-fetch-site": "cross-site" },
      { "sec-fetch-site": "same-site" },
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { referer: "https://stranger.example/" },
    ];
    for (const sign of signs) {
      for (const path of [...GUARDED, call(roomId, "disconnect")])
        expect((await asHost(server, path, undefined, sign)).status).toBe(403);
      expect((await asHost(server, ROOMS, {}, sign)).status).toBe(403);
    }
    // Over plain HTTP, a page can have the browser send no sign at all.
    const browser = { "user-agent": "Mozilla/5.0" };
    expect((await asHost(server, call(roomId, "disconnect"), undefined, browser)).status).toBe(403);
    expect(server.rooms.size).toBe(1);
    await asHost(server, call(roomId, "disconnect"), undefined, {
      ...browser,
      referer: `${server.url}/monitor/`,
    });
    expect(server.rooms.size).toBe(0);
  });
});

describe("the stock monitor", () => {
  test("lists 500 rooms, each with its mode, map, phase, people, bots and process", async () => {
    const server = await serve();
    for (let made = 0; made < 500; made++) await hostRoom(server, { mode: "duel", map: "arena", bots: 1 });
    const { columns, rooms } = (await asHost(server, "/monitor/api")).json;
    expect(columns.map((column: any) => column.metadata ?? column)).toEqual(
      expect.arrayContaining(["mode", "map", "phase", "people", "bots", "processId"]),
    );
    expect(rooms).toHaveLength(500);
    expect(rooms[0].metadata).toMatchObject({
      mode: "duel",
      map: "arena",
      phase: "waiting",
      people: 0,
      bots: 1,
    });
    expect((await asHost(server, ROOMS)).json).toHaveLength(500);
  });

  test("inspects a room's state and refuses to edit it, removes a player, and closes the room", async () => {
    const server = await serve();
    const playerKey = "a".repeat(16);
    const player = await play(server, { mode: "training", name: "Ada", playerKey });
    const { roomId, sessionId } = player;
    const { state } = (await asHost(server, `/monitor/api/room?roomId=${roomId}`)).json;
    expect(state.players[sessionId].name).toBe("Ada");
    for (const edit of ["_editStateProperty", "_deleteStateProperty"])
      expect(await asHost(server, call(roomId, edit, ["players", sessionId, "name"], "Grace"))).toMatchObject(
        {
          status: 403,
          json: { error: expect.stringMatching(/read-only/) },
        },
      );
    await expectTicking(player);
    expect(player.state.players.get(sessionId).name).toBe("Ada");
    const [script] = /assets\/[\w-]+\.js/.exec((await asHost(server, "/monitor/")).text)!;
    expect(
      (await asHost(server, `/monitor/${script}`)).text.includes("restrictEdit:true,restrictDelete:true"),
    ).toBe(true);

    const other = await enter(server, roomId);
    await asHost(server, call(roomId, "_forceClientDisconnect", sessionId));
    await until(() => expect(player.closeCode).toBe(Removal.byHost));
    await expect(enter(server, roomId, { playerKey })).rejects.toMatchObject({ code: 403 });
    await asHost(server, call(roomId, "disconnect"));
    await until(() => expect(other.closeCode).toBe(Removal.closed));
  });

  test("calls only the listed methods, however the address is spelt", async () => {
    const server = await serve();
    const roomId = await hostRoom(server);
    for (const method of ["lock", "services", "constructor", "presence"])
      expect((await asHost(server, call(roomId, method))).status).toBe(403);
    const lock = call(roomId, "lock");
    const spellings = [
      `${call(roomId, "disconnect")}&method=lock`,
      `${lock}${"&a".repeat(1000)}`,
      `${call(roomId, "broadcast")}${"&a".repeat(1000)}&method=lock`,
      ...["room//call", "room/%63all", "room/call/", "room/call;"].map((path) =>
        lock.replace("room/call", path),
      ),
    ];
    for (const path of spellings)
      expect((await asHost(server, path)).status, path.slice(0, 99)).toBeGreaterThanOrEqual(400);
    expect([...server.rooms][0].locked).toBe(false);
    expect((await asHost(server, call("__proto__", "disconnect"))).status).toBe(404);
  });
});

describe("matchmaking", () => {
  test("makes public and private rooms, and shows who is in them", async () => {
    const server = await serve();
    const open = await hostRoom(server, { mode: "gems", map: "ford", bots: 2, lobby: true });
    const hidden = await hostRoom(server, { private: true });
    await enter(server, open, { name: "Ada" });
    expect(await listedIds(server)).toEqual([open]);
    const { json: rooms } = await asHost(server, ROOMS);
    expect(rooms).toMatchObject([
      { roomId: open, mode: "gems", map: "ford", people: 1, bots: 2 },
      { roomId: hidden, private: true },
    ]);
    expect(rooms[0].members).toContainEqual(
      expect.objectContaining({ name: "Ada", bot: false, connected: true }),
    );
  });

  test("makes one room for a repeated request, names it, and closes it however often it is asked", async () => {
    const server = await serve();
    const order = { hold: true, mode: "duel", label: " Table\n1 ", requestId: "first" };
    const ids = await Promise.all([hostRoom(server, order), hostRoom(server, order)]);
    expect([...ids, await hostRoom(server, order)]).toEqual(Array(3).fill(ids[0]));
    expect((await asHost(server, ROOMS)).json).toMatchObject([{ label: "Table 1", held: true }]);
    await asHost(server, `${ROOMS}/${ids[0]}/label`, { label: "Final" });
    expect((await asHost(server, ROOMS)).json).toMatchObject([{ label: "Final" }]);
    expect((await play(server, { mode: "duel" })).roomId).not.toBe(ids[0]);

    const player = await enter(server, ids[0]);
    for (const _ of ids) expect((await asHost(server, `${ROOMS}/${ids[0]}/close`, {})).status).toBe(200);
    await until(() => expect(player.closeCode).toBe(Removal.closed));
    await ask(server, "/api/rooms", { hold: true });
    expect((await asHost(server, ROOMS)).json.filter(({ held }: any) => held)).toEqual([]);
  });

  test("changes bots and teams, starts and ends the match, removes a player, and says why not", async () => {
    const server = await serve();
    const roomId = await hostRoom(server, { mode: "knockout", bots: 0, lobby: true });
    const player = await enter(server, roomId);
    const { sessionId } = player;
    const command = (body: object) => asHost(server, `${ROOMS}/${roomId}/command`, body);
    const room = async () => (await asHost(server, ROOMS)).json[0];

    expect(await command({ type: "start" })).toMatchObject({
      status: 409,
      json: { error: expect.stringMatching(/nobody to fight/) },
    });
    await command({ type: "team", team: 1, sessionId });
    expect((await room()).members).toMatchObject([{ sessionId, team: 1 }]);
    await command({ type: "setup", bots: 3 });
    await command({ type: "setup", bots: 2 });
    await command({ type: "start" });
    expect(await room()).toMatchObject({ bots: 2, phase: "countdown" });
    await command({ type: "end" });
    await until(() => expect(player.state.phase).toBe("ended"));
    await command({ type: "remove", sessionId });
    await until(() => expect(player.closeCode).toBe(Removal.byHost));
  });

  test("moves a player onto a team in another room, and leaves them be when that fails", async () => {
    const server = await serve();
    const player = await play(server, { mode: "training", name: "Ada", character: "lobber" });
    const move = (body: object) =>
      asHost(server, `${ROOMS}/${player.roomId}/move`, { sessionId: player.sessionId, ...body });
    const full = await hostRoom(server, { mode: "duel" });
    await Promise.all([enter(server, full), enter(server, full)]);
    const toRoomId = await hostRoom(server, { mode: "duel", private: true, bots: 0 });

    expect((await move({ toRoomId: full })).json.error).toBe("That room is full.");
    expect((await move({ toRoomId: "gone" })).json.error).toBe("That room has closed.");
    expect((await move({ toRoomId, sessionId: "nobody" })).status).toBe(409);
    expect((await move({ toRoomId, team: 7 })).status).toBe(400);
    await expectTicking(player);
    expect(player.moves).toEqual([]);

    expect((await move({ toRoomId, team: 1 })).status).toBe(200);
    await until(() => expect(player.moves).toHaveLength(1));
    const moved = await seated(new Client(server.url).consumeSeatReservation(player.moves[0]));
    expect(moved.roomId).toBe(toRoomId);
    expect(moved.state.roster.get(moved.sessionId)).toMatchObject({
      name: "Ada",
      character: "lobber",
      team: 1,
    });
  });
});
