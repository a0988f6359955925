import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type Server as HttpServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { CloseCode, defineServer, matchMaker } from "@colyseus/core";
import type { RequestHandler } from "express";
import type { Logger } from "pino";
import type { DatagramListener } from "../datagrams/channel.ts";
import { WebRtcListener } from "../datagrams/webrtc-listener.ts";
import { limitHeapGrowth } from "../heap-limits.ts";
import { MapCatalog } from "../maps/catalog.ts";
import { SHIPPED_MAPS_DIR } from "../package.ts";
import { defineGameRoom } from "../rooms/define-room.ts";
import type { GameRoom } from "../rooms/game-room.ts";
import type { Storage } from "../storage/storage.ts";
import { ROOM_NAME } from "../wire/protocol.ts";
import { HALL_NAME } from "../wire/tournament.ts";
import { provideWebSocketGlobal } from "../colyseus/web-socket-global.ts";
import { AddressLimits, budgetOf, type RoomOrder } from "./admission/addresses.ts";
import { WorkQueue } from "./admission/work-queue.ts";
import { queueRequests } from "./http/request-queue.ts";
import { createApp } from "./http/app.ts";
import { Capacity } from "./admission/capacity.ts";
import { type Cluster, singleProcess } from "./cluster/cluster.ts";
import { settlesWithin } from "./deadline.ts";
import { REQUEST_TIMEOUT_MS } from "./admission/limits.ts";
import { asConsole, createLog } from "./log.ts";
import { PublishedMaps } from "./maps/published-maps.ts";
import { createMetrics } from "./metrics/metrics.ts";
import { watchLoad } from "./admission/overload.ts";
import { checkSettings, type GivenSettings, settingError, type Settings } from "./settings.ts";
import { shareSummaries } from "./monitor/summaries.ts";
import { shareStorageHealth } from "./monitor/storage-health.ts";
import { storageFor } from "./storage-location.ts";
import { Halls } from "./tournaments/halls.ts";
import { GameTransport } from "../colyseus/game-transport.ts";

/** How long `close` waits for each of rooms, Redis and the database to finish tidily. */
const CLOSE_MS: number = 3000;

export interface RunningServer {
  /** With no slash at the end. */
  url: string;
  port: number;
  monitorPassword: string;
  log: Logger;
  /** The rooms of this process. */
  rooms: ReadonlySet<GameRoom>;
  storage: Storage;
  /** Starts no more matches, and resolves when the running ones are over and stored, or `drainSeconds` have passed. */
  drain(): Promise<void>;
  /** Ends every room now and frees the port. */
  close(): Promise<void>;
}

/** Colyseus's matchmaker is a singleton, so a process runs one server at a time. */
export async function startServer(
  given: GivenSettings = {},
  devPage?: (http: HttpServer) => Promise<RequestHandler>,
  simulatedDatagrams?: DatagramListener,
): Promise<RunningServer> {
  if (matchMaker.state === matchMaker.MatchMakerState.READY)
    throw new Error("Close the running server first.");
  const settings = checkSettings(given);
  limitHeapGrowth();
  const monitorPassword = settings.monitorPassword ?? randomBytes(12).toString("hex");
  const log = createLog(settings.logLevel);
  const storage = await storageFor(settings, log);
  const cluster = await joinCluster(settings, log).catch((error: unknown) =>
    storage.close().then(() => Promise.reject(error)),
  );
  const folders = settings.mapsDir ? [SHIPPED_MAPS_DIR, settings.mapsDir] : [SHIPPED_MAPS_DIR];
  const maps = new MapCatalog(folders, (level, message) => log[level](message));
  const stopWatchingMaps = maps.watch();

  const rooms = new Set<GameRoom>();
  const metrics = createMetrics(rooms, storage);
  const load = watchLoad(metrics.tickTotals);
  const capacity = new Capacity(rooms, settings.maxRooms, load.overloaded);
  const addresses = new AddressLimits(settings, metrics.refuse);
  const work = new WorkQueue(budgetOf);
  const transport = new GameTransport(addresses, work, metrics);

  const admitRoom = (room: object, order: unknown): void =>
    capacity.admit(room, order as RoomOrder, metrics.refuse);
  const takeTurn = (socket: object): Promise<void> => transport.takeTurn(socket);
  const charge = (socket: object, costMs: number): void => transport.charge(socket, costMs);
  const webRtc = new WebRtcListener(log);
  const datagrams = simulatedDatagrams ?? webRtc;
  const keepMatch = storage.queue.addWithReplay.bind(storage.queue);
  const services = { datagrams, maps, log, meter: metrics.meter, admitRoom, takeTurn, charge, keepMatch };
  const halls = new Halls(services, storage, cluster, log);
  const game = defineGameRoom(services)
    .on("create", (room: GameRoom) => {
      capacity.opened(room);
      log.info({ roomId: room.roomId, mode: room.metadata.mode, rooms: rooms.size }, "room opened");
    })
    .on("dispose", (room: GameRoom) => {
      capacity.closed(room);
      log.info({ roomId: room.roomId, rooms: rooms.size }, "room closed");
    });
  provideWebSocketGlobal();
  // Its `listen` is never called, since that puts Colyseus's own HTTP routes in front of ours.
  defineServer({
    rooms: { [ROOM_NAME]: game, [HALL_NAME]: halls.handler },
    transport,
    presence: cluster.presence,
    driver: cluster.driver,
    publicAddress: settings.publicAddress,
    logger: asConsole(log),
    gracefullyShutdown: false,
    async selectProcessIdToCreateRoom(_name, options: object): Promise<string> {
      await addresses.claimRoom(options);
      return cluster.chooseProcess();
    },
  });
  await matchMaker.accept();
  await shareSummaries(rooms);
  await shareStorageHealth(storage);
  const published = new PublishedMaps(storage.maps, maps, log);
  await published.start();

  const http = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 2000 });
  const hosting = {
    ...metrics,
    settings,
    monitorPassword,
    log,
    maps,
    published,
    cluster,
    storage,
    halls,
    addresses,
    work,
  };
  http.on("request", queueRequests(hosting, createApp(hosting, await devPage?.(http))));
  http.on("connection", (socket) => {
    if (addresses.admitConnection(socket)) return;
    metrics.meter.refused("connections_per_address");
    socket.destroy();
  });
  // Vite's socket is the one that names a subprotocol.
  transport.attachToServer(http, {
    filter: ({ headers }) => !(devPage && headers["sec-websocket-protocol"]),
  });

  let emptied: Promise<unknown> | undefined;
  const emptyRooms = (): Promise<unknown> => (emptied ??= matchMaker.gracefullyShutdown());

  async function drain(): Promise<void> {
    log.info({ rooms: rooms.size, drainSeconds: settings.drainSeconds }, "draining");
    halls.stop();
    void emptyRooms();
    // Colyseus would tell the rooms only after a write to Redis, which may be away.
    for (const room of rooms) room.onBeforeShutdown();
    const lastRoomCloses = async (): Promise<void> => {
      while (rooms.size > 0) await once(game, "dispose");
    };
    await settlesWithin(
      settings.drainSeconds * 1000,
      lastRoomCloses().then(() => storage.queue.emptied()),
    );
  }

  async function close(): Promise<void> {
    halls.stop();
    for (const room of rooms) room.closeNow(CloseCode.SERVER_SHUTDOWN);
    await settlesWithin(CLOSE_MS, emptyRooms());
    await settlesWithin(CLOSE_MS, storage.queue.emptied());
    published.stop();
    await settlesWithin(CLOSE_MS, storage.close());
    stopWatchingMaps();
    load.stop();
    cluster.close();
    transport.shutdown();
    await new Promise((resolve) => http.close(resolve).closeAllConnections());
  }

  const port = await listen(http, settings).catch((error: unknown) =>
    close().then(() => Promise.reject(error)),
  );
  const { udpPort = port, host, udpAddress } = settings;
  if (udpPort !== "off") webRtc.listen({ port: udpPort, host, publicAddress: udpAddress });
  http.on("error", (err) => log.error({ err }, "could not accept a connection"));
  await cluster.announce(() => capacity.vacancy());
  await halls.start(settings.redisUrl !== undefined);
  log.info({ port, processId: matchMaker.processId, maps: maps.list().length }, "listening");
  return {
    url: `http://${nameOf(settings.host)}:${port}`,
    port,
    monitorPassword,
    log,
    rooms,
    storage,
    drain,
    close,
  };
}

async function joinCluster({ redisUrl }: Settings, log: Logger): Promise<Cluster> {
  if (!redisUrl) return singleProcess();
  const { redisCluster } = await import("./cluster/redis-cluster.ts");
  return redisCluster(redisUrl, log);
}

async function listen(http: HttpServer, { port, host }: Settings): Promise<number> {
  try {
    await once(http.listen({ port, host, backlog: 4096 }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw settingError("port", `is ${port}, which another program is already using`);
    if (code === "EACCES") throw settingError("port", `is ${port}, which this user may not open`);
    throw settingError("host", `must be an address of this machine, not ${JSON.stringify(host)} (${code})`);
  }
}

/** How a browser on this machine reaches a server that listens on `host`. */
function nameOf(host: string = "::"): string {
  if (host === "::" || host === "0.0.0.0") return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}
