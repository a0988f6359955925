import { Client, type Room } from "@colyseus/sdk";
import { afterAll, afterEach, beforeAll } from "vitest";
import type { Effect } from "../../client/net/frame.ts";
import { type Actor, Testbed } from "../../loadtest/netlab/testbed.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import { warp } from "../../src/sim/players.ts";
import { tiles } from "../../src/sim/units.ts";
import type { Player } from "../../src/sim/world.ts";
import type { Command } from "../../src/wire/protocol.ts";
import { drawMap } from "../sim/arena.ts";

/* The net lab's testbed, for tests: the real server and real clients on virtual time. */

export let testbed: Testbed;
export const LAG_200_MS = { delayMs: 100, jitterMs: 0 };
export const WALLED = `
  ############
  #S...#....S#
  #..#...~~..#
  #S..#.....S#
  #....#..#..#
  #S........S#
  ############`;

let guests: Room[] = [];

/** Opens `testbed` for a test file, with maps drawn as for `drawMap`, and empties it after each test. */
export function useTestbed(pictures: Record<string, string> = {}, realTime = false) {
  const maps = Object.entries(pictures).map(([id, picture]) => {
    const { width, height, maxPlayers, tiles } = drawMap(picture);
    const map = Array.from({ length: height }, (_, row) =>
      Array.from(tiles.subarray(row * width, (row + 1) * width)),
    );
    return [id, { width, height, maxPlayers, map }];
  });
  beforeAll(async () => void (testbed = await Testbed.open({ realTime, maps: Object.fromEntries(maps) })));
  afterEach(async () => {
    for (const guest of guests) if (guest.connection.isOpen) void guest.leave();
    guests = [];
    await testbed.clear();
  });
  afterAll(() => testbed.close());
}

/** Lets time pass until a promise has settled. */
export async function settled<T>(promise: Promise<T>) {
  let isSettled = false;
  promise.finally(() => (isSettled = true)).catch(() => {});
  await testbed.until(() => isSettled);
  return promise;
}

export const sdk = () => new Client(testbed.server.url);
export const command = ({ session }: Actor, order: Command) => settled(session.command(order));
export const memberOf = ({ room, session }: Actor) => room.controller.seating.find(session.sessionId)!;
export const roomById = (id?: string) => [...testbed.server.rooms].find(({ roomId }) => roomId === id)!;

/** A bare SDK client, with none of `client/net`. `received` is every frame after the handshake. */
export async function guest(joining: Promise<Room>) {
  const room = Object.assign((await joining) as Room<any, any>, { closeCode: 0, received: [] as Buffer[] });
  const { events } = room.connection;
  const onmessage = events.onmessage!;
  events.onmessage = (event: { data: ArrayBuffer }) => {
    room.received.push(Buffer.from(event.data));
    onmessage(event);
  };
  room.reconnection.enabled = false;
  room.onLeave((code) => (room.closeCode = code));
  guests.push(room);
  return room;
}
export type Guest = Awaited<ReturnType<typeof guest>>;

export async function visit({ roomId }: GameRoom, options = {}) {
  const visitor = await guest(sdk().joinById(roomId, options));
  await testbed.until(() => visitor.state.phase);
  return visitor;
}

export const playerOf = (room: GameRoom, { sessionId }: { sessionId?: string }) =>
  room.controller.seating.find(sessionId)!.player!;

/** In tiles, and with no shield. */
export function put(room: GameRoom, player: Player, xTiles: number, yTiles: number) {
  warp(room.controller.world, player, { x: tiles(xTiles), y: tiles(yTiles) });
  player.shieldEndTick = 0;
}

/** From now on each client's answer to the handshake takes this long, so that ticks run while it is half joined. */
export function slowHandshakes(room: GameRoom, delayMs: () => number) {
  const JOIN_ROOM = 10;
  const open = room["openConnection"].bind(room);
  room["openConnection"] = (client) => {
    const connection = open(client);
    const receive = connection.receive.bind(connection);
    connection.receive = (frame) =>
      frame[0] === JOIN_ROOM ? void setTimeout(() => receive(frame), delayMs()) : receive(frame);
    return connection;
  };
}

/** Cuts a socket as a lost connection would. */
export function cut(room: GameRoom, { sessionId }: { sessionId?: string }) {
  (room.clients.get(sessionId!)!.ref as any).terminate();
}

/** Every effect that an actor is shown from now on. */
export function effectsOf(actor: Actor) {
  const effects: Effect[] = [];
  actor.watchers.push((frame) => effects.push(...frame.effects));
  return effects;
}

/** Every shot that the server fires in a room from now on. */
export function shotsIn(room: GameRoom) {
  const shots: GameRoom["controller"]["world"]["shots"] = [];
  testbed.afterEachTick(room, (world) => shots.push(...world.shots));
  return shots;
}
