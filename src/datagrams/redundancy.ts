/*
 * Every frame goes on the WebSocket, and a datagram repeats the latest few. The first copy to arrive wins. So a lost
 * packet does not hold up those behind it, and losing every datagram costs nothing that TCP would not.
 *
 * A datagram is its own number and that of its newest frame (uint32 each), then frames from the newest back, each after
 * its length (uint16).
 */

/** The most frames in a datagram. Only an outage of this many ticks needs help from TCP. */
export const REPEATS: number = 5;
/** With the headers of SCTP, DTLS, UDP and IPv6, this fits the smallest packet that any link must carry. */
export const MAX_DATAGRAM_BYTES: number = 1100;
/** How far past a missing frame others are kept. */
const MAX_FRAMES_AHEAD = 64;
const HEADER_BYTES = 8;
const LENGTH_BYTES = 2;

/** Numbers the frames that one end sends on its WebSocket, and packs the latest into datagrams. */
export class RedundantSender {
  #frames = 0;
  #datagrams = 0;
  #bytes = HEADER_BYTES;
  /** Newest first. */
  readonly #recent: Uint8Array[] = [];

  /** Counts a frame that is sent while there is no channel. */
  skip(): void {
    this.#frames++;
    if (this.#bytes === HEADER_BYTES) return;
    this.#recent.length = 0;
    this.#bytes = HEADER_BYTES;
  }

  /** Copies `frame`. One that is too long for a datagram is left to the WebSocket. */
  add(frame: Uint8Array): void {
    const recent = this.#recent;
    this.#frames++;
    recent.unshift(new Uint8Array(frame));
    this.#bytes += LENGTH_BYTES + frame.length;
    while (recent.length > REPEATS || this.#bytes > MAX_DATAGRAM_BYTES)
      this.#bytes -= LENGTH_BYTES + (recent.pop()?.length ?? 0);
  }

  pack(): Uint8Array {
    const datagram = new Uint8Array(this.#bytes);
    const view = new DataView(datagram.buffer);
    view.setUint32(0, ++this.#datagrams);
    view.setUint32(4, this.#frames);
    let at = HEADER_BYTES;
    for (const frame of this.#recent) {
      view.setUint16(at, frame.length);
      datagram.set(frame, at + LENGTH_BYTES);
      at += LENGTH_BYTES + frame.length;
    }
    return datagram;
  }
}

export interface Datagram {
  /** A gap in these is a loss. */
  readonly number: number;
  /** The number of the first of `frames`. */
  readonly newest: number;
  /** Newest first. */
  readonly frames: readonly Uint8Array[];
}

/** Gives nothing for bytes that no `RedundantSender` would make. */
export function unpack(bytes: Uint8Array): Datagram | undefined {
  if (bytes.length < HEADER_BYTES || bytes.length > MAX_DATAGRAM_BYTES) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const frames: Uint8Array[] = [];
  let at = HEADER_BYTES;
  while (at + LENGTH_BYTES <= bytes.length && frames.length < REPEATS) {
    const start = at + LENGTH_BYTES;
    at = start + view.getUint16(at);
    frames.push(bytes.subarray(start, at));
  }
  return at === bytes.length ? { number: view.getUint32(0), newest: view.getUint32(4), frames } : undefined;
}

/** Puts the frames from both paths back into one sequence, each once. */
export class RedundantReceiver {
  #fromWebSocket = 0;
  #delivered = 0;
  /** Frames that came early, by number. A clean link never has any. */
  #waiting: Map<number, Uint8Array> | undefined;

  /** A WebSocket keeps its order, so its frames are numbered by counting. Gives whether no datagram brought it first. */
  isNewFromWebSocket(): boolean {
    if (++this.#fromWebSocket <= this.#delivered) return false;
    this.#delivered++;
    this.#waiting?.delete(this.#delivered);
    return true;
  }

  addDatagram({ newest, frames }: Datagram): void {
    frames.forEach((frame, age) => {
      const ahead = newest - age - this.#delivered;
      if (ahead > 0 && ahead <= MAX_FRAMES_AHEAD) (this.#waiting ??= new Map()).set(newest - age, frame);
    });
  }

  /** A frame from a datagram, once all before it have been delivered. */
  next(): Uint8Array | undefined {
    const frame = this.#waiting?.get(this.#delivered + 1);
    if (frame) this.#waiting?.delete(++this.#delivered);
    return frame;
  }
}
