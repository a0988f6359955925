import { request as httpRequest } from "node:http";
import { Client, type Room } from "@colyseus/sdk";
import { expect, onTestFinished, vi } from "vitest";
import { ADMIN, testServer } from "../support/server.ts";

/* What players, hosts and their browsers do to a server, for the tests in this folder. */

export interface Served {
  url: string;
}

export const until = <T>(check: () => T | Promise<T>, timeout = 30_000) =>
  vi.waitFor(check, { timeout, interval: 25 });

/** A server in this process that closes with the test. */
export async function serve(settings?: Parameters<typeof testServer>[0]) {
  const server = await testServer(settings);
  onTestFinished(server.close);
  return server;
}

/** Waits for the room's state. `closeCode` is set when it ends, and `moves` has the seats that a host sent. */
export async function seated(joining: Promise<Room>) {
  const player = Object.assign((await joining) as Room<any, any>, { closeCode: 0, moves: [] as any[] });
  player.reconnection.enabled = false;
  player.onLeave((code) => (player.closeCode = code));
  player.onMessage("move", (seat) => player.moves.push(seat));
  await until(() => expect(player.state.phase).toBeDefined());
  return player;
}
export type Player = Awaited<ReturnType<typeof seated>>;

export const play = ({ url }: Served, options = {}, headers = {}) =>
  seated(new Client(url, { headers }).joinOrCreate("game", options));
export const enter = ({ url }: Served, roomId: string, options = {}) =>
  seated(new Client(url).joinById(roomId, options));

/** Drops the socket as a lost connection would, and comes back with the token. */
export async function dropAndReturn({ url }: Served, player: Player) {
  const token = player.reconnectionToken;
  await player.leave(false);
  return until(() => seated(new Client(url).reconnect(token)));
}

export async function expectTicking(player: Player, ticks = 10) {
  const from = player.state.tick;
  await until(() => expect(player.state.tick).toBeGreaterThan(from + ticks));
  expect(player.closeCode).toBe(0);
}

/** A GET, or a POST if there is a body. */
export async function ask({ url }: Served, path: string, body?: object | string, headers = {}) {
  const sent =
    body === undefined
      ? {}
      : { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) };
  const response = await fetch(url + path, { ...sent, headers, redirect: "manual" });
  const text = await response.text();
  const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, text, json };
}

/** The same, with the password. */
export const asHost = (server: Served, path: string, body?: object, headers = {}) =>
  ask(server, path, body, { ...ADMIN, ...headers });

export const ROOMS = "/monitor/matchmaking/rooms";
export const hostRoom = async (server: Served, options = {}): Promise<string> =>
  (await asHost(server, ROOMS, options)).json.roomId;
export const listedIds = async (server: Served): Promise<string[]> =>
  (await ask(server, "/api/rooms")).json.map((room: any) => room.roomId).sort();

/** The value of one line of /metrics, such as `tickfire_rooms`. */
export async function metric(server: Served, name: string) {
  const lines = (await asHost(server, "/metrics")).text.split("\n");
  return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}
export const refusals = (server: Served, reason: string) =>
  metric(server, `tickfire_refusals_total{reason="${reason}"}`);

/** Sends the start of a body and never the rest. Gives the answer's status. */
export function startPosting({ url }: Served, path: string, start: string, headers = {}) {
  return new Promise((resolve, reject) => {
    const request = httpRequest(url + path, { method: "POST", headers }, (response) => {
      resolve(response.statusCode);
      request.destroy();
    });
    request.on("error", reject).write(start);
  });
}
