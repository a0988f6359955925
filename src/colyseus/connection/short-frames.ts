import type { Socket } from "node:net";
import { WebSocket } from "ws";

/*
 * Nearly every input and patch is one short binary WebSocket frame. For those, the streams and the parser of `ws` cost
 * more than the rules do, so they are read and written here. Any other frame takes the library's way.
 */

/** The first byte of a binary frame that is a whole message. */
const WHOLE_BINARY = 0x82;
/** The second byte is this bit, which a client must set, and a length of up to `MOST_BYTES`. */
const MASKED = 0x80;
const MOST_BYTES = 125;
const HEAD_BYTES = 2;
const MASK_BYTES = 4;

/** The private members of a `ws` socket that are used here. */
interface Internals {
  _socket: Socket;
  _receiver: { _state: number; _bufferedBytes: number; _fragmented: number };
}

/** Copies `data`. Without compression `ws` queues nothing of its own, so both ways keep one order. */
export function sendBinary(webSocket: WebSocket, data: Uint8Array, done?: () => void): void {
  if (data.length > MOST_BYTES || webSocket.readyState !== WebSocket.OPEN)
    return webSocket.send(Buffer.from(data), done);
  const frame = Buffer.allocUnsafe(HEAD_BYTES + data.length);
  frame[0] = WHOLE_BINARY;
  frame[1] = data.length;
  frame.set(data, HEAD_BYTES);
  (webSocket as unknown as Internals)._socket.write(frame, done);
}

/** Takes each chunk that is exactly one short frame, if nothing that came before it is unread. `ws` emits the rest. */
export function readShortFrames(webSocket: WebSocket, onMessage: (message: Buffer) => void): void {
  const { _socket: socket, _receiver: parser } = webSocket as unknown as Internals;
  const isBetweenMessages = (): boolean =>
    socket.readableFlowing === true &&
    socket.readableLength === 0 &&
    parser._state === 0 &&
    parser._bufferedBytes === 0 &&
    parser._fragmented === 0;

  const push = socket.push.bind(socket);
  // Only a chunk that goes the library's way can pause the socket or leave part of a message behind.
  let tookLast = false;
  socket.push = (chunk: Buffer | null): boolean => {
    const isShort = chunk !== null && isShortFrame(chunk) && webSocket.readyState === WebSocket.OPEN;
    tookLast = isShort && (tookLast || isBetweenMessages());
    if (!chunk || !tookLast) return push(chunk);
    const message = Buffer.allocUnsafe(chunk.length - HEAD_BYTES - MASK_BYTES);
    for (let at = 0; at < message.length; at++)
      message[at] = chunk[HEAD_BYTES + MASK_BYTES + at] ^ chunk[HEAD_BYTES + (at % MASK_BYTES)];
    onMessage(message);
    return true;
  };
}

function isShortFrame(chunk: Buffer): boolean {
  const length = chunk.length - HEAD_BYTES - MASK_BYTES;
  return length >= 0 && length <= MOST_BYTES && chunk[0] === WHOLE_BINARY && chunk[1] === (MASKED | length);
}
