import type { Path } from "../../datagrams/channel.ts";
import type { RoomServices } from "../../rooms/services.ts";
import type { Readings } from "./readings.ts";

type TrafficMeter = Pick<RoomServices["meter"], "frameIn" | "bytesIn" | "bytesOut" | "droppedInputs">;

/** Counts what each path carries. */
export function countTraffic({ counter }: Readings): TrafficMeter {
  const perPath = (): Record<Path, number> => ({ websocket: 0, datagrams: 0 });
  const [frames, received, sent] = [perPath(), perPath(), perPath()];
  let droppedInputs = 0;
  counter(
    "received_bytes_total",
    "Payload bytes that rooms received by WebSocket.",
    () => received.websocket,
  );
  counter("sent_bytes_total", "Payload bytes that rooms sent by WebSocket.", () => sent.websocket);
  counter(
    "datagram_received_bytes_total",
    "Payload bytes that rooms received by datagram.",
    () => received.datagrams,
  );
  counter("datagram_sent_bytes_total", "Payload bytes that rooms sent by datagram.", () => sent.datagrams);
  counter(
    "received_frames_total",
    "Frames from clients, each counted once.",
    () => frames.websocket + frames.datagrams,
  );
  counter(
    "datagram_first_frames_total",
    "Frames from clients that a datagram brought first.",
    () => frames.datagrams,
  );
  counter("dropped_inputs_total", "Inputs that were acknowledged and not run.", () => droppedInputs);
  return {
    frameIn: (path) => void (frames[path] += 1),
    bytesIn: (count, path) => void (received[path] += count),
    bytesOut: (count, path) => void (sent[path] += count),
    droppedInputs: (count) => void (droppedInputs += count),
  };
}
