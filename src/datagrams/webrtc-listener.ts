import { lookup } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import type { Logger } from "pino";
import type { DatagramChannel, DatagramListener, OnDatagram } from "./channel.ts";
import { openChannel, PEER_OPTIONS } from "./native-channel.ts";
import { cleanOffer, withCandidates } from "./sdp.ts";

type Library = typeof import("node-datachannel");

export interface UdpSettings {
  port: number;
  /** The address to listen on. Unset, all. */
  host?: string | undefined;
  /** Where browsers reach the port from outside, as host or host:port. */
  publicAddress?: string | undefined;
}

/** A look-up takes a thread of Node's small pool, so an answer is kept for a while. */
const LOOKUP_MS = 60_000;

const isLoopback = (address: string): boolean => ipaddr.process(address).range() === "loopback";

/** WebRTC data channels for every client on one UDP port, with no STUN or TURN. It costs nothing until one asks. */
export class WebRtcListener implements DatagramListener {
  #settings: UdpSettings | undefined;
  readonly #log: Pick<Logger, "warn">;
  readonly #warned = new Set<string>();
  #library: Promise<Library | undefined> | undefined;
  readonly #lookups = new Map<string, { atMs: number; addresses: Promise<string[]> }>();

  constructor(log: Pick<Logger, "warn">) {
    this.#log = log;
  }

  /** Until this is called, it has no datagrams to give. The port itself is open only while someone uses it. */
  listen(settings: UdpSettings): void {
    this.#settings = settings;
  }

  async isAvailable(): Promise<boolean> {
    return (await this.#load()) !== undefined;
  }

  async accept(offer: string, onDatagram: OnDatagram): Promise<{ answer: string; channel: DatagramChannel }> {
    const [library, settings] = [await this.#load(), this.#settings];
    if (!library || !settings) throw new Error("This server has no datagrams.");
    const description = cleanOffer(offer);
    const outside = settings.publicAddress ? new URL(`udp://${settings.publicAddress}`) : undefined;
    const addresses = await this.#resolve(outside?.hostname.replace(/^\[|\]$/g, ""));
    const [host = "::"] = await this.#resolve(settings.host);
    // Behind a proxy on this machine the page is on loopback, but datagrams do not pass through the proxy.
    const listensToAll = host === "::" || (isLoopback(host) && !addresses.every(isLoopback));
    const peer = new library.PeerConnection("", {
      ...PEER_OPTIONS,
      enableIceUdpMux: true,
      portRangeBegin: settings.port,
      portRangeEnd: settings.port,
      ...(!listensToAll && { bindAddress: host }),
    });
    try {
      // This also answers, and opens the port. Never call `setLocalDescription`: an error in it aborts the process.
      peer.setRemoteDescription(description, "offer");
      const channel = openChannel(peer, onDatagram);
      const answer = peer.localDescription()?.sdp ?? "";
      return { answer: withCandidates(answer, addresses, Number(outside?.port || settings.port)), channel };
    } catch (err) {
      peer.close();
      this.#warnOnce(
        `UDP_PORT ${settings.port} could not be opened, so players have only the WebSocket`,
        err,
      );
      throw new Error("The server could not open its UDP port.", { cause: err });
    }
  }

  async #load(): Promise<Library | undefined> {
    if (!this.#settings) return undefined;
    return (this.#library ??= import("node-datachannel").catch((err: unknown) => {
      this.#warnOnce("node-datachannel did not load, so players have only the WebSocket", err);
      return undefined;
    }));
  }

  /** A candidate must be an IP address: Firefox takes no names. */
  async #resolve(host: string | undefined): Promise<string[]> {
    if (!host) return [];
    const known = this.#lookups.get(host);
    if (known && performance.now() - known.atMs < LOOKUP_MS) return known.addresses;
    const addresses = lookup(host, { all: true }).then(
      (found) => found.map(({ address }) => address),
      (err: unknown) => {
        this.#warnOnce(`${host}, from UDP_ADDRESS or HOST, has no address`, err);
        return [];
      },
    );
    this.#lookups.set(host, { atMs: performance.now(), addresses });
    return addresses;
  }

  #warnOnce(message: string, err: unknown): void {
    if (!this.#warned.has(message)) this.#log.warn({ err }, message);
    this.#warned.add(message);
  }
}
