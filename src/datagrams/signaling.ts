import type { DatagramListener, OnDatagram } from "./channel.ts";
import type { RedundantLink } from "./redundant-link.ts";

/** An answer costs a certificate and a handshake. An honest client waits longer than this between offers. */
export const MIN_OFFER_GAP_MS: number = 5000;

/** The server's answers to one client's `Signal` messages. Each connection has one channel at most. */
export class Signaling {
  readonly #link: RedundantLink;
  readonly #listener: DatagramListener;
  readonly #onDatagram: OnDatagram;
  #lastOfferMs = -Infinity;
  #wasAsked = false;
  #isClosed = false;

  constructor(link: RedundantLink, listener: DatagramListener, onDatagram: OnDatagram) {
    this.#link = link;
    this.#listener = listener;
    this.#onDatagram = onDatagram;
  }

  async begin(reply: (isAvailable: boolean) => void): Promise<void> {
    if (this.#wasAsked) return;
    this.#wasAsked = true;
    reply(await this.#listener.isAvailable());
    this.#link.renumberSent();
  }

  /** Rejects with the reason if it is refused. */
  async answer(offer: unknown): Promise<string> {
    if (!this.#wasAsked) throw new Error("Ask for datagrams before making an offer.");
    if (typeof offer !== "string") throw new Error("An offer must be a session description, as text.");
    if (performance.now() - this.#lastOfferMs < MIN_OFFER_GAP_MS)
      throw new Error(`Wait ${MIN_OFFER_GAP_MS / 1000} s between offers.`);
    this.#lastOfferMs = performance.now();
    const { answer, channel } = await this.#listener.accept(offer, this.#onDatagram);
    if (this.#isClosed) channel.close();
    else this.#link.use(channel);
    return answer;
  }

  report(loss: unknown): void {
    if (typeof loss === "number" && loss >= 0 && loss <= 1) this.#link.reportedLoss = loss;
  }

  close(): void {
    this.#isClosed = true;
    this.#link.use(undefined);
  }
}
