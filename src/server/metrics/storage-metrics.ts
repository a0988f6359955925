import { Counter, Gauge, type Registry } from "prom-client";
import type { StorageHealth } from "../../wire/result.ts";

export function measureStorage(registry: Registry, health: () => StorageHealth): void {
  const metric = (
    Kind: typeof Counter | typeof Gauge,
    name: string,
    help: string,
    read: () => number,
  ): Counter | Gauge =>
    new Kind({
      name: `tickfire_storage_${name}`,
      help,
      registers: [registry],
      collect(this: Counter | Gauge): void {
        this.reset();
        this.inc(read());
      },
    });
  metric(Gauge, "up", "1 if matches are being kept, 0 if writes fail or only memory holds them.", () =>
    Number(health().status === "ok"),
  );
  metric(Gauge, "waiting_matches", "Matches that are over and not yet written.", () => health().waiting);
  metric(Counter, "lost_matches_total", "Matches that the queue had no room for.", () => health().lost);
  metric(Counter, "lost_replays_total", "Replays that it had no room for.", () => health().lostReplays);
}
