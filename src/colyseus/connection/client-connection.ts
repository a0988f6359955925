import { type Client, Protocol } from "@colyseus/core";
import type { WebSocket } from "ws";
import type { Path } from "../../datagrams/channel.ts";
import { RedundantLink } from "../../datagrams/redundant-link.ts";
import { Signaling } from "../../datagrams/signaling.ts";
import { RewindWindow } from "../../rooms/input/rewind-window.ts";
import { RoundTripMeter } from "../../rooms/input/round-trip-meter.ts";
import { InputQueue } from "./input-queue.ts";
import { readShortFrames, sendBinary } from "./short-frames.ts";
import type { RoomServices } from "../../rooms/services.ts";

/** A client sends 33 frames a second, and up to 100 datagrams. The burst is for what piles up behind a stall. */
export const MAX_FRAMES_PER_SECOND: number = 400;
export const MAX_FRAME_BURST: number = 800;
/** Minutes of patches. A client that is this far behind has stopped reading. */
export const MAX_UNSENT_BYTES: number = 256 * 1024;

/** Unreliable input is not among them: the three bytes `20 0 255` hang the process in Colyseus's decoder. */
const FOR_COLYSEUS: ReadonlySet<number> = new Set([
  Protocol.JOIN_ROOM,
  Protocol.LEAVE_ROOM,
  Protocol.PING,
  Protocol.ROOM_DATA,
  Protocol.ROOM_REQUEST,
]);

type Offence = "tooFast" | "badFrame";

/** What a connection needs of its room. */
export interface ConnectionOwner {
  readonly services: Pick<RoomServices, "meter" | "datagrams">;
  /** Colyseus's own handling of a frame that is no input. */
  dispatch(frame: Buffer): void;
  remove(why: Offence): void;
}

/** One client's WebSocket and datagrams. Every frame passes through it, in both directions. */
export class ClientConnection {
  readonly inputs: InputQueue = new InputQueue();
  readonly roundTrip: RoundTripMeter = new RoundTripMeter();
  readonly rewind: RewindWindow = new RewindWindow(this.roundTrip);
  readonly signaling: Signaling;
  readonly #link = new RedundantLink({
    deliver: (frame, path) => this.#onFrame(frame, path),
    onSent: (bytes) => this.#meter.bytesOut(bytes, "datagrams"),
  });
  readonly #client: Client;
  readonly #owner: ConnectionOwner;
  readonly #webSocket: WebSocket;
  readonly #meter: RoomServices["meter"];
  #framesLeft = MAX_FRAME_BURST;
  #lastFrameMs = performance.now();
  #answersMessages = false;
  #isRefused = false;

  constructor(client: Client, owner: ConnectionOwner) {
    this.#webSocket = client.ref as unknown as WebSocket;
    this.#client = client;
    this.#owner = owner;
    this.#meter = owner.services.meter;
    this.signaling = new Signaling(this.#link, owner.services.datagrams, (bytes) => this.#onDatagram(bytes));
    readShortFrames(this.#webSocket, (frame) => this.receive(frame));
    this.#webSocket.on("close", () => this.signaling.close());
    this.#webSocket.on("pong", (data) => this.roundTrip.onPong(Number(data.toString())));
  }

  get path(): Path {
    return this.#link.path;
  }

  /** The share of packets lost: measured on the client's datagrams, or else as the client reckons it, if it says. */
  get loss(): number | undefined {
    return this.path === "datagrams" ? this.#link.loss.share : this.#link.reportedLoss;
  }

  /**
   * Call it once a tick. Every WebSocket client answers a ping frame. One that has sent the message `pong` is pinged
   * by message instead, which takes the same way as its patches and inputs, through any lag that it simulates.
   */
  measureRoundTrip(): void {
    const nonce = this.roundTrip.nextPing();
    if (nonce === undefined) return;
    if (this.#answersMessages) this.#client.send("ping", nonce);
    else this.#webSocket.ping(String(nonce));
  }

  onPongMessage(nonce: unknown): void {
    this.#answersMessages = true;
    this.roundTrip.onPong(nonce);
  }

  /** A frame from the WebSocket. */
  receive(frame: Buffer): void {
    this.#meter.bytesIn(frame.length, "websocket");
    if (this.#spend()) this.#link.receiveFrame(frame);
  }

  /** Copies `data`, so the caller may reuse it. A client that has stopped reading is cut off, as by any other drop. */
  send(data: Uint8Array, done?: () => void): void {
    if (this.#webSocket.bufferedAmount > MAX_UNSENT_BYTES) return this.#webSocket.terminate();
    this.#meter.bytesOut(data.length, "websocket");
    sendBinary(this.#webSocket, data, done);
    this.#link.repeat(data);
  }

  #onDatagram(bytes: Uint8Array): void {
    this.#meter.bytesIn(bytes.length, "datagrams");
    if (this.#spend() && !this.#link.receiveDatagram(bytes)) this.#refuse("badFrame");
  }

  /** Each frame comes here once, whichever path brought it first. */
  #onFrame(bytes: Uint8Array, path: Path): void {
    // A datagram can hold several frames, so each counts against the limit too.
    if (this.#isRefused || (path === "datagrams" && !this.#spend())) return;
    this.#meter.frameIn(path);
    const frame = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes);
    if (!this.#take(frame)) this.#refuse("badFrame");
  }

  /** Gives false if the frame cannot be read. */
  #take(frame: Buffer): boolean {
    if (frame[0] === Protocol.ROOM_INPUT_RELIABLE) return this.inputs.receive(frame, this.#lastFrameMs);
    if (!FOR_COLYSEUS.has(frame[0])) return false;
    // A client numbers its frames from its answer to the handshake on.
    if (frame[0] === Protocol.JOIN_ROOM) this.#link.renumberReceived();
    this.#owner.dispatch(frame);
    return true;
  }

  /** Counts one message against the rate limit. Gives false if it is over. */
  #spend(): boolean {
    const nowMs = performance.now();
    const earned = ((nowMs - this.#lastFrameMs) * MAX_FRAMES_PER_SECOND) / 1000;
    this.#framesLeft = Math.min(MAX_FRAME_BURST, this.#framesLeft + earned) - 1;
    this.#lastFrameMs = nowMs;
    if (this.#framesLeft < 0) this.#refuse("tooFast");
    return !this.#isRefused;
  }

  #refuse(why: Offence): void {
    if (this.#isRefused) return;
    this.#isRefused = true;
    this.signaling.close();
    this.#owner.remove(why);
  }
}
