import { performance } from "node:perf_hooks";

const SAMPLE_MS: number = 500;
/** Ticks queue up behind each other sharply past this share of a core. */
const FULL = { samples: 4, cpuShare: 0.85 };
/** A process that is held to part of a core never uses that much. Its sign is an event loop that does not rest. */
const STARVED = { samples: 20, activeShare: 0.97 };
/** Ticks are about 0.6 of a full core. Far below that, the work is a rush of joins, or not the game's at all. */
const TICKING_SHARE: number = 0.45;

/** Totals since the start, in ms: the event loop at work and at rest, the CPU time, and the time in ticks. */
interface LoadSample {
  active: number;
  idle: number;
  cpuMs: number;
  tickingMs: number;
}

/** `samples` are half a second apart, the latest last. One stall or one garbage collection refuses nobody. */
export function isOverloaded(samples: readonly LoadSample[]): boolean {
  const exceeds = (window: number, key: keyof LoadSample, share: number): boolean => {
    const [from, to] = [samples.at(-1 - window), samples.at(-1)];
    if (!from || !to) return false;
    const spanMs = to.active + to.idle - from.active - from.idle;
    return to[key] - from[key] > share * spanMs && to.tickingMs - from.tickingMs > TICKING_SHARE * spanMs;
  };
  return (
    exceeds(FULL.samples, "cpuMs", FULL.cpuShare) || exceeds(STARVED.samples, "active", STARVED.activeShare)
  );
}

export function watchLoad(tickingMs: () => number): { overloaded: () => boolean; stop: () => void } {
  const samples: LoadSample[] = [];
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage();
    samples.push({
      ...performance.eventLoopUtilization(),
      cpuMs: (user + system) / 1000,
      tickingMs: tickingMs(),
    });
    if (samples.length > STARVED.samples + 1) samples.shift();
  }, SAMPLE_MS);
  return { overloaded: () => isOverloaded(samples), stop: () => clearInterval(timer) };
}
