import { createSocket } from "node:dgram";
import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { expect } from "vitest";
import { tapSocket } from "../../src/colyseus/sdk-socket.ts";
import { dialFromNode } from "../../src/datagrams/native-dialer.ts";
import { type Player, seated, type Served, until } from "../server/visitors.ts";

/** A UDP socket on loopback, which keeps what it is sent. */
export async function udpSocket() {
  const socket = Object.assign(createSocket("udp4").bind(0, "127.0.0.1"), { received: [] as Buffer[] });
  socket.on("message", (message) => socket.received.push(message));
  await once(socket, "listening");
  return Object.assign(socket, { port: socket.address().port });
}

export async function freeUdpPort() {
  const socket = await udpSocket();
  await once(socket.close(), "close");
  return socket.port;
}

/** A bare SDK client that has asked for datagrams. `sent` counts its frames, as a datagram must number them. */
export async function asker({ url }: Served, roomId?: string) {
  const client = new Client(url);
  const player = await seated(
    roomId ? client.joinById(roomId) : client.joinOrCreate("game", { mode: "training", map: "arena" }),
  );
  const counts = { sent: 0 };
  const socket = tapSocket(player, {
    send(frame) {
      counts.sent++;
      socket.send(frame);
    },
    receive: (frame) => socket.receive(frame),
    close: (notify) => notify(),
  });
  player.send("datagrams");
  const isAvailable = await new Promise((resolve) => player.onMessage("datagrams", resolve));
  return { player, counts, isAvailable };
}

/** Opens a real WebRTC channel, and waits for the server's first datagram. */
export async function dial(player: Player, rewrite = (answer: string) => answer) {
  const received: Uint8Array[] = [];
  const channel = await dialFromNode(
    (offer) => player.request("offer", offer).then(rewrite),
    (datagram) => received.push(datagram),
  );
  await until(() => expect(received.length).toBeGreaterThan(0));
  return channel;
}

export function datagramOf(newest: number, ...frames: ArrayLike<number>[]) {
  const header = Buffer.alloc(8);
  header.writeUint32BE(newest, 4);
  const parts = frames.flatMap((frame) => [
    Buffer.of(frame.length >> 8, frame.length),
    Uint8Array.from(frame),
  ]);
  return Buffer.concat([header, ...parts]);
}
