import { Protocol } from "@colyseus/core";
import { decode, Metadata, OPERATION } from "@colyseus/schema";
import { InputState } from "../wire/state.ts";

type Reader = (frame: Buffer, at: { offset: number }) => unknown;

const INPUT_READERS = Object.values(Metadata.getFields(InputState)).map(
  (type) => decode[type as keyof typeof decode] as Reader,
);
const OPERATION_BITS = 0b1100_0000;
const OTHER_FRAMES: ReadonlySet<number> = new Set([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_DATA,
  Protocol.ROOM_REQUEST,
]);

/**
 * Whether Colyseus can safely be handed this frame. Unreliable input is not on the list: the three
 * bytes `20 0 255` hang the process in its decoder. A mangled input would only fill the console.
 */
export function isExpectedFrame(frame: Buffer): boolean {
  return frame[0] === Protocol.ROOM_INPUT_RELIABLE ? isWholeInput(frame) : OTHER_FRAMES.has(frame[0]);
}

function isWholeInput(frame: Buffer): boolean {
  const at = { offset: 1 };
  while (at.offset < frame.length) {
    const head = frame[at.offset++];
    const read = INPUT_READERS[head & ~OPERATION_BITS] as Reader | undefined;
    if (!read) return false;
    if ((head & OPERATION_BITS) !== (OPERATION.DELETE as number)) read(frame, at);
  }
  return at.offset === frame.length;
}
