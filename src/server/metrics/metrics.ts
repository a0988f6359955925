import { ServerError } from "@colyseus/core";
import { collectDefaultMetrics, Counter, Gauge, register, Registry } from "prom-client";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { RoomServices } from "../../rooms/services.ts";
import type { Storage } from "../../storage/storage.ts";
import { measureStorage } from "./storage-metrics.ts";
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
  measureStorage(registry, () => storage.health());
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `tickfire_${name}`,
    help,
    registers: [registry],
  });

  // These grow with every message, so they are plain numbers until a scrape reads them.
  const totals = { droppedInputs: 0 };
  const total = (name: string, help: string, key: keyof typeof totals): Counter =>
    new Counter({
      ...named(name, help),
      collect(): void {
        this.reset();
        this.inc(totals[key]);
      },
    });
  total("dropped_inputs_total", "Inputs that were acknowledged and not run.", "droppedInputs");

  const overRooms = (name: string, help: string, count: (room: GameRoom) => number): Gauge =>
    new Gauge({
      ...named(name, help),
      collect(): void {
        this.set([...rooms].reduce((sum, room) => sum + count(room), 0));
      },
    });
  overRooms("rooms", "Rooms in this process.", () => 1);
  overRooms("players", "People who play or wait to.", (room) => room.metadata.people);
  overRooms("bots", "Computer players.", (room) => room.metadata.bots);
  overRooms("clients", "Connected clients, spectators included.", (room) => room.clients.length);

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
    ...named("refusals_total", "Requests, connections and frames that were turned away."),
    labelNames: ["reason"],
  });
  for (const reason of Object.keys(REFUSALS)) refusals.inc({ reason }, 0);

  return {
    meter: {
      tick(durationMs, latenessMs): void {
        duration.observe(durationMs);
        lateness.observe(latenessMs);
      },
      ...countTraffic(registry, rooms),
      droppedInputs: (count) => void (totals.droppedInputs += count),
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
