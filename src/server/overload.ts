import { performance } from "node:perf_hooks";

const SAMPLE_MS: number = 500;
const WINDOW_SAMPLES: number = 4;
/** Ticks queue up behind each other sharply past this share of the event loop's time. */
const BUSY_SHARE: number = 0.8;
/** Below this share of the time in ticks, something else is keeping the machine busy, and fewer rooms would not help. */
const TICKING_SHARE: number = 0.25;

/** Times since the start: how long the event loop worked, how long it waited, and how long ticks took. */
export interface LoadSample {
  active: number;
  idle: number;
  tickingMs: number;
}

export function isOverloaded(from: LoadSample, to: LoadSample): boolean {
  const activeMs = to.active - from.active;
  const spanMs = activeMs + to.idle - from.idle;
  return activeMs > BUSY_SHARE * spanMs && to.tickingMs - from.tickingMs > TICKING_SHARE * spanMs;
}

/** Judges the last two seconds, so that one stall or one garbage collection refuses nobody. */
export function watchLoad(tickingMs: () => number): { overloaded: () => boolean; stop: () => void } {
  const samples: LoadSample[] = [];
  const timer = setInterval(() => {
    samples.push({ ...performance.eventLoopUtilization(), tickingMs: tickingMs() });
    if (samples.length > WINDOW_SAMPLES + 1) samples.shift();
  }, SAMPLE_MS);
  return {
    overloaded: () => samples.length > WINDOW_SAMPLES && isOverloaded(samples[0], samples[WINDOW_SAMPLES]),
    stop: () => clearInterval(timer),
  };
}
