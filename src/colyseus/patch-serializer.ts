import { type Client, ClientState, Protocol, ProtocolModifier, SchemaSerializer } from "@colyseus/core";
import { encode, Encoder, type Schema } from "@colyseus/schema";
import type { ClientConnection } from "./connection/client-connection.ts";
import { PATCH_HEADER_BYTES } from "./frames.ts";

// The full state of a room on the largest map is about 20 kB, and Colyseus's buffer is 16 kB.
Encoder.BUFFER_SIZE = 32 * 1024;

/**
 * Sends the very bytes that Colyseus's own serializer would. That one builds three new buffers for each client
 * and tick. This one encodes what is shared once, and each client's view straight after it in the same buffer.
 */
export class PatchSerializer extends SchemaSerializer<Schema> {
  override applyPatches(clients: Client[], _state?: unknown, timing?: { sNow: number }): boolean {
    const { encoder } = this;
    const at = { offset: PATCH_HEADER_BYTES };
    encoder.encode(at);
    const sharedEnd = at.offset;
    for (const client of clients) {
      const { view } = client;
      if (client.state !== ClientState.JOINED || !view) continue;
      at.offset = sharedEnd;
      const patch =
        view.changes.size > 0 ? encoder.encodeView(view, sharedEnd, at) : encoder.encode(at, view);
      patch[0] = Protocol.ROOM_STATE_PATCH | ProtocolModifier.TIMED;
      at.offset = 1;
      encode.uint32(patch, timing?.sNow ?? 0, at);
      encode.uint32(patch, (client.userData as ClientConnection).inputs.ackSeq, at);
      client.raw(patch);
    }
    encoder.discardChanges();
    this.needFullEncode = true;
    return true;
  }
}
