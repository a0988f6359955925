import type { DatagramChannel, Path } from "./channel.ts";
import { LossMeter } from "./loss-meter.ts";
import { RedundantReceiver, RedundantSender, unpack } from "./redundancy.ts";

/** With no datagram for this long, the WebSocket is carrying the game alone. */
const SILENT_MS = 1000;
/** The next frame's datagram makes up for a lost one a tick late. From each of these shares of loss, another goes sooner. */
const RESEND_FROM_LOSS = [0.01, 0.03];
const RESEND_MS = 8;

export interface LinkEvents {
  /** Each frame once, in order, with the path that brought it first. */
  deliver(frame: Uint8Array, path: Path): void;
  onSent?(datagramBytes: number): void;
}

/** One end of a WebSocket that may have datagrams beside it. The server and the client each run one. */
export class RedundantLink {
  /** Of the datagrams on their way to this end. */
  readonly loss: LossMeter = new LossMeter();
  /** Of the packets on their way from this end, if the other end says. */
  reportedLoss: number | undefined;
  lastDatagramMs: number = -Infinity;
  lastLossMs: number = -Infinity;
  readonly #events: LinkEvents;
  #sender = new RedundantSender();
  #receiver = new RedundantReceiver();
  #channel: DatagramChannel | undefined;
  #lastNumber = 0;
  #resend: ReturnType<typeof setTimeout> | undefined;

  constructor(events: LinkEvents) {
    this.#events = events;
  }

  get path(): Path {
    return performance.now() - this.lastDatagramMs < SILENT_MS ? "datagrams" : "websocket";
  }

  /** The next frame that is sent is number 1. The other end calls `renumberReceived` at the same place in the stream. */
  renumberSent(): void {
    this.#sender = new RedundantSender();
  }

  renumberReceived(): void {
    this.#receiver = new RedundantReceiver();
  }

  /** Closes the channel that there was. */
  use(channel: DatagramChannel | undefined): void {
    clearTimeout(this.#resend);
    this.#channel?.close();
    this.#channel = channel;
  }

  /** Call for each frame that is sent on the WebSocket. */
  repeat(frame: Uint8Array): void {
    if (!this.#channel) return this.#sender.skip();
    this.#sender.add(frame);
    clearTimeout(this.#resend);
    this.#sendDatagram(0);
  }

  receiveFrame(frame: Uint8Array): void {
    if (this.#receiver.isNewFromWebSocket()) this.#events.deliver(frame, "websocket");
    this.#drain();
  }

  /** Gives false if it is malformed. */
  receiveDatagram(bytes: Uint8Array): boolean {
    const datagram = unpack(bytes);
    if (!datagram) return false;
    this.#measure(datagram.number);
    this.#receiver.addDatagram(datagram);
    this.#drain();
    return true;
  }

  #sendDatagram(resends: number): void {
    const datagram = this.#sender.pack();
    if (!this.#channel?.send(datagram)) return;
    this.#events.onSent?.(datagram.length);
    // A link that loses packets one way mostly does so both ways.
    if ((this.reportedLoss ?? this.loss.share) >= (RESEND_FROM_LOSS[resends] ?? Infinity))
      this.#resend = setTimeout(() => this.#sendDatagram(resends + 1), RESEND_MS);
  }

  #measure(number: number): void {
    if (number <= this.#lastNumber) return;
    const lost = this.path === "datagrams" ? number - this.#lastNumber - 1 : 0;
    this.loss.add(lost);
    this.#lastNumber = number;
    this.lastDatagramMs = performance.now();
    if (lost > 0) this.lastLossMs = this.lastDatagramMs;
  }

  #drain(): void {
    for (let frame = this.#receiver.next(); frame; frame = this.#receiver.next())
      this.#events.deliver(frame, "datagrams");
  }
}
