import { once } from "node:events";
import { connect } from "node:net";
import { Client } from "@colyseus/sdk";
import fc from "fast-check";
import { expect, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { MAX_FRAME_BYTES } from "../../src/server/admission/limits.ts";
import { asker, datagramOf, dial } from "../datagrams/peer.ts";
import { ADMIN, type SpawnedServer, spawnServer } from "../support/server.ts";
import {
  ask,
  asHost,
  expectTicking,
  hostRoom,
  metric,
  play,
  refusals,
  ROOMS,
  seated,
  until,
} from "./visitors.ts";

/** It hangs Colyseus's decoder for unreliable input. */
const KNOWN_HANG = Uint8Array.of(20, 0, 255);
const JOIN_ACK = Uint8Array.of(10);
const FRAMES_PER_SOCKET = 5;

/** Random bytes, or a real sample that is cut off, has bytes changed, or has more on its end. */
function damaged(samples: Uint8Array[]) {
  const sample = fc.constantFrom(...samples);
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
  return fc.oneof(
    fc.uint8Array({ maxLength: 64 }),
    fc.tuple(sample, fc.nat()).map(([bytes, end]) => bytes.slice(0, end % bytes.length)),
    fc
      .tuple(sample, changes)
      .map(([bytes, edits]) => edits.reduce((all, [at, byte]) => all.with(at % all.length, byte), bytes)),
    fc
      .tuple(sample, fc.nat(), fc.nat(255), fc.nat(MAX_FRAME_BYTES + 100))
      .map(([bytes, end, byte, count]) =>
        Uint8Array.of(...bytes.slice(0, 1 + (end % bytes.length)), ...Array(count).fill(byte)),
      ),
  );
}

/** What the real SDK sends: inputs, a message, a request and a ping. */
async function recordFrames(server: SpawnedServer) {
  const player = await seated(new Client(server.url).create("game", { mode: "training" }));
  const frames: Uint8Array[] = [];
  vi.spyOn(player.connection, "send").mockImplementation((frame) => void frames.push(Uint8Array.from(frame)));
  const input = player.input<any>();
  for (const data of [
    { moveX: 127, aimX: 900, fire: true },
    { viewTick: 12.5, special: true, reload: true, aimY: -3 },
  ]) {
    Object.assign(input.data, data);
    input.send();
  }
  player.send("command", { type: "character", character: "lobber" });
  player.request("command", { type: "setup", mode: "duel", bots: 1 }).catch(() => {});
  player.ping(() => {});
  await player.leave(false);
  expect(frames).toHaveLength(5);
  return frames;
}

async function sendFrames(server: SpawnedServer, frames: Uint8Array[], beforeJoining: boolean) {
  const { status, json: seat } = await ask(server, "/matchmake/joinOrCreate/game", {
    mode: "training",
    map: "arena",
  });
  expect(status).toBe(200);
  const socket = new WebSocket(`${server.url}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
  const closed = new Promise((resolve) => socket.on("close", resolve).on("error", resolve));
  await once(socket, "message");
  if (!beforeJoining) socket.send(JOIN_ACK);
  for (const frame of frames) socket.send(frame);
  socket.close(4000);
  await closed;
}

/** Half of the runs damage the frames inside a good datagram, and half the datagram itself. */
async function fuzzDatagrams(server: SpawnedServer, samples: Uint8Array[], seed: number, numRuns: number) {
  const damagedFrames = fc.array(damaged(samples), { minLength: 1, maxLength: 3 });
  const batch = fc.oneof(
    damagedFrames.map((frames) => (sent: number) => datagramOf(sent + frames.length, ...frames)),
    damaged([Uint8Array.from(datagramOf(1 + samples.length, ...samples))]).map((bytes) => () => bytes),
  );
  const refusedBefore = await refusals(server, "bad_frame");
  for (const datagrams of fc.sample(fc.array(batch, { minLength: 1, maxLength: 3 }), { seed, numRuns })) {
    const { player, counts } = await asker(server);
    const channel = await dial(player);
    for (const datagram of datagrams) channel.send(datagram(counts.sent));
    const { tick } = player.state;
    await until(() => expect(player.closeCode > 0 || player.state.tick > tick).toBe(true));
    channel.close();
    player.connection.close(4000);
  }
  expect((await refusals(server, "bad_frame")) - refusedBefore).toBeGreaterThan(numRuns / 4);
}

/** The head is whole and the body is damaged, or the whole request is. The connection ends right after. */
async function sendBytes({ port }: SpawnedServer, bytes: Uint8Array) {
  const socket = connect(port, "127.0.0.1").resume();
  await new Promise((resolve) => socket.on("error", resolve).on("close", resolve).end(bytes));
}

async function fuzzHttp(server: SpawnedServer, seed: number, numRuns: number) {
  const roomId = await hostRoom(server, { mode: "gems", lobby: true });
  const bodies = [
    { mode: "duel", map: "arena", bots: 1, skill: "hard", lobby: true },
    { name: "Ada", character: "lobber", spectate: false, team: 1, reconnectionToken: "abc" },
    { type: "setup", bots: 2, sessionId: "abc", toRoomId: roomId },
  ];
  const paths = [
    "/api/rooms",
    ...["joinOrCreate/game", "create/game", "join/game", `joinById/${roomId}`, `reconnect/${roomId}`].map(
      (end) => `/matchmake/${end}`,
    ),
    ...["joinById/__proto__", "reconnect/constructor", "join/constructor"].map((end) => `/matchmake/${end}`),
    ...["", `/${roomId}/command`, `/${roomId}/move`].map((end) => ROOMS + end),
  ];
  const encode = (text: string) => new TextEncoder().encode(text);
  const key = fc.constantFrom(...bodies.flatMap(Object.keys), "__proto__", "hasOwnProperty", "toString");
  const retyped = fc
    .tuple(fc.constantFrom(...bodies), key, fc.jsonValue())
    .map(([body, name, value]) => encode(JSON.stringify({ ...body, [name]: value })));
  const nested = fc.constant(encode(`{"name":${"[".repeat(4000)}${"]".repeat(4000)}}`));
  const body = fc.oneof(
    damaged(bodies.map((each) => encode(JSON.stringify(each)))),
    retyped,
    retyped,
    nested,
  );

  for (const [path, bytes] of fc.sample(fc.tuple(fc.constantFrom(...paths), body), { seed, numRuns })) {
    const response = await fetch(server.url + path, {
      method: "POST",
      headers: ADMIN,
      body: Buffer.from(bytes),
    });
    const answer = `${path} ${Buffer.from(bytes).toString().slice(0, 200)}: ${await response.text()}`;
    expect([200, 400, 409, 520, 521, 522, 523, 524], answer).toContain(response.status);
    expect(answer).not.toMatch(/Cannot read|is not a function|call stack/);
  }

  const upgrade = `Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==`;
  const requests = [
    'POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 15\r\n\r\n{"mode":"duel"}',
    "POST /matchmake/create/game HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
    "GET /index.html?a=%20 HTTP/1.1\r\nHost: a\r\nRange: bytes=10-20\r\nAccept-Encoding: br\r\n\r\n",
    `GET /abc/${roomId}?sessionId=abc&reconnectionToken=abc HTTP/1.1\r\nHost: a\r\n${upgrade}\r\n\r\n`,
  ];
  for (const bytes of fc.sample(damaged(requests.map(encode)), { seed, numRuns }))
    await sendBytes(server, bytes);
}

/** Sends damaged frames, datagrams and requests to a real server, while a match in another room must not miss a tick. */
export async function fuzz({ seed, sockets, peers, requests }: Record<string, number>) {
  const server = await spawnServer({ MAX_ROOMS: "5000", UDP_PORT: "" });
  onTestFinished(server.close);
  const bystander = await play(server, { mode: "training", map: "ford" });
  const ticks: number[] = [];
  bystander.onStateChange((state) => void ticks.push(state.tick));
  const input = bystander.input<any>();
  const walking = setInterval(() => input.send(), 30);
  onTestFinished(() => clearInterval(walking));

  const samples = await recordFrames(server);
  const frames = fc.array(damaged(samples), {
    minLength: 1,
    maxLength: FRAMES_PER_SOCKET,
  });
  await sendFrames(server, [KNOWN_HANG], false);
  for (const [index, batch] of fc.sample(frames, { seed, numRuns: sockets }).entries())
    await sendFrames(server, batch, index % 8 === 0);
  await fuzzDatagrams(server, samples, seed, peers);
  await fuzzHttp(server, seed, requests);

  // All rooms share one MessagePack decoder.
  await bystander.request("command", { type: "character", character: "stalker" });
  await expectTicking(bystander);
  expect(bystander.state.roster.get(bystander.sessionId).character).toBe("stalker");
  expect(ticks).toEqual(ticks.map((_, index) => ticks[0] + index));
  expect(await metric(server, 'tickfire_refusals_total{reason="bad_frame"}')).toBeGreaterThan(sockets / 10);
  expect((await asHost(server, "/healthz")).status).toBe(200);
  // Colyseus logs each message that it cannot unpack, as it closes that socket.
  const isFailure = ({ level, msg }: any) => level === "error" && !/msgpackr|utf8Read/.test(msg);
  const log = server.output.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(log.filter(isFailure).slice(0, 3)).toEqual([]);
}
