import { EventEmitter, once } from "node:events";
import { connect, type Socket } from "node:net";
import { Client } from "@colyseus/sdk";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { AddressLimits, senderOf } from "../../src/server/admission/addresses.ts";
import { JOINS_PER_MINUTE, MAX_FRAME_BYTES } from "../../src/server/admission/limits.ts";
import { isOverloaded } from "../../src/server/admission/overload.ts";
import { checkSettings } from "../../src/server/settings.ts";
import { Removal } from "../../src/wire/protocol.ts";
import {
  ask,
  enter,
  expectTicking,
  hostRoom,
  seated,
  play,
  refusals,
  type Served,
  serve,
  until,
} from "./visitors.ts";

/** Addresses that are set aside for documentation. They appear only in headers. */
const ALICE = { "x-forwarded-for": "203.0.113.1" };
const BOB = { "x-forwarded-for": "203.0.113.2" };

const newRoom = (server: Served, headers = {}) => ask(server, "/api/rooms", {}, headers);
const statuses = async (count: number, send: (index: number) => Promise<{ status: number }>) =>
  (await Promise.all(Array.from({ length: count }, (_, index) => send(index))))
    .map(({ status }) => status)
    .sort((a, b) => a - b);

async function openSocket(server: Served, headers = {}) {
  const { processId, roomId, sessionId } = (await ask(server, "/matchmake/create/game", {})).json;
  const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`, { headers });
  await once(socket, "message");
  return socket;
}

describe("rooms in all", () => {
  test("stop at MAX_ROOMS however they are asked for, and open rooms can still be joined", async () => {
    const server = await serve({ maxRooms: 3 });
    const first = await play(server, { mode: "training" });
    expect(await statuses(5, () => newRoom(server))).toEqual([200, 200, 503, 503, 503]);
    for (const { roomId } of [...server.rooms].slice(1)) await enter(server, roomId);
    await expect(play(server, { mode: "duel" })).rejects.toMatchObject({
      code: 503,
      message: expect.stringMatching(/as many rooms/),
    });
    expect((await play(server, { mode: "training" })).roomId).toBe(first.roomId);
    expect(await refusals(server, "max_rooms")).toBe(4);

    await [...server.rooms][1].disconnect();
    expect((await newRoom(server)).status).toBe(200);
  });

  test("that nobody is in make way: a hoarder's first, and never the monitor's", async () => {
    const server = await serve({ maxRooms: 5 });
    const kept = [await hostRoom(server), (await newRoom(server, BOB)).json.roomId];
    expect(await statuses(4, () => newRoom(server, ALICE))).toEqual([200, 200, 200, 503]);
    await expectTicking(await play(server, { mode: "duel" }));
    expect((await newRoom(server, { "x-forwarded-for": "203.0.113.3" })).status).toBe(200);
    expect(server.rooms.size).toBe(5);
    expect([...server.rooms].map(({ roomId }) => roomId).slice(0, 2)).toEqual(kept);
  });

  test("make way for a player though their maker has reserved a seat, but not for that maker", async () => {
    const server = await serve({ maxRooms: 3 });
    const reserve = () => ask(server, "/matchmake/create/game", {}, ALICE);
    expect(await statuses(4, reserve)).toEqual([200, 200, 200, 503]);
    await expectTicking(await play(server, { mode: "duel" }, BOB));
  });

  test("stop while ticks are late, whatever keeps them, and the running match goes on", async () => {
    const server = await serve();
    const player = await play(server, { mode: "training" });
    const hog = setInterval(() => {
      for (const endMs = performance.now() + 80; performance.now() < endMs;);
    }, 20);
    onTestFinished(() => clearInterval(hog));
    await until(async () => expect((await newRoom(server)).json.error).toMatch(/too busy/));
    await expectTicking(player);
    clearInterval(hog);
    await until(async () => expect((await newRoom(server)).status).toBe(200));
  });

  test("stop for lasting lateness or a core nearly full of ticks, and not for one stall or a rush of joins", () => {
    const judge = (meanLatenessMs: number[], cpu = 0, ticking = 0) =>
      isOverloaded(
        [0, ...meanLatenessMs].map((_, index) => ({
          timeMs: 500 * index,
          cpuMs: cpu * 500 * index,
          tickingMs: ticking * 500 * index,
          ticks: 100 * index,
          latenessMs: 100 * meanLatenessMs.slice(0, index).reduce((sum, each) => sum + each, 0),
        })),
      );
    expect([judge([25, 25, 25]), judge([25, 25, 25, 25]), judge([1, 900, 900, 1])]).toEqual([
      false,
      true,
      false,
    ]);
    const onTime = [2, 2, 2, 2];
    expect([judge(onTime, 0.9, 0.55), judge(onTime, 0.75, 0.5), judge(onTime, 1, 0.3)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("one address", () => {
  test("has only so many rooms open, by any route, and gets a place back when one closes", async () => {
    const server = await serve({ trustProxy: "1", roomsPerAddress: 3 });
    const first = await play(server, { mode: "training" }, ALICE);
    expect(await statuses(4, () => newRoom(server, ALICE))).toEqual([200, 200, 429, 429]);
    expect((await ask(server, "/matchmake/create/game", {}, ALICE)).status).toBe(429);
    await expect(play(server, { mode: "duel" }, ALICE)).rejects.toMatchObject({
      code: 429,
      message: expect.stringMatching(/Too many rooms/),
    });
    expect((await play(server, { mode: "training" }, ALICE)).roomId).toBe(first.roomId);
    expect((await newRoom(server, BOB)).status).toBe(200);

    await [...server.rooms][1].disconnect();
    expect((await newRoom(server, ALICE)).status).toBe(200);
  });

  test("has only so many sockets", async () => {
    const server = await serve({ trustProxy: "1", socketsPerAddress: 2 });
    const [first] = [await openSocket(server, ALICE), await openSocket(server, ALICE)];
    await expect(openSocket(server, ALICE)).rejects.toThrow("429");
    await expect(play(server, {}, ALICE)).rejects.toMatchObject({
      code: 429,
      message: expect.stringMatching(/Too many connections/),
    });
    await openSocket(server, BOB);
    first.close();
    await until(() => openSocket(server, ALICE));
  });

  test("gets a held seat back when its sockets are used up, but no new one with a made-up token", async () => {
    const server = await serve({ socketsPerAddress: 1 });
    const { json: seat } = await ask(server, "/matchmake/create/game", {}, ALICE);
    const player = await play(server, { mode: "training" }, ALICE);
    const token = player.reconnectionToken;
    await player.leave(false);
    await until(() => play(server, { mode: "training" }, ALICE));
    await expectTicking(await seated(new Client(server.url, { headers: ALICE }).reconnect(token)));
    const address = `${server.url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}&reconnectionToken=a`;
    await expect(once(new WebSocket(address, { headers: ALICE }), "open")).rejects.toThrow("429");
  });

  test("gets a held seat back by its playerKey too, but no other seat with that key or another", async () => {
    const server = await serve({ socketsPerAddress: 1 });
    const [roomId, otherId] = [await hostRoom(server), await hostRoom(server)];
    const [playerKey, otherKey] = ["a".repeat(16), "b".repeat(16)];
    const join = (id: string, options: object) =>
      seated(new Client(server.url, { headers: ALICE }).joinById(id, options));
    const { json: seat } = await ask(server, `/matchmake/joinById/${roomId}`, { playerKey: otherKey }, ALICE);
    await (await join(roomId, { playerKey, name: "Ada" })).leave(false);
    await until(() => play(server, { mode: "training" }, ALICE));

    const back = await join(roomId, { playerKey });
    expect(back.state.roster.get(back.sessionId).name).toBe("Ada");
    for (const [id, options] of [
      [otherId, { playerKey }],
      ["nowhere", { playerKey }],
      [roomId, { playerKey: otherKey }],
      [roomId, { playerKey, spectate: true }],
    ] as const)
      await expect(join(id, options)).rejects.toMatchObject({ code: 429 });
    for (const sessionId of [seat.sessionId, "__proto__", "constructor"]) {
      const address = `${server.url}/${seat.processId}/${roomId}?sessionId=${sessionId}`;
      await expect(once(new WebSocket(address, { headers: ALICE }), "open")).rejects.toThrow("429");
    }
  });

  test("has only so many TCP connections, unless it is a trusted proxy", () => {
    const settings = checkSettings({ socketsPerAddress: 1, trustProxy: "203.0.113.9" });
    const limits = new AddressLimits(settings, () => expect.unreachable());
    const connections = (remoteAddress: string) =>
      Array.from({ length: 20 }, () => Object.assign(new EventEmitter(), { remoteAddress }) as Socket).filter(
        (socket) => limits.admitConnection(socket),
      );
    const held = connections("203.0.113.1");
    expect([held.length, connections("203.0.113.9").length]).toEqual([8, 20]);
    held[0].emit("close");
    expect(connections("203.0.113.1")).toHaveLength(1);
  });

  test("may ask for a seat only so often", async () => {
    const server = await serve({ trustProxy: "1" });
    const guess = (headers: object) => ask(server, "/matchmake/joinById/guess", {}, headers);
    for (let asked = 0; asked < JOINS_PER_MINUTE; asked++) expect((await guess(ALICE)).status).toBe(522);
    expect([(await guess(ALICE)).status, (await guess(BOB)).status]).toEqual([429, 522]);
  });

  test("is what the proxy saw, whatever the client says of itself", async () => {
    const server = await serve({ trustProxy: "true", roomsPerAddress: 1 });
    const posing = (index: number) => newRoom(server, { "x-forwarded-for": `127.0.0.${index}, 203.0.113.1` });
    expect(await statuses(3, posing)).toEqual([200, 429, 429]);
  });

  test.each([
    { "x-forwarded-for": "127.0.0.1, 203.0.113.1" },
    { "x-real-ip": "203.0.113.1" },
    { forwarded: 'for=127.0.0.1, for="[2001:db8::1]:4000";proto=https' },
  ])("is by default what a proxy on this machine forwards, as %o", async (headers) => {
    const server = await serve({ roomsPerAddress: 1 });
    expect(await statuses(2, () => newRoom(server, headers))).toEqual([200, 429]);
    expect(await statuses(2, () => newRoom(server))).toEqual([200, 200]);
  });

  test("is not taken from a header with TRUST_PROXY off, and this machine has no limit", async () => {
    const server = await serve({ trustProxy: "off", roomsPerAddress: 1, socketsPerAddress: 1 });
    expect(await statuses(3, () => newRoom(server, ALICE))).toEqual([200, 200, 200]);
    await Promise.all([openSocket(server, ALICE), openSocket(server, ALICE)]);
  });

  test("covers its IPv6 network, its IPv4 form and any port", () => {
    expect(senderOf("2001:db8:0:1::1")).toBe(senderOf("[2001:db8:0:1:ffff::2]:4000"));
    expect(senderOf("2001:db8:0:1::1")).not.toBe(senderOf("2001:db8:0:2::1"));
    expect(["::ffff:203.0.113.1", "203.0.113.1:4000"].map(senderOf)).toEqual(["203.0.113.1", "203.0.113.1"]);
    expect(senderOf("::1")).toBe(senderOf("::ffff:127.0.0.1"));
  });
});

describe("a socket", () => {
  test("is closed for a frame over the limit", async () => {
    const server = await serve();
    const socket = await openSocket(server);
    socket.send(Buffer.alloc(MAX_FRAME_BYTES + 1));
    expect((await once(socket, "close"))[0]).toBe(1009);
    expect(await refusals(server, "frame_too_large")).toBe(1);
  });

  test("may catch up on ten seconds of inputs at once, and is closed for a flood of them", async () => {
    const player = await play(await serve(), { mode: "training" });
    const input = player.input();
    for (let sent = 0; sent < 333; sent++) input.send();
    await expectTicking(player);
    for (let sent = 0; sent < 5000; sent++) input.send();
    await until(() => expect(player.closeCode).toBe(Removal.tooFast));
  });

  test("is closed for a flood of pings", async () => {
    const server = await serve();
    const socket = await openSocket(server);
    for (let sent = 0; sent < 500; sent++) socket.ping();
    await once(socket, "close");
    expect(await refusals(server, "ping_flood")).toBeGreaterThan(0);
  });

  test("is refused if its target is no path", async () => {
    const server = await serve();
    const headers = "Host: a\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13";
    const socket = connect(server.port, "127.0.0.1");
    socket.write(`GET http://a:b/ HTTP/1.1\r\n${headers}\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`);
    expect(String((await once(socket, "data"))[0])).toMatch(/^HTTP\/1.1 400/);
  });
});
