import { Protocol } from "@colyseus/core";
import { decode, type Decoder, Reflection, type Schema } from "@colyseus/schema";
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

/** When the room's tick began, on the room's clock. */
export function serverTimeMs(patch: Buffer): number {
  return patch.readUInt32LE(1);
}

/** For the state that a handshake describes, after its reconnection token and the serializer's name. */
export function decoderFor<State extends Schema>(handshake: Buffer): Decoder<State> {
  const at = { offset: 2 + handshake[1] };
  at.offset += 1 + handshake[at.offset];
  const length = decode.number(handshake, at);
  return Reflection.decode<State>(handshake.subarray(0, at.offset + length), at);
}

export function inputFrame(encoder: Pick<InputEncoder, "encode">): Buffer {
  return Buffer.concat([Buffer.of(Protocol.ROOM_INPUT_RELIABLE), encoder.encode()]);
}
