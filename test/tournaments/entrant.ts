import { Client, type Room } from "@colyseus/sdk";
import { expect, onTestFinished } from "vitest";
import type { ServedTournament } from "../../src/wire/tournament.ts";
import { ADMIN } from "../support/server.ts";

/* A tournament as its users meet it: by HTTP, and with the stock Colyseus client. */

interface Served {
  url: string;
}

/** Open floor, with two spawns three tiles apart. */
export const YARD = {
  maxPlayers: 2,
  map: Array.from({ length: 15 }, (_, row) =>
    Array.from({ length: 15 }, (_, column) => (row === 7 && (column === 6 || column === 9) ? 2 : 0)),
  ),
};

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 40_000, interval: 50 });
export const keyOf = (name: string) => `secret-key-of-${Buffer.from(name).toString("hex")}`.padEnd(24, "x");

export function post({ url }: Served, path: string, body = {}, headers: object = ADMIN) {
  const request = { method: "POST", headers: { ...headers }, body: JSON.stringify(body) };
  return fetch(`${url}/monitor/matchmaking/${path}`, request);
}

/** `server` may be changed, as after a restart. */
export async function organise(server: Served, settings = {}) {
  const made = await post(server, "tournaments", { name: "Cup", mode: "duel", breakSeconds: 0, ...settings });
  const { id, roomId } = await made.json();
  expect(made.status).toBe(200);
  const cup = {
    server,
    id: id as string,
    roomId: roomId as string,
    read: async (): Promise<ServedTournament> =>
      (await fetch(`${cup.server.url}/api/tournaments/${id}`)).json(),
    async order(type: string, body = {}): Promise<ServedTournament> {
      const response = await post(cup.server, `tournaments/${id}/${type}`, body);
      if (!response.ok) throw new Error(`${response.status}: ${(await response.json()).error}`);
      return response.json();
    },
    async enter(...names: string[]) {
      const entrants = names.map((name) => new Entrant(cup, name));
      for (const entrant of entrants) await entrant.join();
      return entrants;
    },
  };
  return cup;
}
export type Cup = Awaited<ReturnType<typeof organise>>;

/** Joins with a key and follows each move. That is all that a client has to do. */
export class Entrant {
  room!: Room<any, any>;
  followsMoves = true;
  /** Like a person, it opens the link again when it finds itself cut off. */
  comesBack = false;
  closeCode = 0;
  onState = (_room: Room<any, any>) => {};
  readonly name: string;
  readonly #cup: { server: Served; roomId: string };

  constructor(cup: { server: Served; roomId: string }, name: string) {
    this.#cup = cup;
    this.name = name;
    onTestFinished(() => {
      this.comesBack = this.followsMoves = false;
      if (this.room?.connection.isOpen) void this.room.leave();
    });
  }

  get phase(): string | undefined {
    return this.room.name === "game" && this.room.connection.isOpen ? this.room.state?.phase : undefined;
  }

  get isInHall() {
    return this.room.roomId === this.#cup.roomId && this.room.connection.isOpen;
  }

  async join(options = {}) {
    const { server, roomId } = this.#cup;
    const { name } = this;
    this.#adopt(await new Client(server.url).joinById(roomId, { name, playerKey: keyOf(name), ...options }));
  }

  #adopt(room: Room<any, any>) {
    const old = this.room;
    this.room = room;
    if (old?.connection.isOpen) void old.leave();
    room.reconnection.enabled = false;
    room.onStateChange(() => this.room === room && this.onState(room));
    room.onMessage("move", async (seat) => {
      if (!this.followsMoves) return;
      const next = await new Client(this.#cup.server.url).consumeSeatReservation(seat).catch(() => {});
      if (next) this.#adopt(next);
    });
    room.onLeave((code) => {
      if (this.room !== room) return;
      this.closeCode = code;
      this.#comeBack();
    });
  }

  #comeBack() {
    if (this.comesBack) this.join().catch(() => setTimeout(() => this.#comeBack(), 200));
  }
}
