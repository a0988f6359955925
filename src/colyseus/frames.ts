import { Protocol } from "@colyseus/core";
import type { InputEncoder } from "@colyseus/schema/input";

/* The framing of Colyseus's protocol, for code that reads and writes a socket without the SDK. */

/** The code, the server's time and the acknowledgement. A full state has the same header. */
export const PATCH_HEADER_BYTES: number = 9;
export const HANDSHAKE_ANSWER: Uint8Array = Uint8Array.of(Protocol.JOIN_ROOM);
/** An input that changes no field, and a ping. */
export const SHORTEST_FRAMES = { input: Protocol.ROOM_INPUT_RELIABLE, ping: Protocol.PING } as const;
/** The rest of the first byte is modifiers. */
const CODE_BITS = 0x1f;

const KINDS = new Map<number, "handshake" | "patch">([
  [Protocol.JOIN_ROOM, "handshake"],
  [Protocol.ROOM_STATE_PATCH, "patch"],
]);

/** Of a frame from the server. */
export function kindOf(frame: Uint8Array): "handshake" | "patch" | "other" {
  return KINDS.get(frame[0] & CODE_BITS) ?? "other";
}

export function inputFrame(encoder: Pick<InputEncoder, "encode">): Buffer {
  return Buffer.concat([Buffer.of(Protocol.ROOM_INPUT_RELIABLE), encoder.encode()]);
}
