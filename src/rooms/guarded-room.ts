import {
  type Client,
  Room,
  type RoomException,
  type RoomMethodName,
  type RoomOptions,
  ServerError,
} from "@colyseus/core";
import type { WebSocket } from "ws";
import { type JoinOptions, Removal } from "../wire/protocol.ts";
import { isExpectedFrame } from "./frame-check.ts";
import type { RoomServices } from "./services.ts";

/** A client sends 33 frames a second. The burst is for what piles up behind a stall. */
export const MAX_FRAMES_PER_SECOND: number = 400;
export const MAX_FRAME_BURST: number = 800;
/** Minutes of patches. A client that is this far behind has stopped reading. */
export const MAX_UNSENT_BYTES: number = 256 * 1024;

const REMOVALS: ReadonlySet<number | undefined> = new Set(Object.values(Removal));

interface Allowance {
  frames: number;
  atMs: number;
}

/** A room with the doors shut that Colyseus leaves open. All use of its private parts is in this file. */
export abstract class GuardedRoom<T extends RoomOptions> extends Room<T> {
  protected readonly services: RoomServices;
  readonly #allowances = new WeakMap<Client, Allowance>();

  constructor(services: RoomServices) {
    super();
    this.services = services;
    const onMessage = this["_onMessage"].bind(this);
    this["_onMessage"] = (client: Client, frame: Buffer): void => {
      if (!this.#admitFrame(client, frame)) return;
      try {
        onMessage(client, frame);
      } catch {
        this.remove(client.sessionId, "badFrame", "The server could not read a message.");
      }
    };
    // `maxClients` cannot tell players from spectators, and a room that it locks admits neither.
    const reserveSeat = this["_reserveSeat"].bind(this);
    this["_reserveSeat"] = async (
      sessionId: string,
      options: JoinOptions,
      ...rest: unknown[]
    ): Promise<boolean> => {
      const isReconnection = rest[2] === true;
      if (!isReconnection && !this.hasPlaceFor(options)) return false;
      const reserving: Promise<boolean> = reserveSeat(sessionId, options, ...rest);
      this.onReserved();
      return reserving;
    };
  }

  protected abstract hasPlaceFor(options: JoinOptions): boolean;
  protected abstract onReserved(): void;

  /** Those who have been given a place and have yet to connect. */
  protected expectedJoins(): JoinOptions[] {
    const seats: [options: JoinOptions, auth: unknown, consumed: boolean, reconnection: boolean][] =
      Object.values(this["_reservedSeats"]);
    return seats
      .filter(([, , consumed, reconnection]) => !consumed && !reconnection)
      .map(([options]) => options);
  }

  /** Counts what is sent, and cuts off a client that has stopped reading. Its seat is kept, as after any drop. */
  protected guardSends(client: Client): void {
    const { meter } = this.services;
    const socket = client.ref as unknown as WebSocket;
    const send = client.raw.bind(client);
    client.raw = (data, options, done): void => {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) return socket.terminate();
      meter.bytesOut(data.length);
      send(data, options, done);
    };
  }

  /** Holds the seat of a client that dropped, unless it was removed. Colyseus calls `onLeave` if it stays away. */
  protected holdSeat(client: Client, code: number | undefined, seconds: number): void {
    // This rejects when time runs out, and at once for a client that dropped while it was joining.
    if (!REMOVALS.has(code)) this.allowReconnection(client, seconds).catch(() => {});
  }

  protected remove(sessionId: string, why: keyof typeof Removal, reason: string): void {
    this.services.meter.refused(why);
    this.services.log.info({ roomId: this.roomId, sessionId, why }, "player removed");
    this.kickClient(sessionId, Removal[why], reason);
    const reconnections: [sessionId: string, waiting: { reject(): void }][] = Object.values(
      this["_reconnections"],
    );
    for (const [id, waiting] of reconnections) if (id === sessionId) waiting.reject();
  }

  /** Without this a throw ends the process. With it alone, a broken tick would throw again for ever. */
  override onUncaughtException(error: RoomException, method: RoomMethodName): void {
    if (error.cause instanceof ServerError) return;
    this.services.log.error({ roomId: this.roomId, method, err: error.cause }, "room failed");
    if (method === "onCreate" || method === "onDispose") return;
    // Closing waits for any seat that is reserved, and the ticks must not go on meanwhile.
    this.setSimulationInterval(undefined);
    void this.disconnect(Removal.roomFailed);
  }

  #admitFrame(client: Client, frame: Buffer): boolean {
    this.services.meter.bytesIn(frame.length);
    const nowMs = this.clock.currentTime;
    let allowance = this.#allowances.get(client);
    if (!allowance) this.#allowances.set(client, (allowance = { frames: MAX_FRAME_BURST, atMs: nowMs }));
    const earned = (Math.max(0, nowMs - allowance.atMs) * MAX_FRAMES_PER_SECOND) / 1000;
    allowance.frames = Math.min(MAX_FRAME_BURST, allowance.frames + earned) - 1;
    allowance.atMs = nowMs;
    if (allowance.frames < 0) {
      this.remove(client.sessionId, "tooFast", `More than ${MAX_FRAMES_PER_SECOND} messages a second.`);
    } else if (!isExpectedFrame(frame)) {
      this.remove(client.sessionId, "badFrame", "The server could not read a message.");
    } else {
      return true;
    }
    return false;
  }
}
