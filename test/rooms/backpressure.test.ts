import { once } from "node:events";
import { matchMaker } from "@colyseus/core";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { MAX_UNSENT_BYTES } from "../../src/colyseus/connection/client-connection.ts";
import { testbed, useTestbed, visit } from "./testbed.ts";

// Virtual time would wait for ever for the bytes to be read.
useTestbed({}, true);

test("a client that stops reading is dropped at a fixed buffer size, and its room plays on", async () => {
  const room = await testbed.createRoom();
  const neighbour = await visit(room);
  const { processId, roomId, sessionId } = await matchMaker.joinById(room.roomId, {});
  const deaf = new WebSocket(
    `ws://127.0.0.1:${testbed.server.port}/${processId}/${roomId}?sessionId=${sessionId}`,
  );
  onTestFinished(() => deaf.terminate());
  await once(deaf, "message");
  deaf.send(Uint8Array.of(10));
  await once(deaf, "message");
  deaf.pause();

  // Patches alone would take hours to fill the kernel's buffers.
  const padding = Buffer.alloc(32 * 1024);
  const client = room.clients.get(sessionId)!;
  const socket = client.ref as unknown as WebSocket;
  let mostBytes = 0;
  for (let sends = 0; sends < 2000 && socket.readyState === WebSocket.OPEN; sends++) {
    client.raw(padding);
    if (socket.readyState === WebSocket.OPEN) mostBytes = Math.max(mostBytes, socket.bufferedAmount);
    await testbed.run(1);
  }
  expect(mostBytes).toBeGreaterThan(MAX_UNSENT_BYTES - 100);
  expect(mostBytes).toBeLessThan(MAX_UNSENT_BYTES + padding.length + 100);
  await testbed.until(() => neighbour.state.roster.get(sessionId)?.connected === false);
  expect(neighbour.closeCode).toBe(0);
});
