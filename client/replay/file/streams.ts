import {
  BLOCK_HEAD_BYTES,
  MAX_REPLAY_BYTES,
  PREAMBLE_BYTES,
  REPLAY_MAGIC,
  REPLAY_VERSION,
  Stream,
} from "../../../src/wire/replay.ts";
import { entryOf, ReplayRefusal, within } from "./refusal.ts";

/** Twice what the longest recording has. */
const MAX_BLOCKS = 400;
const PIECE_BYTES = 4096;

/** Reads the varints of one stream. It throws past the end. */
export class StreamReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  unsigned(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.#bytes[within(this.#at++, 0, this.#bytes.length - 1)];
      value |= (byte & 127) << shift;
      if (byte < 128) return value >>> 0;
    }
  }

  signed(): number {
    const zigzag = this.unsigned();
    return (zigzag >>> 1) ^ -(zigzag & 1);
  }

  /** A number that has a flag in its lowest bit. */
  flagged(): [value: number, flag: boolean] {
    const both = this.unsigned();
    return [both >>> 1, (both & 1) === 1];
  }
}

/** Checks a file's frame, and gives the bytes of each `Stream`. */
export async function inflateStreams(file: Blob): Promise<Uint8Array[]> {
  const bytes = await checkedBytes(file);
  const view = new DataView(bytes.buffer);
  const streams = Object.values(Stream).map((): Uint8Array[] => []);
  const budget = { bytes: MAX_REPLAY_BYTES };
  for (let at = PREAMBLE_BYTES, count = 1; at < bytes.length; within(count++, 0, MAX_BLOCKS)) {
    const start = at + BLOCK_HEAD_BYTES;
    const end = within(start + view.getUint32(at + 1, true), start, bytes.length);
    entryOf(streams, bytes[at]).push(...(await inflate(bytes.subarray(start, end), budget)));
    at = end;
  }
  return streams.map(joined);
}

async function checkedBytes(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_REPLAY_BYTES) throw new ReplayRefusal("tooLarge");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const magic = String.fromCharCode(...bytes.subarray(0, REPLAY_MAGIC.length));
  if (!magic || !REPLAY_MAGIC.startsWith(magic)) throw new ReplayRefusal("notAReplay");
  if (bytes.length < PREAMBLE_BYTES) throw new ReplayRefusal("cut");
  const view = new DataView(bytes.buffer, REPLAY_MAGIC.length);
  const [version, length] = [view.getUint16(0, true), view.getUint32(2, true)];
  if (version > REPLAY_VERSION) throw new ReplayRefusal("newer");
  if (bytes.length < length) throw new ReplayRefusal("cut");
  if (bytes.length > length || version === 0) throw new ReplayRefusal("damaged");
  return bytes;
}

/** It stops as soon as the file's budget is spent, so a small file cannot fill the memory. */
async function inflate(packed: Uint8Array<ArrayBuffer>, budget: { bytes: number }): Promise<Uint8Array[]> {
  const { readable, writable } = new DecompressionStream("deflate");
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  // The reader is given the same error.
  feed(writer, packed).catch(() => {});
  const chunks: Uint8Array[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    budget.bytes -= read.value.length;
    if (budget.bytes < 0) throw new ReplayRefusal("tooLarge");
    chunks.push(read.value);
  }
  return chunks;
}

/** In pieces, since a browser inflates all of a piece at once, to as much as a thousand times its size. */
async function feed(writer: WritableStreamDefaultWriter, packed: Uint8Array): Promise<void> {
  for (let at = 0; at < packed.length; at += PIECE_BYTES)
    await writer.write(packed.subarray(at, at + PIECE_BYTES));
  await writer.close();
}

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
