import type { Logger } from "pino";
import type { StorageHealth } from "../wire/result.ts";
import { connect, type Location, migrate } from "./database.ts";
import { MatchQueue } from "./match-queue.ts";
import * as STORES from "./stores.ts";

type Stores = { readonly [Name in keyof typeof STORES]: InstanceType<(typeof STORES)[Name]> };

/** Everything that outlives a room: each store by its name, and the queue that matches reach theirs through. */
export interface Storage extends Stores {
  readonly queue: MatchQueue;
  health(): StorageHealth;
  /** Gives up on whatever still waits. */
  close(): Promise<void>;
}

const MEMORY_REPLAY_CAP_BYTES: number = 32_000_000;

/** Rejects, with the cause, if the database cannot be opened, migrated or written. */
export async function openStorage(location: Location, replayCapBytes: number, log: Logger): Promise<Storage> {
  const isInMemory = !location.folder && !location.url;
  const capBytes = isInMemory ? Math.min(replayCapBytes, MEMORY_REPLAY_CAP_BYTES) : replayCapBytes;
  const db = await connect(location);
  const stores = Object.fromEntries(
    Object.entries(STORES).map(([name, Store]) => [name, new Store(db)]),
  ) as unknown as Stores;
  try {
    await migrate(db, STORES);
    // This proves that it can be written, and applies a cap that was lowered.
    await stores.matches.save([], capBytes);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  const queue = new MatchQueue((records) => stores.matches.save(records, capBytes), log);
  return {
    ...stores,
    queue,
    health: () =>
      isInMemory && queue.health.status === "ok" ? { ...queue.health, status: "memory" } : queue.health,
    close(): Promise<void> {
      queue.close();
      return db.destroy();
    },
  };
}
