import type { Room } from "@colyseus/sdk";
import { tapSocket } from "../../../src/colyseus/sdk-socket.ts";
import { type Dial, type Path, Signal } from "../../../src/datagrams/channel.ts";
import { RedundantLink } from "../../../src/datagrams/redundant-link.ts";
import { LossDetector } from "./loss-detector.ts";
import type { NetworkSimulator } from "./network-simulator.ts";

/** What a client needs in order to use datagrams. It outlives a match. */
export interface DatagramSupport {
  readonly dial: Dial;
  /** When this device last lost a packet, by `Date.now`. */
  lastLossAt: number;
}

export interface ConnectionStats {
  /** The share of the server's packets that are lost. */
  loss: number;
  path: Path;
}

/** A loss this recent opens datagrams from the start of the next match. */
const REMEMBER_MS = 30 * 60_000;
/** Datagrams cost the server CPU, so they are closed after this long with no loss. */
const CLEAN_MS = 120_000;
/** A channel that brings nothing for this long is blocked. The wait before the next try doubles each time. */
const BLOCKED_MS = 10_000;
const REPORT_MS = 2000;

/** The client's end of one connection: the room's WebSocket, and datagrams beside it once it has lost a packet. */
export class ServerConnection {
  readonly #room: Room;
  readonly #simulator: NetworkSimulator;
  readonly #support: DatagramSupport | undefined;
  readonly #link: RedundantLink;
  readonly #detector = new LossDetector();
  #state: "unasked" | "asking" | "shut" | "open" | "over" = "unasked";
  /** The latest loss, or the time of joining if one is remembered from before. */
  #lastLossMs = -Infinity;
  #dialedMs = -Infinity;
  #retry = { atMs: -Infinity, waitMs: BLOCKED_MS };
  #report = { atMs: performance.now(), loss: -1 };

  /** Make it as soon as the room is joined: the server numbers our frames from the handshake on. */
  constructor(room: Room, simulator: NetworkSimulator, support?: DatagramSupport) {
    this.#room = room;
    this.#simulator = simulator;
    this.#support = support;
    const [up, down] = [simulator.stream("up"), simulator.stream("down")];
    const link = (this.#link = new RedundantLink({ deliver: (frame) => socket.receive(frame) }));
    const socket = tapSocket(room, {
      send(frame): void {
        const copy = new Uint8Array(frame);
        up(copy.length, () => socket.send(copy));
        link.repeat(copy);
      },
      receive: (frame) => down(frame.length, () => link.receiveFrame(frame)),
      close: (notify) => {
        this.close();
        down(0, notify);
      },
    });
    room.onMessage(Signal.begin, (isAvailable: boolean) => {
      link.renumberReceived();
      if (this.#state === "asking") this.#state = isAvailable ? "shut" : "over";
    });
    if (support && Date.now() - support.lastLossAt < REMEMBER_MS) this.#lastLossMs = performance.now();
  }

  get stats(): ConnectionStats {
    const { path } = this.#link;
    return { path, loss: (path === "datagrams" ? this.#link : this.#detector).loss.share };
  }

  onFrame(nowMs: number): void {
    this.#detector.onFrame(nowMs);
  }

  /** `inputLateMs` is how late the patch says that an input came. */
  onPatch(inputLateMs: number, nowMs: number): void {
    this.#detector.onPatch(this.#room.clock.lastServerTime(), inputLateMs, nowMs);
    this.#reportLoss(nowMs);
    if (!this.#support) return;
    const lossMs = Math.max(this.#detector.lastLossMs, this.#link.lastLossMs);
    if (lossMs > this.#lastLossMs) {
      this.#lastLossMs = lossMs;
      this.#support.lastLossAt = Date.now();
    }
    this.#steer(this.#support, nowMs);
  }

  /** Ends the datagrams. The WebSocket is the room's to close. */
  close(): void {
    this.#state = "over";
    this.#detector.stop();
    this.#link.use(undefined);
  }

  #steer(support: DatagramSupport, nowMs: number): void {
    const isLossy = nowMs - this.#lastLossMs < CLEAN_MS;
    if (this.#state === "unasked" && isLossy) {
      this.#state = "asking";
      this.#room.send(Signal.begin);
    } else if (this.#state === "shut" && isLossy && nowMs >= this.#retry.atMs) {
      // Whatever goes wrong, the channel stays silent, and that is dealt with below.
      this.#dial(support.dial, nowMs).catch(() => {});
    } else if (this.#state === "open") {
      const isBlocked = nowMs - Math.max(this.#dialedMs, this.#link.lastDatagramMs) > BLOCKED_MS;
      if (isLossy && !isBlocked) return;
      const waitMs = this.#link.lastDatagramMs > this.#dialedMs ? BLOCKED_MS : 2 * this.#retry.waitMs;
      this.#retry = { atMs: nowMs + waitMs, waitMs };
      this.#state = "shut";
      this.#link.use(undefined);
      if (!isLossy) support.lastLossAt = 0;
    }
  }

  async #dial(dial: Dial, nowMs: number): Promise<void> {
    this.#state = "open";
    this.#dialedMs = nowMs;
    const isCurrent = (): boolean => this.#state === "open" && this.#dialedMs === nowMs;
    const channel = await dial(
      (offer) => this.#room.request(Signal.offer, offer),
      (datagram) =>
        this.#simulator.datagram("down", datagram.length, () => {
          if (isCurrent()) this.#link.receiveDatagram(datagram);
        }),
    );
    if (!isCurrent()) return channel.close();
    this.#link.use({
      close: () => channel.close(),
      send: (datagram) => {
        this.#simulator.datagram("up", datagram.length, () => channel.send(datagram));
        return true;
      },
    });
  }

  #reportLoss(nowMs: number): void {
    if (nowMs - this.#report.atMs < REPORT_MS) return;
    const loss = Math.round(this.stats.loss * 1000) / 1000;
    if (loss !== this.#report.loss) this.#room.send(Signal.loss, loss);
    this.#report = { atMs: nowMs, loss };
  }
}
