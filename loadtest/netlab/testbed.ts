import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { matchMaker } from "@colyseus/core";
import { LOCAL_SERVER } from "../../scripts/local-server.ts";
import { type Frame, idleIntent, type Intent } from "../../client/net/frame.ts";
import type { NetworkConditions } from "../../client/net/connection/network-simulator.ts";
import type { DatagramSupport } from "../../client/net/connection/server-connection.ts";
import { type Destination, Session } from "../../client/net/connection/session.ts";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import type { GameRoom } from "../../src/rooms/game-room.ts";
import type { RoomOptions } from "../../src/rooms/options.ts";
import { type RunningServer, startServer } from "../../src/server/server.ts";
import type { MapFile } from "../../src/sim/terrain/tile-map.ts";
import type { Player, World } from "../../src/sim/world.ts";
import { type JoinOptions, ROOM_NAME } from "../../src/wire/protocol.ts";
import { FIELD, FIELDS } from "./fields.ts";
import { SimulatedDatagrams } from "./simulated-datagrams.ts";
import { VirtualTime } from "./virtual-time.ts";

export { FIELD };

/** A client with no screen: it runs the real `client/net` at a frame rate, and a script plays it. */
export class Actor {
  readonly session: Session;
  readonly room: GameRoom;
  /** Unset, no frames run, as in a hidden tab. */
  framesPerSecond: number | undefined = 60;
  frame: Frame | undefined;
  script: (frame: Frame, nowMs: number) => Partial<Intent> = () => ({});
  readonly watchers: ((frame: Frame, before: Frame, intent: Intent) => void)[] = [];
  #nextFrameMs = 0;

  constructor(session: Session, room: GameRoom) {
    this.session = session;
    this.room = room;
  }

  /** The server's own record of this actor. */
  get player(): Player {
    const player = this.room.controller.seating.find(this.session.sessionId)?.player;
    if (!player) throw new Error("The actor has no seat.");
    return player;
  }

  runDueFrame(nowMs: number): void {
    if (!this.framesPerSecond || nowMs < this.#nextFrameMs) return;
    const frameMs = 1000 / this.framesPerSecond;
    this.#nextFrameMs = (nowMs - this.#nextFrameMs > frameMs ? nowMs : this.#nextFrameMs) + frameMs;
    const before = this.frame;
    const intent = { ...idleIntent(), ...(before && this.script(before, nowMs)) };
    this.frame = this.session.frame(nowMs, intent);
    if (this.frame && before) for (const watcher of this.watchers) watcher(this.frame, before, intent);
  }
}

/** The real server and real clients in one process, over loopback sockets, on virtual time unless told otherwise. */
export class Testbed {
  readonly server: RunningServer;
  readonly datagrams: SimulatedDatagrams;
  actors: Actor[] = [];
  readonly #time: VirtualTime | undefined;
  readonly #mapsDir: string;

  private constructor(
    server: RunningServer,
    datagrams: SimulatedDatagrams,
    time: VirtualTime | undefined,
    mapsDir: string,
  ) {
    this.server = server;
    this.datagrams = datagrams;
    this.#time = time;
    this.#mapsDir = mapsDir;
  }

  static async open({
    realTime = false,
    maps = {},
  }: { realTime?: boolean; maps?: Record<string, MapFile> } = {}): Promise<Testbed> {
    const mapsDir = createMapsFolder({ ...FIELDS, ...maps });
    const time = realTime ? undefined : new VirtualTime();
    const datagrams = new SimulatedDatagrams();
    return new Testbed(
      await startServer({ ...LOCAL_SERVER, mapsDir }, undefined, datagrams),
      datagrams,
      time,
      mapsDir,
    );
  }

  async createRoom(options: RoomOptions = { mode: "training", map: FIELD.id }): Promise<GameRoom> {
    const { roomId } = await matchMaker.createRoom(ROOM_NAME, options);
    return matchMaker.getLocalRoomById(roomId) as GameRoom;
  }

  join(
    room: GameRoom,
    options: JoinOptions = {},
    conditions?: NetworkConditions,
    datagrams?: DatagramSupport,
  ): Promise<Actor> {
    return this.enter(room, { roomId: room.roomId, options }, conditions, datagrams);
  }

  /** Resolves when the actor is in, or has been refused. Virtual time stands still meanwhile. */
  async enter(
    room: GameRoom,
    destination: Destination,
    conditions?: NetworkConditions,
    datagrams?: DatagramSupport,
  ): Promise<Actor> {
    const session = new Session(this.server.url, destination, () => {}, datagrams);
    while (session.status.is === "connecting") await this.#pause();
    if (conditions) session.simulator.conditions = conditions;
    const actor = new Actor(session, room);
    this.actors.push(actor);
    return actor;
  }

  /** Calls back after the rules of each of a room's ticks, with the patch already sent. */
  afterEachTick(room: GameRoom, callback: (world: World) => void): void {
    const broadcastPatch = room.broadcastPatch.bind(room);
    room.broadcastPatch = (): boolean => {
      const hadChanges = broadcastPatch();
      callback(room.controller.world);
      return hadChanges;
    };
  }

  async run(ms: number): Promise<void> {
    const endMs = performance.now() + ms;
    while (performance.now() < endMs) await this.#step();
  }

  /** Gives how long it took. */
  async until(condition: () => unknown, limitMs: number = 60_000): Promise<number> {
    const startMs = performance.now();
    while (!condition()) {
      if (performance.now() - startMs > limitMs)
        throw new Error(`Not so after ${limitMs} ms: ${condition.toString()}`);
      await this.#step();
    }
    return performance.now() - startMs;
  }

  /** Ends every room and every actor, and keeps the server. */
  async clear(): Promise<void> {
    for (const { session } of this.actors) session.leave();
    this.actors = [];
    for (const room of this.server.rooms) void room.disconnect();
    await this.until(() => this.server.rooms.size === 0);
  }

  async close(): Promise<void> {
    await this.clear();
    let isClosed = false;
    const closing = this.server.close().finally(() => (isClosed = true));
    await this.until(() => isClosed);
    this.#time?.stop();
    rmSync(this.#mapsDir, { recursive: true });
    await closing;
  }

  async #step(): Promise<void> {
    await (this.#time?.advanceOneMs() ?? sleep(1));
    for (const actor of this.actors) actor.runDueFrame(performance.now());
    await this.#time?.settle();
  }

  #pause(): Promise<void> {
    return this.#time?.settle() ?? sleep(1);
  }
}
