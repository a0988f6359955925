import { setImmediate as nextTurn } from "node:timers/promises";
import { constants, deflateSync } from "node:zlib";
import { BLOCK_HEAD_BYTES, PREAMBLE_BYTES, REPLAY_MAGIC, REPLAY_VERSION, Stream } from "../../wire/replay.ts";

/** A room holds this much of each stream uncompressed. */
const BUFFER_BYTES = 12_288;
/** zlib's default is eight times this, and is garbage that hastens a full collection. */
const OUTPUT_CHUNK_BYTES = 2048;
const LONGEST_NUMBER_BYTES = 5;

/** One stream of a replay: whole numbers as varints, compressed a block at a time between ticks. */
export class StreamWriter {
  readonly #stream: number;
  readonly #buffer = new Uint8Array(BUFFER_BYTES);
  readonly #blocks: Promise<Uint8Array>[] = [];
  #used = 0;

  constructor(stream: number) {
    this.#stream = stream;
  }

  /** Before compression, to within a few bytes a block. */
  get byteCount(): number {
    return this.#blocks.length * BUFFER_BYTES + this.#used;
  }

  unsigned(value: number): void {
    if (this.#used > BUFFER_BYTES - LONGEST_NUMBER_BYTES) this.#flush();
    let rest = value >>> 0;
    for (; rest > 127; rest >>>= 7) this.#buffer[this.#used++] = rest | 128;
    this.#buffer[this.#used++] = rest;
  }

  /** Zigzag, so that a small number of either sign takes one byte. */
  signed(value: number): void {
    this.unsigned((value << 1) ^ (value >> 31));
  }

  finish(): Promise<Uint8Array>[] {
    this.#flush();
    return this.#blocks;
  }

  #flush(): void {
    const block = toBlock(this.#stream, this.#buffer.slice(0, this.#used));
    // A failure is reported when the match ends.
    block.catch(() => {});
    this.#blocks.push(block);
    this.#used = 0;
  }
}

/** It takes under half a millisecond. Handing a block to the thread pool would cost this thread nearly as much. */
export async function toBlock(stream: number, content: Uint8Array): Promise<Uint8Array> {
  await nextTurn();
  // Motion has runs of 0 and no other repeats, so looking for any would be slower and no smaller.
  const strategy = stream === Stream.motion ? constants.Z_RLE : constants.Z_DEFAULT_STRATEGY;
  const packed = deflateSync(content, {
    strategy,
    windowBits: 14,
    memLevel: 7,
    chunkSize: OUTPUT_CHUNK_BYTES,
  });
  // A copy, since zlib's answer is a view that would keep its whole work buffer alive.
  const block = Buffer.alloc(BLOCK_HEAD_BYTES + packed.length);
  block.writeUInt8(stream, 0);
  block.writeUInt32LE(packed.length, 1);
  block.set(packed, BLOCK_HEAD_BYTES);
  return block;
}

export function toFile(blocks: readonly Uint8Array[]): Uint8Array {
  const file = Buffer.concat([Buffer.alloc(PREAMBLE_BYTES), ...blocks]);
  const afterMagic = file.write(REPLAY_MAGIC);
  file.writeUInt32LE(file.length, file.writeUInt16LE(REPLAY_VERSION, afterMagic));
  return file;
}
