import {
  CHANNEL_ID,
  type DatagramChannel,
  MAX_BUFFERED_BYTES,
  type OnDatagram,
} from "../src/datagrams/channel.ts";
import type { DatagramSupport } from "./net/connection/server-connection.ts";
import { load, save } from "./storage.ts";

let lastLossAt = Number(load("localStorage", "lastLossAt")) || 0;

/** Unset in a browser with no WebRTC, which plays by WebSocket alone. */
export const datagrams: DatagramSupport | undefined = globalThis.RTCPeerConnection && {
  dial,
  get lastLossAt(): number {
    return lastLossAt;
  },
  set lastLossAt(at: number) {
    // A bad link loses several packets a second, and a write to storage blocks.
    if (Math.abs(at - lastLossAt) < 10_000) return;
    save("localStorage", "lastLossAt", (lastLossAt = at));
  },
};

/** The server finds our address from our checks, so the offer waits for no candidates. */
async function dial(
  signal: (offer: string) => Promise<string>,
  onDatagram: OnDatagram,
): Promise<DatagramChannel> {
  const peer = new RTCPeerConnection({ iceServers: [] });
  const options = { negotiated: true, id: CHANNEL_ID, ordered: false, maxRetransmits: 0 };
  const channel = peer.createDataChannel("", options);
  channel.binaryType = "arraybuffer";
  channel.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => onDatagram(new Uint8Array(data));
  try {
    const offer = await peer.createOffer();
    await peer.setLocalDescription(offer);
    await peer.setRemoteDescription({ type: "answer", sdp: await signal(offer.sdp ?? "") });
  } catch (error) {
    peer.close();
    throw error;
  }
  return {
    close: () => peer.close(),
    send(datagram): boolean {
      if (channel.readyState !== "open" || channel.bufferedAmount > MAX_BUFFERED_BYTES) return false;
      try {
        channel.send(datagram as Uint8Array<ArrayBuffer>);
        return true;
      } catch {
        // The channel closed on another thread, and has yet to say so.
        return false;
      }
    },
  };
}
