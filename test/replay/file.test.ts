import { expect, test } from "vitest";
import { inflateStreams } from "../../client/replay/file/streams.ts";
import { toBlock, toFile } from "../../src/rooms/replay/stream-writer.ts";
import { random } from "../../src/sim/random.ts";
import { MAX_REPLAY_BYTES, Stream } from "../../src/wire/replay.ts";
import { fixture, open } from "./recorded-match.ts";

const WHOLE = fixture("zone");
const refusalOf = (bytes: Uint8Array) =>
  open(bytes).then(
    () => "none",
    ({ code }) => code,
  );
const withByte = (at: number, value: number) => Uint8Array.from(WHOLE).with(at, value);

/** The fixture with its streams changed, and packed as a server would. */
async function repacked(change: (streams: Uint8Array[]) => void) {
  const streams = await inflateStreams(new Blob([WHOLE]));
  change(streams);
  return toFile(await Promise.all(streams.map((bytes, stream) => toBlock(stream, bytes))));
}

const withHeader = (change: (header: any) => unknown) =>
  repacked((streams) => {
    const header = JSON.parse(Buffer.from(streams[Stream.header]).toString());
    change(header);
    streams[Stream.header] = Buffer.from(JSON.stringify(header));
  });

test("a cut, wrong, changed, newer or oversized file is refused with its cause", async () => {
  for (const length of [3, 12, 14, 500, WHOLE.length - 1])
    expect(await refusalOf(WHOLE.subarray(0, length))).toBe("cut");
  expect(await refusalOf(new Uint8Array())).toBe("notAReplay");
  expect(await refusalOf(Buffer.from('{"error":"There is no replay of that match."}'))).toBe("notAReplay");
  expect(await refusalOf(withByte(8, 2))).toBe("newer");
  for (const at of [14, 16, 300, WHOLE.length - 200])
    expect(await refusalOf(withByte(at, WHOLE[at] ^ 85))).toBe("damaged");
  expect(await refusalOf(Buffer.concat([WHOLE, WHOLE]))).toBe("damaged");
  expect(await refusalOf(new Uint8Array(MAX_REPLAY_BYTES + 1))).toBe("tooLarge");
  const bomb = await toBlock(Stream.motion, new Uint8Array(MAX_REPLAY_BYTES / 2));
  expect(await refusalOf(toFile([bomb, bomb, bomb]))).toBe("tooLarge");
});

test("a header that the page could not draw is refused", async () => {
  for (const change of [
    (header: any) => header.tickCount++,
    (header: any) => (header.map.rows[3][3] = 99),
    (header: any) => header.map.rows[3].pop(),
    (header: any) => (header.result.players = null),
    (header: any) => (header.mode.id = "constructor"),
  ])
    expect(await refusalOf(await withHeader(change))).toBe("damaged");
});

test("a mode, a shape or a field that this release lacks does not stop a replay", async () => {
  const changed = await withHeader((header) => {
    header.mode.id = "tag";
    for (const attack of header.attacks) attack.shape = "boomerang";
    header.tables.find(({ name }: any) => name === "seat").fields[2] = "sparkles";
  });
  const [playback, original] = [await open(changed), await open(WHOLE)];
  const places = (each: typeof playback) =>
    each.replay.moments.flatMap(({ tick }) => each.advance(tick * 30).flights.map(({ x, y }) => x + y));
  expect(places(playback)).toEqual(places(original));
  expect(playback.seek(0).match.mode.title).toBe("Zone");
});

test("whatever its streams hold, a file is refused or plays to its end", async () => {
  const outcomes = new Set<string>();
  for (let seed = 0; seed < 30; seed++) {
    const changed = await repacked((streams) => {
      const bytes = streams[1 + (seed % 3)];
      bytes[Math.floor(random(seed, 0) * bytes.length)] = random(seed, 1) * 256;
    });
    const playback = await open(changed).catch(({ code }) => void outcomes.add(code));
    for (let ms = 0; playback && ms <= playback.durationMs; ms += 600)
      outcomes.add(typeof playback.advance(ms));
  }
  expect([...outcomes].sort()).toEqual(["damaged", "object"]);
});
