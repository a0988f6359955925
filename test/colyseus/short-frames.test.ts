import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import * as ws from "ws";
import { readShortFrames, sendBinary } from "../../src/colyseus/connection/short-frames.ts";

/* Where we read and write WebSocket frames ourselves, `ws` must agree. */

const server = new ws.WebSocketServer({ port: 0, host: "127.0.0.1" });
await once(server, "listening");
afterAll(() => server.close());

async function connect() {
  const client = new ws.WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[webSocket, request]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  return { client, webSocket: webSocket as ws.WebSocket, socket: request.socket as Socket };
}

function frameOf(data: Uint8Array, opcode = 2, fin = true, mask = true): Buffer {
  return Buffer.concat((ws as any).Sender.frame(Buffer.from(data), { opcode, fin, mask }));
}

/** What the server's end emits when the network hands it these chunks. */
async function eventsOf(chunks: (Buffer | "pause" | "resume")[], isOurs: boolean) {
  const { client, webSocket, socket } = await connect();
  const events: string[] = [];
  webSocket.on("message", (data: Buffer, isBinary) => events.push(`${isBinary} ${data.toString("hex")}`));
  webSocket.on("error", ({ code }: any) => events.push(code));
  if (isOurs) readShortFrames(webSocket, (message) => webSocket.emit("message", message, true));
  for (const chunk of [...chunks, "resume" as const]) {
    if (typeof chunk === "string") socket[chunk]();
    else socket.push(Buffer.from(chunk));
  }
  await nextTurn();
  client.terminate();
  return events;
}

test("we read what `ws` reads, however frames are cut, nested, held up or broken", async () => {
  const data = fc.oneof(fc.uint8Array({ maxLength: 9 }), fc.uint8Array({ minLength: 124, maxLength: 127 }));
  const usual = data.map((bytes) => [frameOf(bytes)]);
  const odd = fc.tuple(data, fc.nat(8), fc.nat(8)).map(([bytes, kind, cut]) => {
    const frame = frameOf(bytes);
    const nested = frameOf(frame);
    return [
      [frame.subarray(0, cut + 1), frame.subarray(cut + 1)],
      [nested.subarray(0, -frame.length), frame],
      [Buffer.concat([frame, frame])],
      [frameOf(bytes, 2, false), frameOf(bytes, 0)],
      [frameOf(bytes, 2, false), frame],
      [frameOf(bytes, 2, true, false)],
      [frameOf(new Uint8Array(), 8)],
      ["pause" as const, frame, "resume" as const],
      ["pause" as const, Buffer.concat([frame, frame]), frameOf(bytes.toReversed()), "resume" as const],
    ][kind];
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(usual, odd), { maxLength: 5 }), async (groups) => {
      expect(await eventsOf(groups.flat(), true)).toEqual(await eventsOf(groups.flat(), false));
    }),
    { seed: 1, numRuns: 120 },
  );
});

test("a short frame does pass the parser by", async () => {
  const { client, webSocket } = await connect();
  const parse = vi.spyOn((webSocket as any)._receiver, "write");
  const message = new Promise((resolve) => readShortFrames(webSocket, resolve));
  client.send(Buffer.of(1, 2, 3, 4, 5));
  expect(await message).toEqual(Buffer.of(1, 2, 3, 4, 5));
  expect(parse).not.toHaveBeenCalled();
  client.terminate();
});

test("`ws` reads what we send, in order, from a buffer that is used again", async () => {
  const { client, webSocket } = await connect();
  const received: Buffer[] = [];
  client.on("message", (data: Buffer) => received.push(data));
  const lengths = [0, 1, 126, 125, 70_000, 9];
  const shared = new Uint8Array(70_000);
  for (const length of lengths) sendBinary(webSocket, shared.fill(length).subarray(0, length));
  webSocket.close();
  sendBinary(webSocket, Uint8Array.of(1));
  await once(client, "close");
  expect(received).toEqual(lengths.map((length) => Buffer.alloc(length, length)));
});
