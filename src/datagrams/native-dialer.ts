import type { DatagramChannel, OnDatagram } from "./channel.ts";
import { openChannel, PEER_OPTIONS } from "./native-channel.ts";

/** The `Dial` of a client that runs in Node. It rejects on a platform for which the library has no binary. */
export async function dialFromNode(
  signal: (offer: string) => Promise<string>,
  onDatagram: OnDatagram,
): Promise<DatagramChannel> {
  const { PeerConnection } = await import("node-datachannel");
  const peer = new PeerConnection("", PEER_OPTIONS);
  try {
    // Making the channel also makes the offer.
    const channel = openChannel(peer, onDatagram);
    peer.setRemoteDescription(await signal(peer.localDescription()?.sdp ?? ""), "answer");
    return channel;
  } catch (error) {
    peer.close();
    throw error;
  }
}
