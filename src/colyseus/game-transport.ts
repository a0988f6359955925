import type { IncomingMessage } from "node:http";
import type { VerifyClientCallbackAsync, WebSocket } from "ws";
import { CloseCode } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { AddressLimits } from "../server/admission/addresses.ts";
import { readBurstsInTurns } from "../server/admission/burst-reader.ts";
import { MAX_FRAME_BYTES, MAX_PINGS_PER_SECOND } from "../server/admission/limits.ts";
import type { WorkQueue } from "../server/admission/work-queue.ts";
import type { Metrics } from "../server/metrics/metrics.ts";

/** How long a client may go on sending after it was told to close. */
const CLOSE_TIMEOUT_MS: number = 2000;

/** Colyseus's WebSocket transport, with the limits that apply before a frame reaches a room. */
export class GameTransport extends WebSocketTransport {
  readonly #work: WorkQueue;
  readonly #senders: WeakMap<object, string> = new WeakMap();

  constructor(addresses: AddressLimits, work: WorkQueue, { meter, refuse }: Metrics) {
    const verifyClient: VerifyClientCallbackAsync = async ({ req }, answer) => {
      await work.turn(addresses.sender(req));
      if (req.socket.destroyed) return;
      // The transport parses the target outside any `try`, and only a path is sure to parse.
      if (!req.url?.startsWith("/")) return answer(false, 400);
      if (addresses.admitSocket(req)) return answer(true);
      const { code, message } = refuse("sockets_per_address");
      answer(false, code, message);
    };
    const options = {
      noServer: true,
      maxPayload: MAX_FRAME_BYTES,
      closeTimeout: CLOSE_TIMEOUT_MS,
      verifyClient,
    };
    super(options);
    this.#work = work;

    this.wss.on("connection", (socket: WebSocket, request: IncomingMessage) => {
      this.#senders.set(socket, addresses.sender(request));
      readBurstsInTurns(request.socket, () => this.takeTurn(socket));
      // The stock listener would log a stack trace for each frame that breaks the WebSocket protocol.
      socket.removeAllListeners("error").on("error", ({ code }: NodeJS.ErrnoException) => {
        meter.refused(code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? "frame_too_large" : "broken_socket");
      });
      limitPings(socket, () => meter.refused("ping_flood"));
    });
  }

  /** A turn in the work queue for whoever opened this socket. */
  takeTurn(socket: object): Promise<void> {
    return this.#work.turn(this.#senders.get(socket) ?? "");
  }

  charge(socket: object, costMs: number): void {
    this.#work.charge(this.#senders.get(socket) ?? "", costMs);
  }

  override shutdown(): void {
    for (const socket of this.wss.clients) socket.close(CloseCode.SERVER_SHUTDOWN);
    super.shutdown();
  }
}

/** The library answers pings by itself, so a room's limit on messages never sees them. */
function limitPings(socket: WebSocket, onFlood: () => void): void {
  let second = 0;
  let pings = 0;
  socket.on("ping", () => {
    const now = Math.floor(performance.now() / 1000);
    pings = now === second ? pings + 1 : 1;
    second = now;
    if (pings !== MAX_PINGS_PER_SECOND + 1) return;
    onFlood();
    socket.terminate();
  });
}
