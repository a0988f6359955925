import type { DataChannel, PeerConnection, RtcConfig } from "node-datachannel";
import { CHANNEL_ID, type DatagramChannel, MAX_BUFFERED_BYTES, type OnDatagram } from "./channel.ts";
import { MAX_DATAGRAM_BYTES } from "./redundancy.ts";

/**
 * No STUN or TURN. After a time-out SCTP keeps only one MTU in flight, which on a long lossy link is less than a game
 * sends, and datagrams then queue for half a second. The library's one way to raise that floor is a larger MTU. A
 * datagram that need not queue still leaves at once, in a small packet of its own.
 */
export const PEER_OPTIONS: RtcConfig = { iceServers: [], mtu: 8000, maxMessageSize: MAX_DATAGRAM_BYTES };

/** A channel in Node. The library keeps a peer in memory, and the process alive, until it has been closed by a call. */
export function openChannel(peer: PeerConnection, onDatagram: OnDatagram): DatagramChannel {
  const options = { negotiated: true, id: CHANNEL_ID, unordered: true, maxRetransmits: 0 };
  const channel: DataChannel = peer.createDataChannel("", options);
  let isClosed = false;
  function close(): void {
    if (isClosed) return;
    isClosed = true;
    channel.close();
    peer.close();
  }
  channel.onMessage((message) => {
    // Text is no datagram of ours, and neither is an empty one.
    if (!isClosed) onDatagram(new Uint8Array(typeof message === "string" ? [] : message));
  });
  channel.onClosed(close);
  // Nobody would read another channel, so its messages would pile up.
  peer.onDataChannel((other) => {
    other.close();
    close();
  });
  return {
    close,
    send(datagram): boolean {
      if (isClosed || !channel.isOpen() || channel.bufferedAmount() > MAX_BUFFERED_BYTES) return false;
      try {
        channel.sendMessageBinary(datagram);
        return true;
      } catch {
        // The library's own thread has closed it since the check.
        return false;
      }
    },
  };
}
