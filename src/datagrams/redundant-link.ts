import type { DatagramChannel, Path } from "./channel.ts";
import { LossMeter } from "./loss-meter.ts";
import { RedundantReceiver, RedundantSender, unpack } from "./redundancy.ts";

/** With no datagram for this long, the WebSocket is carrying the game alone. */
const SILENT_MS = 1000;

/** One end of a WebSocket that may have datagrams beside it. The server and the client each run one. */
export class RedundantLink {
  /** Of the datagrams on their way to this end. */
  readonly loss: LossMeter = new LossMeter();
  lastDatagramMs: number = -Infinity;
  lastLossMs: number = -Infinity;
  readonly #deliver: (frame: Uint8Array, path: Path) => void;
  #sender: RedundantSender | undefined;
  #receiver: RedundantReceiver | undefined;
  #channel: DatagramChannel | undefined;
  #newest = 0;

  /** `deliver` is given each frame once, in order, with the path that made it possible. */
  constructor(deliver: (frame: Uint8Array, path: Path) => void) {
    this.#deliver = deliver;
  }

  get path(): Path {
    return performance.now() - this.lastDatagramMs < SILENT_MS ? "datagrams" : "websocket";
  }

  get isNumberingReceived(): boolean {
    return this.#receiver !== undefined;
  }

  /** Call straight after sending `Signal.begin`. Until then a frame costs nothing more than on a bare WebSocket. */
  numberSent(): void {
    this.#sender ??= new RedundantSender();
  }

  /** Call on receiving `Signal.begin`. */
  numberReceived(): void {
    this.#receiver ??= new RedundantReceiver();
  }

  /** Closes the channel that there was. */
  use(channel: DatagramChannel | undefined): void {
    this.#channel?.close();
    this.#channel = channel;
  }

  /** Call for each frame that is sent on the WebSocket. Gives the bytes that were sent by datagram. */
  repeat(frame: Uint8Array): number {
    if (this.#sender && this.#channel) {
      const datagram = this.#sender.pack(frame);
      return this.#channel.send(datagram) ? datagram.length : 0;
    }
    this.#sender?.skip();
    return 0;
  }

  receiveFrame(frame: Uint8Array): void {
    if (!this.#receiver) return this.#deliver(frame, "websocket");
    this.#receiver.addFrame(frame);
    this.#drain("websocket");
  }

  /** Gives false if it is malformed. */
  receiveDatagram(bytes: Uint8Array): boolean {
    const datagram = unpack(bytes);
    if (!datagram) return false;
    this.#measure(datagram.newest);
    this.#receiver?.addDatagram(datagram);
    this.#drain("datagrams");
    return true;
  }

  /** Each frame has a datagram of its own, so a gap in their numbers is a loss. */
  #measure(newest: number): void {
    if (newest <= this.#newest) return;
    const lost = this.path === "datagrams" ? newest - this.#newest - 1 : 0;
    this.loss.add(lost);
    this.#newest = newest;
    this.lastDatagramMs = performance.now();
    if (lost > 0) this.lastLossMs = this.lastDatagramMs;
  }

  #drain(path: Path): void {
    for (let frame = this.#receiver?.next(); frame; frame = this.#receiver?.next())
      this.#deliver(frame, path);
  }
}
