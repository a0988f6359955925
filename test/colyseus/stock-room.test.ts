import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { defineRoom, defineServer, matchMaker, requestFromIPC, Room } from "@colyseus/core";
import { Decoder, schema, t } from "@colyseus/schema";
import { InputEncoder } from "@colyseus/schema/input";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import {
  decoderFor,
  HANDSHAKE_ANSWER,
  inputFrame,
  kindOf,
  PATCH_HEADER_BYTES,
  serverTimeMs,
} from "../../src/colyseus/frames.ts";
import { CALLABLE, EDITS, KICK } from "../../src/colyseus/monitor-internals.ts";
import { ownListing } from "../../src/colyseus/redis-room-list.ts";
import { tapSocket } from "../../src/colyseus/sdk-socket.ts";
import { InputState } from "../../src/wire/state.ts";
import { until } from "../server/visitors.ts";

/* What src/colyseus takes for granted about private members, checked on a room that has none of our code. */

const State = schema({ count: t.number() }, "State");
class StockRoom extends Room {
  override inputs = this.defineInput(InputState, { stepMs: 30 });
  override onCreate() {
    this.state = new State();
    this.autoDispose = false;
    this.patchRate = null;
  }
  override onDrop(client: any) {
    this.allowReconnection(client, 60).catch(() => {});
  }
}

const http = createServer();
const transport = new WebSocketTransport({ server: http });
const server = defineServer({
  rooms: { stock: defineRoom(StockRoom) },
  transport,
  greet: false,
  gracefullyShutdown: false,
});
let sdk: Client;
beforeAll(async () => {
  await server.listen(0, "127.0.0.1");
  sdk = new Client(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
});
afterAll(() => void http.close());

async function newRoom(): Promise<any> {
  return matchMaker.getLocalRoomById((await matchMaker.createRoom("stock", {})).roomId);
}
async function join(room: Room) {
  const player = await sdk.joinById(room.roomId);
  player.reconnection.enabled = false;
  await new Promise((resolve) => player.onStateChange.once(resolve));
  return { player, client: room.clients.get(player.sessionId) as any };
}

test("every frame from a client goes to `_onMessage`, and is framed as we frame it", async () => {
  const room = await newRoom();
  const onMessage = vi.spyOn(room, "_onMessage");
  const { player, client } = await join(room);
  const [input, encoder] = [player.input<any>(), new InputEncoder(new InputState())];
  for (const data of [input.data, encoder.instance]) Object.assign(data, { moveX: -3, fire: true });
  input.send();
  await until(() => expect(onMessage).toHaveBeenCalledTimes(2));
  expect(onMessage.mock.calls.map((call) => call.slice(0, 2))).toEqual([
    [client, Buffer.from(HANDSHAKE_ANSWER)],
    [client, inputFrame(encoder)],
  ]);
});

test("every frame to a client goes by `raw`, and a patch acknowledges `_inputBuffer.ackSeq`", async () => {
  const room = await newRoom();
  const { player, client } = await join(room);
  const raw = vi.spyOn(client, "raw");
  const input = player.input();
  client._inputBuffer = { ackSeq: 5, clear() {} };
  room.state.count = 42;
  room.broadcastPatch();
  client.send("__hello");
  const frames = raw.mock.calls.map(([frame]) => frame as Buffer);
  expect(frames.map(kindOf)).toEqual(["patch", "other"]);
  const state = new State();
  new Decoder(state).decode(frames[0], { offset: PATCH_HEADER_BYTES });
  expect(state.count).toBe(42);
  await until(() => expect(input.lastProcessed).toBe(5));
});

test("a handshake describes the state, and a patch holds the room's time", async ({ onTestFinished }) => {
  const room = await newRoom();
  const { processId, sessionId } = await matchMaker.joinById(room.roomId);
  const { port } = http.address() as AddressInfo;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${processId}/${room.roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  const frames: Buffer[] = [];
  socket.on("message", (frame: Buffer) => frames.push(frame) === 1 && socket.send(HANDSHAKE_ANSWER));
  await until(() => expect(frames).toHaveLength(2));
  room.state.count = 42;
  room.broadcastPatch();
  const timeMs = room.clock.elapsedTime;
  await until(() => expect(frames).toHaveLength(3));
  const decoder = decoderFor(frames[0]);
  decoder.decode(frames[2], { offset: PATCH_HEADER_BYTES });
  expect([decoder.state.toJSON(), serverTimeMs(frames[2])]).toEqual([{ count: 42 }, timeMs]);
});

test("`ref` is the socket, and the transport's one listener for its errors is there to replace", async () => {
  const { client } = await join(await newRoom());
  expect(transport["wss"].clients).toContain(client.ref);
  expect(client.ref.listenerCount("error")).toBe(1);
});

test("`_reserveSeat` fills `_reservedSeats`, is called on the channel `$roomId`, and is told of a reconnection", async () => {
  const room = await newRoom();
  const reserve = vi.spyOn(room, "_reserveSeat");
  const args = ["abc", { name: "Ada" }, "auth"];
  expect(await requestFromIPC(matchMaker.presence, `$${room.roomId}`, "_reserveSeat", args)).toBe(true);
  expect(room._reservedSeats.abc).toEqual([{ name: "Ada" }, "auth", false, false]);
  const { player } = await join(room);
  await player.leave(false);
  await until(() => expect(reserve).toHaveBeenCalledTimes(3));
  expect(reserve.mock.calls.map((call) => call[4] === true)).toEqual([false, false, true]);
  expect(room._reservedSeats[player.sessionId][3]).toBe(true);
});

test("`_reconnections` holds a dropped client, and rejecting it emits `leave` on `_events`", async () => {
  const room = await newRoom();
  const { player, client } = await join(room);
  const onLeave = vi.fn();
  room._events.on("leave", onLeave);
  await player.leave(false);
  await until(() => expect(Object.keys(room._reconnections)).toEqual([client.reconnectionToken]));
  const [sessionId, waiting] = room._reconnections[client.reconnectionToken];
  expect([sessionId, onLeave.mock.calls]).toEqual([player.sessionId, []]);
  waiting.reject();
  await until(() => expect(onLeave.mock.calls[0][0].sessionId).toBe(sessionId));
});

test("`_onJoin` is given the token, and `_enqueuedMessages` lasts until the handshake is answered", async () => {
  const room = await newRoom();
  const { player, client } = await join(room);
  const onJoin = vi.spyOn(room, "_onJoin");
  const queues: unknown[] = [];
  room.onReconnect = (back: any) => void queues.push(back._enqueuedMessages);
  const reconnectionToken = client.reconnectionToken;
  await player.leave(false);
  await until(() => sdk.reconnect(player.reconnectionToken));
  expect(onJoin.mock.calls[0][2]).toMatchObject({ reconnectionToken });
  expect([...queues, client._enqueuedMessages]).toEqual([[], undefined]);
});

test("`_listing` is the room's entry, and `dispose` on `_events` ends a room that still has a seat reserved", async () => {
  const room = await newRoom();
  await matchMaker.joinById(room.roomId);
  expect(ownListing(room.roomId)).toEqual(await matchMaker.driver.findOne({ roomId: room.roomId }));
  void room.disconnect();
  room._events.emit("dispose");
  await until(() => expect(matchMaker.getLocalRoomById(room.roomId)).toBeUndefined(), 5000);
});

test("a room has each method that the monitor's calls are sorted by", async () => {
  const room = await newRoom();
  for (const method of [...CALLABLE, ...EDITS, KICK]) expect(room[method as string]).toBeTypeOf("function");
});

test("a tap on a new SDK room sees all that follows the handshake, and a frame is handled before `receive` returns", async () => {
  const room = await newRoom();
  const player = await sdk.joinById(room.roomId);
  const events: string[] = [];
  const socket = tapSocket(player, {
    send(frame) {
      events.push("send");
      socket.send(frame);
    },
    receive(frame) {
      socket.receive(frame);
      events.push("received");
    },
    close(notify) {
      events.push("close");
      notify();
    },
  });
  player.onStateChange(() => events.push("state"));
  await until(() => expect(events).toContain("received"));
  await player.leave();
  expect(events).toEqual(["state", "received", "send", "close"]);
});
