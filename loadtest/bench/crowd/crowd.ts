import { once } from "node:events";
import type { SeatReservation } from "@colyseus/sdk";
import type { Decoder } from "@colyseus/schema";
import { InputEncoder } from "@colyseus/schema/input";
import { WebSocket } from "ws";
import {
  decoderFor,
  HANDSHAKE_ANSWER,
  inputFrame,
  kindOf,
  PATCH_HEADER_BYTES,
  serverTimeMs,
} from "../../../src/colyseus/frames.ts";
import { CHARACTERS } from "../../../src/sim/characters.ts";
import { TICK_MS } from "../../../src/sim/units.ts";
import { EventKind } from "../../../src/sim/world.ts";
import { type JoinOptions, ROOM_NAME } from "../../../src/wire/protocol.ts";
import { GameState, InputState } from "../../../src/wire/state.ts";
import { playOnLossyLink } from "./lossy-player.ts";
import { steer } from "./steering.ts";
import type { Subject } from "../measure/subject-process.ts";

export const ROOM_SIZE: number = 6;
/** A patch is late if its tick began this much more than a tick after the one before, by the server's clock. */
const LATE_MS = 10;
const NO_STATE = new GameState();

export interface Game {
  mode: string;
  map: string;
  /** Unset, a mix of them all. */
  character?: string;
}

/** Socket clients that answer each patch with an input, hold fire, and predict nothing. The baselines are sent the very same inputs. */
export class Crowd {
  readonly counts = { patches: 0, latePatches: 0, bytesDown: 0, inputs: 0, bytesUp: 0, shots: 0, deaths: 0 };
  readonly roomIds: string[] = [];
  readonly #thinking: (() => void)[] = [];
  readonly #subject: Pick<Subject, "name" | "url">;
  readonly #game: Game;
  /** Each ends one client. */
  readonly #closers: (() => void)[] = [];

  constructor(subject: Pick<Subject, "name" | "url">, game: Game) {
    this.#subject = subject;
    this.#game = game;
  }

  get rooms(): number {
    return this.roomIds.length;
  }

  get people(): number {
    return this.#closers.length;
  }

  async addRooms(count: number, size: number = ROOM_SIZE): Promise<void> {
    for (let added = 0; added < count; added++) {
      const roomId = await this.join(undefined);
      for (let seat = 1; seat < size; seat++) await this.join(roomId);
    }
  }

  /** One more person, in this room or in a new one. Gives the room's id. */
  async join(
    roomId: string | undefined,
    options: JoinOptions = {},
    isLossy: boolean = false,
  ): Promise<string> {
    const place = await this.#reserve(roomId, options);
    if (isLossy) this.#closers.push(await playOnLossyLink(this.#subject.url, place, this.people));
    else await this.#connect(place, options.spectate === true);
    if (!this.roomIds.includes(place.roomId)) this.roomIds.push(place.roomId);
    return place.roomId;
  }

  close(): void {
    for (const close of this.#closers) close();
  }

  async #reserve(roomId: string | undefined, options: JoinOptions): Promise<SeatReservation> {
    if (this.#subject.name === "ws")
      return { name: "", processId: "ws", roomId: roomId ?? String(this.rooms), sessionId: "" };
    const { mode, map, character = CHARACTERS[this.people % CHARACTERS.length].id } = this.#game;
    const response = await fetch(
      `${this.#subject.url}/matchmake/${roomId ? `joinById/${roomId}` : `create/${ROOM_NAME}`}`,
      {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ mode, map, character, ...options }),
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as SeatReservation;
  }

  async #connect({ processId, roomId, sessionId }: SeatReservation, onlyWatches: boolean): Promise<void> {
    const socket = new WebSocket(`${this.#subject.url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const seed = this.#closers.push(() => socket.terminate());
    const encoder = new InputEncoder(new InputState().assign({ fire: true, special: true }));
    const shotTicks = new Map<string, number>();
    const { counts } = this;
    let decoder: Decoder<GameState> | undefined;
    let step = seed;
    let lastTickMs = Infinity;
    socket.on("message", (frame: Buffer) => {
      const kind = kindOf(frame);
      if (kind === "handshake") {
        if (this.#subject.name === "game" && !onlyWatches) decoder = decoderFor(frame);
        return socket.send(HANDSHAKE_ANSWER);
      }
      if (kind !== "patch") return this.#later(() => decoder?.decode(frame, { offset: PATCH_HEADER_BYTES }));
      counts.patches++;
      counts.bytesDown += frame.length;
      if (serverTimeMs(frame) - lastTickMs > TICK_MS + LATE_MS) counts.latePatches++;
      lastTickMs = serverTimeMs(frame);
      if (onlyWatches) return;
      const input = inputFrame(encoder);
      socket.send(input);
      counts.inputs++;
      counts.bytesUp += input.length;
      this.#later(() => {
        decoder?.decode(frame, { offset: PATCH_HEADER_BYTES });
        const state = decoder?.state ?? NO_STATE;
        if (decoder) this.#countOwn(state, state.roster.get(sessionId)?.seat, shotTicks);
        steer(encoder.instance, state, sessionId, seed, ++step);
      });
    });
    await once(socket, "open");
  }

  /**
   * Only the game's patches need decoding. Done before the answer, that would space its inputs out, and the game would
   * pay for more wake-ups than the baselines. So every server is answered at once, and the thinking comes after.
   */
  #later(job: () => void): void {
    if (this.#thinking.push(job) === 1)
      setTimeout(() => this.#thinking.splice(0).forEach((each) => each()), 1);
  }

  /** Each player counts their own deaths and shots, since nobody is sent everyone's. */
  #countOwn(state: GameState, ownSeat: number | undefined, shotTicks: Map<string, number>): void {
    for (let index = 0; index < state.eventCount; index++) {
      const { kind, to } = state.events[index];
      if (kind === EventKind.kill && to === ownSeat) this.counts.deaths++;
    }
    state.projectiles.forEach(({ seat, tick }, key) => {
      if (seat !== ownSeat || shotTicks.get(key) === tick) return;
      this.counts.shots++;
      shotTicks.set(key, tick);
    });
  }
}

/** Gives false if the server refused a room because it is overloaded. */
export function isAdmitted(adding: Promise<unknown>): Promise<boolean> {
  return adding.then(
    () => true,
    (error: Error) => !error.message.includes("too busy") && Promise.reject(error),
  );
}
