import { Client, CloseCode, type Room, type SeatReservation } from "@colyseus/sdk";
import { t } from "../../../src/language/translate.ts";
import {
  type CodedCommand,
  type Command,
  type RefusalBody,
  type JoinOptions,
  RECONNECT_SECONDS,
  ROOM_NAME,
  VERSION,
} from "../../../src/wire/protocol.ts";
import type { GameState } from "../../../src/wire/state.ts";
import { fetchExplained, explain } from "../../language/refusals.ts";
import { closeFailure, closeReason, type Failure, joinFailure } from "./failure.ts";
import type { Frame, Intent, NetStats } from "../frame.ts";
import { NetworkSimulator } from "./network-simulator.ts";
import { type ConnectionStats, type DatagramSupport, ServerConnection } from "./server-connection.ts";
import { NetGame } from "../net-game.ts";

export type Status =
  | { is: "connecting" | "connected" | "reconnecting" | "left" }
  | { is: "failed"; failure: Failure; detail: string };
/** With no `roomId` it is quick play. A `token` takes a seat back, as after a refresh. */
export type Destination =
  | { options: JoinOptions; roomId?: string }
  | { token: string }
  | { reservation: SeatReservation };

type FirstJoin = Exclude<Destination, { token: string }>;
type JoinedRoom = Room<unknown, GameState>;

const JOIN_TIMEOUT_MS = 15_000;
const RETRY_MS = 500;
const RETRY_TIMEOUT_MS = 4000;
/** A socket can die without closing. Patches never pause, so this long without one is a drop. */
const SILENT_SECONDS = 4;

/** One stay in the game: joins a room, gets the seat back after a drop, and follows a host's move to another room. */
export class Session {
  status: Status = { is: "connecting" };
  readonly simulator: NetworkSimulator = new NetworkSimulator();
  room: JoinedRoom | undefined;
  /** A new one for each connection, so that nothing from before a drop is trusted after it. */
  game: NetGame | undefined;
  readonly #client: Client;
  readonly #onChange: () => void;
  readonly #datagrams: DatagramSupport | undefined;
  #connection: ServerConnection | undefined;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  /** `onChange` is called when the status, the room or the token has changed. */
  constructor(endpoint: string, destination: Destination, onChange: () => void, datagrams?: DatagramSupport) {
    this.#client = new Client(endpoint, { fetchFn: fetchExplained });
    this.#onChange = onChange;
    this.#datagrams = datagrams;
    void ("token" in destination ? this.#resume(destination.token) : this.#join(destination));
  }

  get roomId(): string | undefined {
    return this.room?.roomId;
  }

  get sessionId(): string | undefined {
    return this.room?.sessionId;
  }

  get token(): string | undefined {
    return this.#isOver ? undefined : this.room?.reconnectionToken;
  }

  get stats(): NetStats & ConnectionStats {
    const { local, interpolationClock } = this.game ?? {};
    return {
      roundTripMs: local?.clock.roundTripMs ?? 0,
      jitterMs: interpolationClock ? interpolationClock.delay.slowestMs - interpolationClock.delay.meanMs : 0,
      interpolationMs: Math.max(0, interpolationClock?.delayMs ?? 0),
      unacknowledged: local?.prediction.pending.length ?? 0,
      corrections: local?.prediction.corrections ?? 0,
      serverChanges: local?.prediction.serverChanges ?? 0,
      correctionUnits: local?.prediction.correctionUnits ?? 0,
      ...(this.#connection?.stats ?? { loss: 0, path: "websocket" }),
      bytesIn: this.simulator.bytesIn,
      bytesOut: this.simulator.bytesOut,
    };
  }

  /** Call once for each animation frame. */
  frame(nowMs: number, intent: Intent): Frame | undefined {
    this.#connection?.onFrame(nowMs);
    return this.room?.connection.isOpen ? this.game?.frame(nowMs, intent) : undefined;
  }

  /** Rejects with the reason, in words for the player. */
  async command(command: Command): Promise<void> {
    if (!this.room?.connection.isOpen) throw new Error(t("connection.none"));
    const coded: CodedCommand = { ...command, withCode: true };
    await this.room.request("command", coded).catch(({ reason }: { reason?: RefusalBody }) => {
      throw new Error(reason?.refusal ? explain(reason) : t("connection.noAnswer"));
    });
  }

  leave(): void {
    if (this.#isOver) return;
    this.#quit(this.room);
    this.#become({ is: "left" });
  }

  get #isOver(): boolean {
    return this.status.is === "left" || this.status.is === "failed";
  }

  async #join(destination: FirstJoin): Promise<void> {
    try {
      await this.#enter(this.#ask(destination), JOIN_TIMEOUT_MS);
    } catch (error) {
      this.#fail(joinFailure(error), error);
    }
  }

  #ask(destination: FirstJoin): Promise<JoinedRoom> {
    const client = this.#client;
    if ("reservation" in destination) return client.consumeSeatReservation(destination.reservation);
    const options = { ...destination.options, version: VERSION };
    const { roomId } = destination;
    return roomId ? client.joinById(roomId, options) : client.joinOrCreate(ROOM_NAME, options);
  }

  /** The SDK's own reconnection is off: it gives up within 5 s of joining, and cannot outlive a refresh. */
  async #resume(token: string): Promise<void> {
    const giveUpMs = performance.now() + RECONNECT_SECONDS * 1000;
    const dropped = this.room;
    const isAway = (): boolean => !this.#isOver && this.room === dropped;
    let unanswered = 0;
    while (isAway()) {
      unanswered++;
      const attempt = this.#client.reconnect<GameState>(token).finally(() => unanswered--);
      try {
        await this.#enter(attempt, RETRY_TIMEOUT_MS);
      } catch (error) {
        if (!isAway()) return;
        const failure = joinFailure(error);
        if (failure === "gone") return this.#fail("closed", error);
        // An attempt that timed out may have spent the token, and may yet bring the seat.
        if (failure === "seatLost" && unanswered === 0) return this.#fail("seatLost", error);
        if (performance.now() > giveUpMs) return this.#fail("disconnected", error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  /** Keeps the present room until the new one has answered. */
  async #enter(joining: Promise<JoinedRoom>, timeoutMs: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const timeout = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        reject(new Error("The server did not answer."));
        joining.then((late) => (this.#isOver ? this.#quit(late) : this.#adopt(late))).catch(() => {});
      }, timeoutMs);
    });
    const room = await Promise.race([joining, timeout]).finally(() => clearTimeout(timer));
    if (this.#isOver) this.#quit(room);
    else this.#adopt(room);
  }

  #adopt(room: JoinedRoom): void {
    this.#quit(this.room);
    this.#become({ is: this.status.is === "reconnecting" ? "reconnecting" : "connecting" });
    this.room = room;
    const connection = (this.#connection = new ServerConnection(room, this.simulator, this.#datagrams));
    room.reconnection.enabled = false;
    let silentSeconds = 0;
    room.onStateChange(() => {
      if (this.room !== room || this.#isOver) return;
      silentSeconds = 0;
      (this.game ??= new NetGame(room)).onPatch(performance.now());
      connection.onPatch(this.game.local?.clock.lateMs ?? 0, performance.now());
      if (this.status.is === "connected") return;
      this.status = { is: "connected" };
      this.#onChange();
    });
    // The first `pong` asks the server to measure the round trip by these messages. It bounds lag compensation by that.
    room.onMessage("ping", (nonce: number) => room.send("pong", nonce));
    room.send("pong");
    room.onMessage("move", (reservation: SeatReservation) => {
      // A tournament's page has its own connection to the hall, so a move back there only ends this stay.
      if (reservation.name !== ROOM_NAME) return this.leave();
      this.#enter(this.#client.consumeSeatReservation(reservation), JOIN_TIMEOUT_MS).catch(() => {});
    });
    room.onLeave((code) => this.room === room && this.#onClosed(room, code));
    this.#watchdog = setInterval(() => {
      if (++silentSeconds > SILENT_SECONDS) room.connection.close(CloseCode.MAY_TRY_RECONNECT);
    }, 1000);
  }

  #onClosed(room: JoinedRoom, code: number): void {
    const failure = closeFailure(code);
    if (failure) return this.#fail(failure, closeReason(code));
    if (this.#isOver) return;
    this.#become({ is: "reconnecting" });
    void this.#resume(room.reconnectionToken);
  }

  #quit(room: JoinedRoom | undefined): void {
    if (!room) return;
    room.reconnection.enabled = false;
    if (room.connection.isOpen) void room.leave();
  }

  #fail(failure: Failure, cause: unknown): void {
    const detail = cause instanceof Error ? cause.message : typeof cause === "string" ? cause : "";
    if (!this.#isOver) this.#become({ is: "failed", failure, detail });
  }

  /** Any status but `connected`. */
  #become(status: Status): void {
    clearInterval(this.#watchdog);
    this.#connection?.close();
    this.game = undefined;
    const isNew = status.is !== this.status.is;
    this.status = status;
    if (isNew) this.#onChange();
  }
}
