/*
 * Every frame goes on the WebSocket, and a datagram repeats the latest few. The first copy to arrive wins. So a lost
 * packet does not hold up those behind it, and losing every datagram costs nothing that TCP would not.
 *
 * A datagram is the number of its newest frame (uint32), then frames from the newest back, each after its length (uint16).
 */

/** One more than the longest run of lost datagrams that needs no help from TCP. */
export const REPEATS: number = 5;
/** With the headers of SCTP, DTLS, UDP and IPv6, this fits the smallest packet that any link must carry. */
export const MAX_DATAGRAM_BYTES: number = 1100;
/** How far past a missing frame others are kept. */
const MAX_FRAMES_AHEAD = 64;
const NUMBER_BYTES = 4;
const LENGTH_BYTES = 2;

/** Numbers the frames that one end sends on its WebSocket, and makes the datagram for each. */
export class RedundantSender {
  #sent = 0;
  /** Newest first. */
  readonly #recent: Uint8Array[] = [];

  /** Counts a frame that is sent while there is no channel. */
  skip(): void {
    this.#sent++;
    this.#recent.length = 0;
  }

  /** Copies `frame`. One that is too long gives a datagram with no frames, which still counts for measuring loss. */
  pack(frame: Uint8Array): Uint8Array {
    const recent = this.#recent;
    recent.unshift(new Uint8Array(frame));
    let bytes = NUMBER_BYTES;
    let count = 0;
    for (const { length } of recent) {
      if (count === REPEATS || bytes + LENGTH_BYTES + length > MAX_DATAGRAM_BYTES) break;
      bytes += LENGTH_BYTES + length;
      count++;
    }
    recent.length = count;

    const datagram = new Uint8Array(bytes);
    const view = new DataView(datagram.buffer);
    view.setUint32(0, ++this.#sent);
    let at = NUMBER_BYTES;
    for (const each of recent) {
      view.setUint16(at, each.length);
      datagram.set(each, at + LENGTH_BYTES);
      at += LENGTH_BYTES + each.length;
    }
    return datagram;
  }
}

export interface Datagram {
  readonly newest: number;
  /** Newest first. */
  readonly frames: readonly Uint8Array[];
}

/** Gives nothing for bytes that no `RedundantSender` would make. */
export function unpack(bytes: Uint8Array): Datagram | undefined {
  if (bytes.length < NUMBER_BYTES || bytes.length > MAX_DATAGRAM_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const frames: Uint8Array[] = [];
  let at = NUMBER_BYTES;
  while (at + LENGTH_BYTES <= bytes.length && frames.length < REPEATS) {
    const start = at + LENGTH_BYTES;
    at = start + view.getUint16(at);
    frames.push(bytes.subarray(start, at));
  }
  return at === bytes.length ? { newest: view.getUint32(0), frames } : undefined;
}

/** Puts the frames from both paths back into one sequence, each once. Call `next` until it gives nothing. */
export class RedundantReceiver {
  #fromWebSocket = 0;
  #delivered = 0;
  readonly #waiting = new Map<number, Uint8Array>();

  /** A WebSocket keeps its order, so its frames are numbered by counting. */
  addFrame(frame: Uint8Array): void {
    this.#add(++this.#fromWebSocket, frame);
  }

  addDatagram({ newest, frames }: Datagram): void {
    frames.forEach((frame, age) => this.#add(newest - age, frame));
  }

  next(): Uint8Array | undefined {
    const frame = this.#waiting.get(this.#delivered + 1);
    if (frame) this.#waiting.delete(++this.#delivered);
    return frame;
  }

  #add(number: number, frame: Uint8Array): void {
    if (number > this.#delivered && number <= this.#delivered + MAX_FRAMES_AHEAD)
      this.#waiting.set(number, frame);
  }
}
