import { Counter, Gauge, type Registry } from "prom-client";
import type { Path } from "../../datagrams/channel.ts";
import type { GameRoom } from "../../rooms/game-room.ts";
import type { RoomServices } from "../../rooms/services.ts";

type TrafficMeter = Pick<RoomServices["meter"], "frameIn" | "bytesIn" | "bytesOut">;

/** Counts what each path carries. The counts grow with every message, so they are plain numbers until a scrape reads them. */
export function countTraffic(registry: Registry, rooms: ReadonlySet<GameRoom>): TrafficMeter {
  const perPath = (): Record<Path, number> => ({ websocket: 0, datagrams: 0 });
  const [frames, received, sent] = [perPath(), perPath(), perPath()];
  const total = (name: string, help: string, read: () => number): Counter =>
    new Counter({
      name: `tickfire_${name}_total`,
      help,
      registers: [registry],
      collect(): void {
        this.reset();
        this.inc(read());
      },
    });
  total("received_bytes", "Payload bytes that rooms received by WebSocket.", () => received.websocket);
  total("sent_bytes", "Payload bytes that rooms sent by WebSocket.", () => sent.websocket);
  total(
    "datagram_received_bytes",
    "Payload bytes that rooms received by datagram.",
    () => received.datagrams,
  );
  total("datagram_sent_bytes", "Payload bytes that rooms sent by datagram.", () => sent.datagrams);
  total(
    "received_frames",
    "Frames from clients, each counted once.",
    () => frames.websocket + frames.datagrams,
  );
  total(
    "datagram_first_frames",
    "Frames from clients that a datagram brought first.",
    () => frames.datagrams,
  );
  registry.registerMetric(
    new Gauge({
      name: "tickfire_datagram_clients",
      help: "Connected clients whose datagrams are arriving.",
      registers: [],
      collect(): void {
        const members = [...rooms].flatMap((room) => room.controller.seating.members);
        this.set(members.filter(({ connection }) => connection?.path === "datagrams").length);
      },
    }),
  );
  return {
    frameIn: (path) => void (frames[path] += 1),
    bytesIn: (count, path) => void (received[path] += count),
    bytesOut: (count, path) => void (sent[path] += count),
  };
}
