import type { DatagramSupport } from "../../client/net/connection/server-connection.ts";
import type { DatagramChannel, DatagramListener, Dial, OnDatagram } from "../../src/datagrams/channel.ts";

/** After the answer: ICE takes one, DTLS two and SCTP two. */
const HANDSHAKE_ROUND_TRIPS = 5;

interface Call {
  readonly toClient: OnDatagram;
  toServer?: OnDatagram;
  opensMs: number;
}

/** Stands in for WebRTC, which cannot run on virtual time. Each client's `NetworkSimulator` delays and loses what it carries. */
export class SimulatedDatagrams implements DatagramListener {
  /** Drops every datagram, as a firewall would. */
  isBlocked: boolean = false;
  /** The channels that the server has not closed. */
  channels: number = 0;
  readonly #calls = new Map<string, Call>();
  #dialed = 0;

  readonly #dial: Dial = async (signal, onDatagram) => {
    const call: Call = { toClient: onDatagram, opensMs: Infinity };
    const offer = String(this.#dialed++);
    this.#calls.set(offer, call);
    const askedMs = performance.now();
    await signal(offer).finally(() => this.#calls.delete(offer));
    call.opensMs = performance.now() + HANDSHAKE_ROUND_TRIPS * (performance.now() - askedMs);
    return this.#channel(call, (datagram) => call.toServer?.(datagram));
  };

  /** For a client that has never lost a packet. */
  forNewDevice(): DatagramSupport {
    return { dial: this.#dial, lastLossAt: 0 };
  }

  async isAvailable(): Promise<boolean> {
    return true;
  }

  async accept(offer: string, onDatagram: OnDatagram): Promise<{ answer: string; channel: DatagramChannel }> {
    const call = this.#calls.get(offer);
    if (!call) throw new Error("Nobody made that offer.");
    call.toServer = onDatagram;
    this.channels++;
    return { answer: offer, channel: this.#channel(call, call.toClient, () => this.channels--) };
  }

  #channel(call: Call, deliver: OnDatagram, onClose?: () => void): DatagramChannel {
    return {
      send: (datagram) => {
        const isOpen = performance.now() >= call.opensMs;
        // Never within the sender's own call, as no network would.
        if (isOpen && !this.isBlocked) queueMicrotask(() => deliver(datagram));
        return isOpen;
      },
      close(): void {
        call.opensMs = Infinity;
        onClose?.();
      },
    };
  }
}
