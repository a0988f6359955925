import { setFlagsFromString } from "node:v8";
import type { ResourceLimits } from "node:worker_threads";

/**
 * On a machine with much memory, V8 lets the heap grow fourfold between full collections. A closed room keeps its
 * buffers until then, and malloc never gives the peak back. Tighter than twofold, a burst of match
 * endings sets off a full collection, which on one core delays the ticks. V8 reads this flag anew after each collection.
 */
export function limitHeapGrowth(): void {
  setFlagsFromString("--heap-growing-percent=100");
}

/** For a worker thread, whose young generation would otherwise grow as large as the main thread's. */
export const WORKER_LIMITS: ResourceLimits = { maxYoungGenerationSizeMb: 4 };
