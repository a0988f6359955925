import type { Logger } from "pino";
import type { MapCatalog } from "../maps/catalog.ts";
import type { Storage } from "../storage/storage.ts";
import type { AddressLimits } from "./admission/addresses.ts";
import type { WorkQueue } from "./admission/work-queue.ts";
import type { Cluster } from "./cluster/cluster.ts";
import type { PublishedMaps } from "./maps/published-maps.ts";
import type { Metrics } from "./metrics/metrics.ts";
import type { Settings } from "./settings.ts";
import type { Halls } from "./tournaments/halls.ts";

/** The parts of a running server that its HTTP routes use. */
export interface Hosting extends Metrics {
  settings: Settings;
  monitorPassword: string;
  log: Logger;
  maps: MapCatalog;
  published: PublishedMaps;
  cluster: Cluster;
  storage: Storage;
  halls: Halls;
  addresses: AddressLimits;
  work: WorkQueue;
}
