import { once } from "node:events";
import type { SeatReservation } from "@colyseus/sdk";
import { Decoder } from "@colyseus/schema";
import { InputEncoder } from "@colyseus/schema/input";
import { WebSocket } from "ws";
import { HANDSHAKE_ANSWER, inputFrame, kindOf, PATCH_HEADER_BYTES } from "../../src/colyseus/frames.ts";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { FULL_MOVE } from "../../src/sim/input.ts";
import { random } from "../../src/sim/random.ts";
import { SCREEN_REACH } from "../../src/sim/sight.ts";
import { stopsPlayers } from "../../src/sim/terrain/tile-map.ts";
import { clamp, distanceSquared, type Point, seconds, tiles, UNITS_PER_TILE } from "../../src/sim/units.ts";
import { EventKind } from "../../src/sim/world.ts";
import { ROOM_NAME } from "../../src/wire/protocol.ts";
import { GameState, InputState } from "../../src/wire/state.ts";
import type { Subject } from "./subject-process.ts";

export const ROOM_SIZE: number = 6;
const TURN_TICKS = seconds(0.5);

export interface Game {
  mode: string;
  map: string;
  /** Unset, a mix of them all. */
  character?: string;
}

/**
 * Socket clients that answer each patch with an input and predict nothing. They walk at any angle, turn twice
 * a second, send a new aim with every input, and hold fire. The baselines are sent the very same inputs.
 */
export class Crowd {
  readonly counts = { patches: 0, bytesDown: 0, inputs: 0, bytesUp: 0, shots: 0, deaths: 0 };
  rooms: number = 0;
  readonly #subject: Pick<Subject, "name" | "url">;
  readonly #game: Game;
  readonly #sockets: WebSocket[] = [];

  constructor(subject: Pick<Subject, "name" | "url">, game: Game) {
    this.#subject = subject;
    this.#game = game;
  }

  async addRooms(count: number, size: number = ROOM_SIZE): Promise<void> {
    for (let added = 0; added < count; added++) {
      let roomId: string | undefined;
      for (let seat = 0; seat < size; seat++) {
        const place = await this.#reserve(roomId);
        roomId = place.roomId;
        await this.#connect(place);
      }
      this.rooms++;
    }
  }

  close(): void {
    for (const socket of this.#sockets) socket.terminate();
  }

  async #reserve(
    roomId: string | undefined,
  ): Promise<Pick<SeatReservation, "processId" | "roomId" | "sessionId">> {
    if (this.#subject.name === "ws") return { processId: "ws", roomId: String(this.rooms), sessionId: "" };
    const { mode, map, character = CHARACTERS[this.#sockets.length % CHARACTERS.length].id } = this.#game;
    const response = await fetch(
      `${this.#subject.url}/matchmake/${roomId ? `joinById/${roomId}` : `create/${ROOM_NAME}`}`,
      {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ mode, map, character }),
      },
    );
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as SeatReservation;
  }

  async #connect(place: Pick<SeatReservation, "processId" | "roomId" | "sessionId">): Promise<void> {
    const { processId, roomId, sessionId } = place;
    const socket = new WebSocket(`${this.#subject.url}/${processId}/${roomId}?sessionId=${sessionId}`);
    const seed = this.#sockets.push(socket);
    const encoder = new InputEncoder(new InputState().assign({ fire: true, special: true }));
    const state = new GameState();
    const shotTicks = new Map<string, number>();
    const decoder = this.#subject.name === "game" ? new Decoder(state) : undefined;
    const { counts } = this;
    let step = seed;
    socket.on("message", (frame: Buffer) => {
      const kind = kindOf(frame);
      if (kind === "handshake") return socket.send(HANDSHAKE_ANSWER);
      decoder?.decode(frame, { offset: PATCH_HEADER_BYTES });
      if (kind !== "patch") return;
      if (decoder) this.#countOwn(state, state.roster.get(sessionId)?.seat, shotTicks);
      steer(encoder.instance, state, sessionId, seed, ++step);
      const input = inputFrame(encoder);
      socket.send(input);
      counts.patches++;
      counts.bytesDown += frame.length;
      counts.inputs++;
      counts.bytesUp += input.length;
    });
    await once(socket, "open");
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

function steer(input: InputState, state: GameState, sessionId: string, seed: number, step: number): void {
  const self = state.players.get(sessionId);
  let enemy: Point | undefined;
  state.players.forEach((other) => {
    if (
      self &&
      other !== self &&
      other.hp > 0 &&
      (!enemy || distanceSquared(self, other) < distanceSquared(self, enemy))
    )
      enemy = other;
  });
  const toEnemy = self && enemy ? { x: enemy.x - self.x, y: enemy.y - self.y } : { x: tiles(4), y: 0 };
  const tremble = (axis: number): number => Math.round((random(seed + axis, step) - 0.5) * tiles(0.5));
  input.aimX = clamp(toEnemy.x, -SCREEN_REACH, SCREEN_REACH) + tremble(0);
  input.aimY = clamp(toEnemy.y, -SCREEN_REACH, SCREEN_REACH) + tremble(1);
  if (step % TURN_TICKS !== 0) return;

  // Someone pressed against a wall would cost no bytes, so they look before they turn.
  for (let tries = 0; tries < 8; tries++) {
    const angle = Math.atan2(toEnemy.y, toEnemy.x) + (random(seed, step + tries) - 0.5) * 1.6 * Math.PI;
    input.moveX = Math.round(Math.cos(angle) * FULL_MOVE);
    input.moveY = Math.round(Math.sin(angle) * FULL_MOVE);
    const isOpen = (reach: number): boolean => {
      const column = Math.floor(((self?.x ?? 0) + Math.cos(angle) * reach) / UNITS_PER_TILE);
      const row = Math.floor(((self?.y ?? 0) + Math.sin(angle) * reach) / UNITS_PER_TILE);
      return !stopsPlayers(Number(state.map.tiles[row * state.map.width + column]));
    };
    if (!self || [0.6, 1.2, 1.8].map(tiles).every(isOpen)) return;
  }
}
