import { type Client, ClientState, Protocol, ProtocolModifier, SchemaSerializer } from "@colyseus/core";
import { encode, Encoder, type Schema, type StateView } from "@colyseus/schema";
import type { ClientConnection } from "./connection/client-connection.ts";
import type { Cursor, DirtyWriter } from "./dirty-fields.ts";
import { PATCH_HEADER_BYTES } from "./frames.ts";

// The full state of a room on the largest map is about 20 kB, and Colyseus's buffer is 16 kB.
Encoder.BUFFER_SIZE = 32 * 1024;

/** Every room's patches are put together here, one at a time. The largest, which bring a new map, need a few percent of it. */
const patch = new Uint8Array(1024 * 1024);
const ROOT_REF_ID = 0;

/**
 * Sends every client that has a view a patch on every tick: what Colyseus has tracked, if anything, and then the
 * changes of the `DirtyFieldWriter`s. Those come last, since they may belong to an object that has just been added.
 */
export class PatchSerializer extends SchemaSerializer<Schema> {
  readonly #dirtyWriters: DirtyWriter[];

  constructor(dirtyWriters: DirtyWriter[]) {
    super();
    this.#dirtyWriters = dirtyWriters;
  }

  override applyPatches(clients: Client[], _state?: unknown, timing?: { sNow: number }): boolean {
    const { encoder } = this;
    const writers = this.#dirtyWriters;
    const hasTracked = encoder.hasChanges;
    const shared: Cursor = { offset: PATCH_HEADER_BYTES, refId: ROOT_REF_ID };
    if (hasTracked) append(encoder.encode(), shared);
    for (const writer of writers) if (writer.isSentTo(undefined)) writer.encodeChanges(patch, shared);

    patch[0] = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
    for (const client of clients) {
      const { view } = client;
      if (client.state !== ClientState.JOINED || !view) continue;
      const at = { offset: 1, refId: shared.refId };
      encode.uint32(patch, timing?.sNow ?? 0, at);
      encode.uint32(patch, (client.userData as ClientConnection).inputs.ackSeq, at);
      at.offset = shared.offset;
      this.#encodeView(view, hasTracked, at);
      client.raw(patch.subarray(0, at.offset));
    }

    if (hasTracked) encoder.discardChanges();
    for (let writer = writers.pop(); writer; writer = writers.pop()) writer.discardChanges();
    this.needFullEncode = true;
    return true;
  }

  #encodeView(view: StateView, hasTracked: boolean, at: Cursor): void {
    if (hasTracked || view.changes.size > 0) append(this.encoder.encodeView(view, 0, { offset: 0 }), at);
    for (const writer of this.#dirtyWriters) if (writer.isSentTo(view)) writer.encodeChanges(patch, at);
  }
}

function append(bytes: Uint8Array, at: Cursor): void {
  patch.set(bytes, at.offset);
  at.offset += bytes.length;
  if (bytes.length > 0) at.refId = undefined;
}
