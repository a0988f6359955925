import type { Socket } from "node:net";
import { type Client, Protocol } from "@colyseus/core";
import { WebSocket } from "ws";
import { RewindWindow } from "../rooms/input/rewind-window.ts";
import { RoundTripMeter } from "../rooms/input/round-trip-meter.ts";
import { InputQueue } from "./input-queue.ts";
import type { RoomServices } from "../rooms/services.ts";

/** A client sends 33 frames a second. The burst is for what piles up behind a stall. */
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
/** A whole binary WebSocket message of up to this many bytes has a header of two: this code, and its length. */
const SHORT_MESSAGE = { code: 0x82, maxBytes: 125 };

type Verdict = "queued" | "forColyseus" | "tooFast" | "badFrame";

/** One client's socket, which every frame passes through in both directions. */
export class ClientConnection {
  readonly inputs: InputQueue = new InputQueue();
  readonly roundTrip: RoundTripMeter = new RoundTripMeter();
  readonly rewind: RewindWindow = new RewindWindow(this.roundTrip);
  readonly #client: Client;
  readonly #webSocket: WebSocket;
  readonly #socket: Socket;
  readonly #meter: RoomServices["meter"];
  #framesLeft = MAX_FRAME_BURST;
  #lastFrameMs = performance.now();
  #answersMessages = false;

  constructor(client: Client, meter: RoomServices["meter"]) {
    this.#webSocket = client.ref as unknown as WebSocket;
    this.#socket = (client.ref as unknown as { _socket: Socket })._socket;
    this.#client = client;
    this.#meter = meter;
    this.#webSocket.on("pong", (data) => this.roundTrip.onPong(Number(data.toString())));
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

  receive(frame: Buffer): Verdict {
    const nowMs = performance.now();
    const earned = ((nowMs - this.#lastFrameMs) * MAX_FRAMES_PER_SECOND) / 1000;
    this.#framesLeft = Math.min(MAX_FRAME_BURST, this.#framesLeft + earned) - 1;
    this.#lastFrameMs = nowMs;
    this.#meter.bytesIn(frame.length);
    if (this.#framesLeft < 0) return "tooFast";
    if (frame[0] === Protocol.ROOM_INPUT_RELIABLE)
      return this.inputs.receive(frame, nowMs) ? "queued" : "badFrame";
    return FOR_COLYSEUS.has(frame[0]) ? "forColyseus" : "badFrame";
  }

  /** Copies `data`, so the caller may reuse it. A client that has stopped reading is cut off, as by any other drop. */
  send(data: Uint8Array, done?: () => void): void {
    if (this.#socket.writableLength > MAX_UNSENT_BYTES) return this.#webSocket.terminate();
    this.#meter.bytesOut(data.length);
    if (data.length > SHORT_MESSAGE.maxBytes || this.#webSocket.readyState !== WebSocket.OPEN) {
      return this.#webSocket.send(Buffer.from(data), done);
    }
    // Nearly every patch is short. `ws` would write its header and its body apart, at a tenth of the server's CPU.
    const message = Buffer.allocUnsafe(2 + data.length);
    message[0] = SHORT_MESSAGE.code;
    message[1] = data.length;
    message.set(data, 2);
    this.#socket.write(message, done);
  }
}
