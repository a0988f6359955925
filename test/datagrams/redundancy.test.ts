import fc from "fast-check";
import { expect, test } from "vitest";
import { MAX_DATAGRAM_BYTES, RedundantSender, unpack } from "../../src/datagrams/redundancy.ts";
import { RedundantLink } from "../../src/datagrams/redundant-link.ts";

/** Sends frames from one link, and gives their datagrams and a second link for them to arrive at. */
function send(frames: Uint8Array[]) {
  const datagrams: Uint8Array[] = [];
  const delivered: Uint8Array[] = [];
  const sender = new RedundantLink({ deliver() {} });
  sender.use({ send: (datagram) => datagrams.push(datagram) > 0, close() {} });
  for (const frame of frames) sender.repeat(frame);
  return { datagrams, delivered, receiver: new RedundantLink({ deliver: (frame) => delivered.push(frame) }) };
}
const numbered = (count: number) => Array.from({ length: count }, (_, index) => Uint8Array.of(index));

test("a datagram is its number, its newest frame's number, and frames from the newest back", () => {
  const sender = new RedundantSender();
  sender.skip();
  sender.add(Uint8Array.of(7));
  sender.add(Uint8Array.of(8, 9));
  expect([...sender.pack()]).toEqual([0, 0, 0, 1, 0, 0, 0, 3, 0, 2, 8, 9, 0, 1, 7]);
});

test("each frame is delivered once and in order, however datagrams are lost, repeated or overtaken", () => {
  const frame = fc.oneof(
    { weight: 9, arbitrary: fc.uint8Array({ maxLength: 20 }) },
    { weight: 1, arbitrary: fc.integer({ min: 500, max: 1200 }).map((length) => new Uint8Array(length)) },
  );
  // A number is a datagram that arrives, and null is the WebSocket's next frame.
  const arrivals = fc.array(fc.option(fc.nat()), { size: "large" });
  fc.assert(
    fc.property(fc.array(frame, { minLength: 1, size: "medium" }), arrivals, (frames, order) => {
      const { datagrams, delivered, receiver } = send(frames);
      const stream = [...frames];
      for (const pick of order) {
        if (pick !== null) expect(receiver.receiveDatagram(datagrams[pick % datagrams.length])).toBe(true);
        else if (stream.length > 0) receiver.receiveFrame(stream.shift()!);
      }
      for (const rest of stream) receiver.receiveFrame(rest);
      expect(delivered.map(String)).toEqual(frames.map(String));
      expect(Math.max(...datagrams.map(({ length }) => length))).toBeLessThanOrEqual(MAX_DATAGRAM_BYTES);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("four lost datagrams in a row need no WebSocket, and a fifth waits for one frame of it", () => {
  const frames = numbered(12);
  const { datagrams, delivered, receiver } = send(frames);
  receiver.receiveDatagram(datagrams[4]);
  expect(delivered).toHaveLength(5);
  receiver.receiveDatagram(datagrams[10]);
  expect(delivered).toHaveLength(5);
  for (const frame of frames.slice(0, 6)) receiver.receiveFrame(frame);
  expect(delivered).toEqual(frames.slice(0, 11));
});

test("loss is measured from the gaps between datagrams", () => {
  const { datagrams, receiver } = send(numbered(5000));
  for (const datagram of datagrams.filter((_, index) => index % 20 !== 7)) receiver.receiveDatagram(datagram);
  expect(receiver.loss.share).toBeCloseTo(0.05, 2);
});

test.each([
  ["no header", [0, 0, 0, 1]],
  ["half a length", [0, 0, 0, 1, 0, 0, 0, 1, 0]],
  ["a frame cut short", [0, 0, 0, 1, 0, 0, 0, 1, 0, 2, 5]],
  ["six frames", [0, 0, 0, 1, 0, 0, 0, 9, ...Array(12).fill(0)]],
  ["too many bytes", [0, 0, 0, 1, 0, 0, 0, 1, 5, 0, ...Array(1280).fill(0)]],
])("a datagram with %s is refused", (_, bytes) => {
  expect(unpack(Uint8Array.from(bytes))).toBeUndefined();
});
