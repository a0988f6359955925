import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Pilot } from "../../loadtest/swarm/pilot.ts";
import { MAX_FRAME_BURST } from "../../src/colyseus/connection/client-connection.ts";
import { PEER_COST_MS } from "../../src/colyseus/connection/connection-messages.ts";
import { WorkQueue } from "../../src/server/admission/work-queue.ts";
import { Removal } from "../../src/wire/protocol.ts";
import { expectTicking, metric, play, serve, until } from "../server/visitors.ts";
import { asker, datagramOf, dial, freeUdpPort, udpSocket } from "./peer.ts";

const serveUdp = async (settings = {}) => serve({ udpPort: await freeUdpPort(), ...settings });
const offerWith = (...lines: string[]) =>
  [
    "a=mid:0",
    "a=ice-ufrag:abcd",
    `a=ice-pwd:${"p".repeat(22)}`,
    `a=fingerprint:sha-256 ${Array(32).fill("AB").join(":")}`,
    ...lines,
  ].join("\r\n");

test("with no settings, two bots on a lossy link get datagrams on the page's port, and the metrics count both paths", async () => {
  const server = await serve({ udpPort: undefined });
  const pilots = [1, 2].map((seed) => new Pilot(server.url, { options: { mode: "training" } }, seed));
  for (const pilot of pilots) {
    onTestFinished(() => pilot.stop());
    pilot.session.simulator.conditions = { delayMs: 20, jitterMs: 0, loss: { share: 0.2, runLength: 1 } };
  }
  await until(async () => expect(await metric(server, "tickfire_datagram_clients")).toBe(2));
  await until(async () =>
    expect(await metric(server, "tickfire_datagram_first_frames_total")).toBeGreaterThan(9),
  );
  for (const name of ["sent_bytes", "received_bytes", "datagram_sent_bytes", "datagram_received_bytes"])
    expect(await metric(server, `tickfire_${name}_total`), name).toBeGreaterThan(0);
  const { player } = await asker(server);
  expect(await player.request("offer", offerWith())).toContain(` 127.0.0.1 ${server.port} typ host`);
});

test("a peer is charged to whoever offered it, and an offer that is refused is not", async () => {
  const server = await serveUdp();
  const charge = vi.spyOn(WorkQueue.prototype, "charge");
  onTestFinished(() => charge.mockRestore());
  const player = await play(server, { mode: "training" }, { "x-forwarded-for": "203.0.113.1" });
  player.send("datagrams");
  await new Promise((resolve) => player.onMessage("datagrams", resolve));
  await player.request("offer", offerWith());
  await expect(player.request("offer", offerWith())).rejects.toBeDefined();
  expect(charge.mock.calls).toEqual([["203.0.113.1", PEER_COST_MS]]);
});

test("the server sends nothing to an address that an offer names, nor to one that sends no valid check", async () => {
  const udpPort = await freeUdpPort();
  const [server, bystander] = [await serve({ udpPort }), await udpSocket()];
  onTestFinished(() => void bystander.close());
  const { player } = await asker(server);
  const candidate = `a=candidate:1 1 UDP 2130706431 127.0.0.1 ${bystander.port} typ host`;
  const answer: string = await player.request("offer", offerWith("c=IN IP4 127.0.0.1", candidate));
  // A STUN binding request with the right user name, and a signature of zeros.
  const user = Buffer.from(`${/ice-ufrag:(\S+)/.exec(answer)![1]}:abcd`);
  const attributes = Buffer.concat([
    Buffer.of(0, 6, 0, user.length),
    user,
    Buffer.alloc(-user.length & 3),
    Buffer.of(0, 8, 0, 20),
    Buffer.alloc(20),
  ]);
  const head = Buffer.of(0, 1, 0, attributes.length, 0x21, 0x12, 0xa4, 0x42, ...Array(12).fill(1));
  for (const bytes of [Buffer.concat([head, attributes]), head, "hello"])
    bystander.send(bytes, udpPort, "127.0.0.1");
  const channel = await dial((await asker(server)).player);
  await expectTicking(player);
  channel.close();
  expect(bystander.received).toEqual([]);
});

test("UDP_ADDRESS leads a client through a NAT that maps another port", async () => {
  const [udpPort, nat] = [await freeUdpPort(), await udpSocket()];
  let clientPort = 0;
  nat.on("message", (message, { port }) => {
    if (port !== udpPort) clientPort = port;
    nat.send(message, port === udpPort ? clientPort : udpPort, "127.0.0.1");
  });
  onTestFinished(() => void nat.close());
  const { player } = await asker(await serve({ udpPort, udpAddress: `127.0.0.1:${nat.port}` }));
  const outsideOnly = (answer: string) =>
    answer.replace(new RegExp(`a=candidate.* ${udpPort} typ.*\r\n`, "g"), "");
  (await dial(player, outsideOnly)).close();
  expect(nat.received.length).toBeGreaterThan(5);
});

test("with the page on loopback behind a proxy, UDP_ADDRESS is offered and the port is not kept to loopback", async () => {
  const udpPort = await freeUdpPort();
  const { player } = await asker(await serve({ udpPort, udpAddress: "203.0.113.7" }));
  // Nothing is sent there: only a client that takes the answer would.
  const answer = await player.request("offer", offerWith());
  expect(answer).toContain(` 203.0.113.7 ${udpPort} typ host`);
  expect(answer).not.toContain(` 127.0.0.1 ${udpPort} typ host`);
});

describe("play goes on by WebSocket", () => {
  test("with UDP_PORT off", async () => {
    const { player, isAvailable } = await asker(await serve());
    expect(isAvailable).toBe(false);
    await expect(player.request("offer", offerWith())).rejects.toMatchObject({
      reason: expect.stringMatching(/no datagrams/),
    });
    await expectTicking(player, 2);
  });

  test("when another program has the UDP port, and the log says so", async () => {
    const other = await udpSocket();
    onTestFinished(() => void other.close());
    const server = await serve({ udpPort: other.port });
    const warn = vi.spyOn(server.log, "warn");
    const { player } = await asker(server);
    await expect(player.request("offer", offerWith())).rejects.toMatchObject({
      reason: expect.stringMatching(/UDP port/),
    });
    expect(warn.mock.calls.map((call) => call[1])).toEqual([
      expect.stringContaining(`UDP_PORT ${other.port}`),
    ]);
    await expectTicking(player, 2);
  });

  test("after offers that are malformed or too soon", async () => {
    const { player } = await asker(await serveUdp());
    const refusal = (offer: unknown) => player.request("offer", offer).catch(({ reason }) => reason);
    expect(await refusal({ sdp: 1 })).toMatch("as text");
    expect(await refusal(offerWith().replace("abcd", "a d"))).toMatch("a=ice-ufrag");
    expect(await refusal(offerWith())).toMatch("Wait 5 s");
    player.send("offer", offerWith());
    await expectTicking(player, 2);
  });
});

describe("a datagram meets the limits of a frame", () => {
  const INPUT = [19];
  test.each([
    ["one that is malformed", () => [Buffer.of(1, 2, 3)], Removal.badFrame],
    ["the frame that hangs Colyseus", (next: number) => [datagramOf(next, [20, 0, 255])], Removal.badFrame],
    ["an input cut short", (next: number) => [datagramOf(next, [19, 63])], Removal.badFrame],
    ["a flood of empty ones", () => Array(2 * MAX_FRAME_BURST).fill(datagramOf(0)), Removal.tooFast],
    [
      "a few that are full of inputs",
      (next: number) =>
        Array.from({ length: 390 }, (_, index) => datagramOf(next + 4 + 5 * index, ...Array(5).fill(INPUT))),
      Removal.tooFast,
    ],
  ])("%s", async (_, datagrams, code) => {
    const { player, counts } = await asker(await serveUdp());
    const channel = await dial(player);
    onTestFinished(() => channel.close());
    for (const datagram of datagrams(counts.sent + 1))
      while (!channel.send(datagram) && !player.closeCode) await new Promise(setImmediate);
    await until(() => expect(player.closeCode).toBe(code));
  });
});
