import { Client, type Room, type SeatReservation } from "@colyseus/sdk";
import { requestJson } from "./request.ts";
import { FULL_MOVE } from "../../../src/sim/input.ts";
import { random } from "../../../src/sim/random.ts";
import { seconds, tiles } from "../../../src/sim/units.ts";
import { ROOM_NAME } from "../../../src/wire/protocol.ts";
import type { InputState } from "../../../src/wire/state.ts";
import type { ServedTournament } from "../../../src/wire/tournament.ts";

/** A tournament of duels whose entrants are stock clients. They follow each move, wander and fire. */
export class Cup {
  readonly id: string;
  /** Moves that could not be followed. */
  failures: number = 0;
  readonly #url: string;
  readonly #roomId: string;
  /** Where each entrant is. */
  readonly #rooms: Room[] = [];
  #isOver = false;

  private constructor(url: string, { id, roomId }: ServedTournament) {
    this.id = id;
    this.#url = url;
    this.#roomId = roomId;
  }

  static async create(url: string): Promise<Cup> {
    const settings = { name: "Cup", mode: "duel", breakSeconds: 0 };
    return new Cup(url, await requestJson(`${url}/monitor/matchmaking/tournaments`, settings));
  }

  async enter(count: number): Promise<void> {
    for (let added = 0; added < count; added++) {
      const entrant = this.#rooms.length;
      const options = { name: `Entrant ${entrant}`, playerKey: `${this.id}-${entrant}` };
      this.#adopt(entrant, await new Client(this.#url).joinById(this.#roomId, options));
    }
  }

  read(): Promise<ServedTournament> {
    return requestJson(`${this.#url}/api/tournaments/${this.id}`);
  }

  order(type: string, body: object = {}): Promise<ServedTournament> {
    return requestJson(`${this.#url}/monitor/matchmaking/tournaments/${this.id}/${type}`, body);
  }

  leave(): void {
    this.#isOver = true;
    for (const room of this.#rooms) if (room.connection.isOpen) void room.leave();
  }

  #adopt(entrant: number, room: Room): void {
    const left = this.#isOver ? room : this.#rooms[entrant];
    if (left?.connection.isOpen) void left.leave();
    this.#rooms[entrant] = room;
    room.reconnection.enabled = false;
    room.onMessage("move", (seat: SeatReservation) => {
      new Client(this.#url).consumeSeatReservation(seat).then(
        (next) => this.#adopt(entrant, next),
        (error: Error) => {
          if (this.#isOver) return;
          this.failures++;
          console.error(`An entrant could not follow a move to a ${seat.name}: ${error.message}`);
        },
      );
    });
    if (room.name === ROOM_NAME) wander(room, entrant);
  }
}

function wander(room: Room, seed: number): void {
  let step = 0;
  room.onStateChange(() => {
    const input = room.input<InputState>();
    const angle = random(seed, Math.floor(step++ / seconds(1))) * 2 * Math.PI;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    Object.assign(input.data, {
      moveX: Math.round(x * FULL_MOVE),
      moveY: Math.round(y * FULL_MOVE),
      aimX: Math.round(x * tiles(4)),
      aimY: Math.round(y * tiles(4)),
      fire: true,
    });
    input.send();
  });
}
