// The process under test: the real server, or one of the two baselines. It answers each message with its counters.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { getHeapSpaceStatistics } from "node:v8";
import { defineRoom, defineServer, Room } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { type WebSocket, WebSocketServer } from "ws";
import { seconds, TICK_MS } from "../../../src/sim/units.ts";
import { ROOM_NAME } from "../../../src/wire/protocol.ts";
import { InputState } from "../../../src/wire/state.ts";
import { usedCpuMicros } from "./figures.ts";
import type { Counters, Question, SubjectName } from "./subject-process.ts";

const HOST = "127.0.0.1";
let ticks = 0;

/** Each gives its port. */
const SUBJECTS: Record<SubjectName, () => Promise<number>> = {
  async game() {
    const { CHECKOUT, MAPS_DIR, DATA_DIR, DATABASE_URL, REDIS_URL, REPLAY_BYTES } = process.env;
    const { startServer }: typeof import("../../../src/server/server.ts") = await import(
      CHECKOUT ? pathToFileURL(`${CHECKOUT}/dist/src/server/server.js`).href : "../../../src/server/server.ts"
    );
    const server = await startServer({
      port: 0,
      host: HOST,
      logLevel: "error",
      maxRooms: 100_000,
      mapsDir: MAPS_DIR,
      dataDir: DATA_DIR,
      databaseUrl: DATABASE_URL,
      ...(REDIS_URL && { redisUrl: REDIS_URL, publicAddress: HOST }),
      monitorPassword: "bench",
    });
    // The endings benchmark stores the largest replay that is allowed with every match.
    if (REPLAY_BYTES) {
      const { matches } = server.storage;
      const [save, replay] = [matches.save.bind(matches), randomBytes(Number(REPLAY_BYTES))];
      matches.save = (records, capBytes): Promise<void> =>
        save(
          records.map((record) => ({ ...record, replay })),
          capBytes,
        );
    }
    process.on("message", ({ endMatches }: Question) => {
      if (!endMatches) return;
      const worlds = [...server.rooms]
        .map((room) => room.controller.world)
        .filter(({ mode }) => !mode.practice);
      worlds.forEach((world, index) => (world.phaseEndTick = world.tick + 1 + (index % (seconds(1) - 1))));
    });
    process.once("message", function countTicks() {
      const meter = [...server.rooms].at(0)?.["services"].meter;
      if (!meter) return void process.once("message", countTicks);
      const tick = meter.tick.bind(meter);
      meter.tick = (durationMs, latenessMs): void => {
        ticks++;
        tick(durationMs, latenessMs);
      };
    });
    return server.port;
  },

  /** One input in and one patch out a tick, with Colyseus's defaults and no state to speak of. */
  async empty() {
    const Nothing = schema({ nothing: t.uint8() }, "Nothing");
    class EmptyRoom extends Room {
      override inputs = this.defineInput(InputState, { stepMs: TICK_MS });
      override onCreate(): void {
        this.state = new Nothing();
        const tick = (): void => {
          ticks++;
          for (const { sessionId } of this.clients) this.inputs.get(sessionId).next();
          this.broadcastPatch();
        };
        this.setSimulationInterval(tick, TICK_MS);
        this.patchRate = null;
      }
    }
    const http = createServer();
    const transport = new WebSocketTransport({ server: http });
    await defineServer({ rooms: { [ROOM_NAME]: defineRoom(EmptyRoom) }, transport, greet: false }).listen(
      0,
      HOST,
    );
    return (http.address() as AddressInfo).port;
  },

  /** One message in and one out a tick. The path names the room. */
  async ws() {
    const server = new WebSocketServer({ port: 0, host: HOST });
    const rooms = new Map<string | undefined, WebSocket[]>();
    const patch = Buffer.alloc(9, 15);
    server.on("connection", (socket, { url }) => {
      const sockets = rooms.get(url) ?? [];
      const tick = (): void => {
        ticks++;
        for (const each of sockets) each.send(patch);
      };
      if (sockets.push(socket.on("message", () => {})) === 1) setInterval(tick, TICK_MS);
      rooms.set(url, sockets);
    });
    await once(server, "listening");
    return (server.address() as AddressInfo).port;
  },
};

function spaces(names: RegExp, size: "physical_space_size" | "space_used_size"): number {
  return getHeapSpaceStatistics().reduce(
    (sum, space) => sum + (names.test(space.space_name) ? space[size] : 0),
    0,
  );
}

const port = await SUBJECTS[process.argv[2] as SubjectName]();
process.on("message", (question: Question) => {
  if (question.collect) globalThis.gc?.();
  const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
  const timers = process.getActiveResourcesInfo().filter((kind) => kind === "Timeout").length;
  const counters: Counters = {
    atMs: performance.now(),
    cpuMicros: usedCpuMicros(),
    ticks,
    heapUsed,
    arrayBuffers,
    rss,
    youngBytes: spaces(/^new_space/, "physical_space_size"),
    codeBytes: spaces(/^(code|trusted)_/, "space_used_size"),
    timers,
  };
  process.send?.(counters, () => question.pause && readSync(0, Buffer.alloc(1)));
});
process.on("disconnect", () => process.exit());
process.send?.(port);
