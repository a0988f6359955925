import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";

/**
 * On a machine with much memory, V8 lets the heap grow fourfold between full collections. A closed room keeps its
 * buffers until then, and malloc never gives the peak back. V8 reads this flag anew after each collection.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=50");
}

/** For a worker thread, whose young generation would otherwise grow as large as the main thread's. */
export const WORKER_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 4 };
