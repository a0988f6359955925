import {
  type Client,
  ClientState,
  CloseCode,
  Protocol,
  Room,
  type RoomException,
  type RoomMethodName,
  type RoomOptions,
  type SchemaSerializer,
  ServerError,
} from "@colyseus/core";
import type { Schema } from "@colyseus/schema";
import { t } from "../language/translate.ts";
import { TICK_MS } from "../sim/units.ts";
import { Removal } from "../wire/protocol.ts";
import { InputState } from "../wire/state.ts";
import { ClientConnection } from "./connection/client-connection.ts";
import { HeldSeats } from "./held-seats.ts";
import { routeConnectionMessages } from "./connection/connection-messages.ts";
import { MessageQueue } from "./connection/message-queue.ts";
import type { Arrival } from "../rooms/options.ts";
import type { RoomServices } from "../rooms/services.ts";

const REMOVALS: ReadonlySet<number | undefined> = new Set(Object.values(Removal));

const REASONS = {
  byHost: t("refusal.removed_by_host"),
  replaced: t("refusal.seat_replaced"),
  idle: t("refusal.idle"),
  badFrame: t("refusal.bad_frame"),
  tooFast: t("refusal.too_fast"),
};

/** Overrides Colyseus's message and seat handling to enforce limits. */
export abstract class GuardedRoom<T extends RoomOptions> extends Room<T> {
  protected readonly services: RoomServices;
  readonly #dispatch: (client: Client, frame: Buffer) => void;
  readonly #heldSeats: HeldSeats = new HeldSeats(this as Room);

  constructor(services: RoomServices) {
    super();
    this.services = services;
    this.defineInput(InputState, { stepMs: TICK_MS, bufferMaxSize: 0 });
    routeConnectionMessages(this, services);
    this.#dispatch = this["_onMessage"].bind(this);
    this["_onMessage"] = (client: Client, frame: Buffer): void =>
      (client.userData as ClientConnection).receive(frame);
    // `maxClients` cannot tell players from spectators, and a room that it locks admits neither.
    const reserveSeat = this["_reserveSeat"].bind(this);
    // It is not async, because only a plain throw keeps its code on the way to another process.
    this["_reserveSeat"] = (sessionId: string, options: Arrival, ...rest: unknown[]): Promise<boolean> => {
      const isReconnection = rest[2] === true;
      if (!isReconnection && !this.hasPlaceFor(options)) return Promise.resolve(false);
      const reserving: Promise<boolean> = reserveSeat(sessionId, options, ...rest);
      this.onReserved();
      return reserving;
    };
  }

  /** It may throw a `ServerError` for a refusal with another reason than that the room is full. */
  protected abstract hasPlaceFor(options: Arrival): boolean;
  protected abstract onReserved(): void;
  protected abstract createSerializer(): SchemaSerializer<Schema>;
  /** Whether they come back, by their `playerKey`, to a place that the room holds for them. */
  abstract holdsSeatFor(arrival: Arrival): boolean;

  /** Those who have been given a place and have yet to connect. */
  protected expectedJoins(): Arrival[] {
    const seats: [options: Arrival, auth: unknown, consumed: boolean, reconnection: boolean][] =
      Object.values(this["_reservedSeats"]);
    return seats
      .filter(([, , consumed, reconnection]) => !consumed && !reconnection)
      .map(([options]) => options);
  }

  /** Whether a client that has gone for good, with this code, neither chose to nor was made to. */
  protected wasLost(code: number | undefined): boolean {
    return code !== CloseCode.CONSENTED && !REMOVALS.has(code);
  }

  /** Colyseus calls this when the state is set. */
  override setSerializer(): void {
    super.setSerializer(this.createSerializer());
  }

  /** Puts a `ClientConnection` between a new connection and Colyseus. */
  protected openConnection(client: Client): ClientConnection {
    const remove = (why: keyof typeof REASONS): void => this.remove(client.sessionId, why);
    const messages = new MessageQueue({
      takeTurn: () => this.services.takeTurn(client.ref),
      handle: (frame): void => {
        if (frame[0] === Protocol.JOIN_ROOM) this.#heldSeats.confirm(client);
        if (client.state !== ClientState.RECONNECTED) this.#dispatch(client, frame);
      },
      remove,
    });
    const connection = new ClientConnection(client, {
      services: this.services,
      dispatch: (frame) => messages.add(frame),
      remove,
    });
    client.raw = (data, _options, done): void => connection.send(data, done);
    Object.assign(client, { userData: connection, _inputBuffer: connection.inputs });
    return connection;
  }

  /** Holds the seat of a client that dropped, unless it was removed. Colyseus calls `onLeave` if it stays away. */
  protected holdSeat(client: Client, code: number | undefined, seconds: number): void {
    if (!REMOVALS.has(code)) this.#heldSeats.hold(client, seconds);
  }

  protected remove(sessionId: string, why: keyof typeof REASONS): void {
    this.services.meter.refused(why.replace(/[A-Z]/g, "_$&").toLowerCase());
    this.services.log.info({ roomId: this.roomId, sessionId, why }, "player removed");
    this.kickClient(sessionId, Removal[why], REASONS[why]);
    this.#heldSeats.release(sessionId);
  }

  /** Colyseus's own code for this is the one for a client that asked to leave. */
  override disconnect(code: number = Removal.closed): Promise<unknown> {
    return super.disconnect(code);
  }

  /** A room that is only disconnected waits out its timers, such as that of a seat that nobody came for. */
  closeNow(code: number): void {
    void this.disconnect(code);
    this["_events"].emit("dispose");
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
}
