import { ServerError } from "@colyseus/core";
import { collectDefaultMetrics, Counter, register, Registry } from "prom-client";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { RoomServices } from "../../rooms/services.ts";
import type { Storage } from "../../storage/storage.ts";
import { type Readings, readingsIn } from "./readings.ts";
import { countTraffic } from "./traffic-metrics.ts";
import { TimeHistogram } from "./histogram.ts";
import type { TickTotals } from "../admission/overload.ts";
import { REFUSALS, type Refuse } from "../admission/limits.ts";

export interface Metrics {
  meter: RoomServices["meter"];
  refuse: Refuse;
  tickTotals: () => TickTotals;
  /** In Prometheus's text format. */
  scrape(): Promise<string>;
}

export function createMetrics(rooms: ReadonlySet<GameRoom>, storage: Storage): Metrics {
  const registry = new Registry();
  const readings = readingsIn(registry);
  measureRooms(readings, rooms);
  measureStorage(readings, storage);

  const duration = new TimeHistogram(
    "tickfire_tick_duration_seconds",
    "How long one room's tick took, with its patch.",
    [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30],
  );
  const lateness = new TimeHistogram(
    "tickfire_tick_lateness_seconds",
    "How long after its time a tick began.",
    [1, 2, 5, 10, 15, 30, 60, 150, 500],
  );
  const refusals = new Counter({
    name: "tickfire_refusals_total",
    help: "Requests, connections and frames that were turned away.",
    registers: [registry],
    labelNames: ["reason"],
  });
  for (const reason of Object.keys(REFUSALS)) refusals.inc({ reason }, 0);

  return {
    meter: {
      tick(durationMs, latenessMs): void {
        duration.observe(durationMs);
        lateness.observe(latenessMs);
      },
      ...countTraffic(readings),
      refused: (reason) => refusals.inc({ reason }),
    },
    refuse(reason): ServerError {
      refusals.inc({ reason });
      const [status, message] = REFUSALS[reason];
      return new ServerError(status, message);
    },
    tickTotals: () => ({
      ticks: duration.count(),
      tickingMs: duration.totalMs,
      latenessMs: lateness.totalMs,
    }),
    async scrape(): Promise<string> {
      // Node's own metrics start samplers that cannot be stopped, so a server that nobody scrapes goes without.
      if (register.getMetricsAsArray().length === 0) collectDefaultMetrics();
      return [duration, lateness, await registry.metrics(), await register.metrics()].join("\n");
    },
  };
}

function measureRooms({ gauge }: Readings, rooms: ReadonlySet<GameRoom>): void {
  const sumOf = (count: (room: GameRoom) => number) => (): number =>
    [...rooms].reduce((sum, room) => sum + count(room), 0);
  const people = sumOf((room) => room.metadata.people);
  const bots = sumOf((room) => room.metadata.bots);
  const clients = sumOf((room) => room.clients.length);
  const datagramClients = sumOf(
    (room) =>
      room.controller.seating.members.filter(({ connection }) => connection?.path === "datagrams").length,
  );
  gauge("rooms", "Rooms in this process.", () => rooms.size);
  gauge("players", "People who play or wait to.", people);
  gauge("bots", "Computer players.", bots);
  gauge("clients", "Connected clients, spectators included.", clients);
  gauge("datagram_clients", "Connected clients whose datagrams are arriving.", datagramClients);
}

function measureStorage({ counter, gauge }: Readings, storage: Storage): void {
  gauge("storage_up", "1 if matches are being kept, 0 if writes fail or only memory holds them.", () =>
    Number(storage.health().status === "ok"),
  );
  gauge(
    "storage_waiting_matches",
    "Matches that are over and not yet written.",
    () => storage.health().waiting,
  );
  counter(
    "storage_lost_matches_total",
    "Matches that the queue had no room for.",
    () => storage.health().lost,
  );
  counter(
    "storage_lost_replays_total",
    "Replays that it had no room for.",
    () => storage.health().lostReplays,
  );
}
