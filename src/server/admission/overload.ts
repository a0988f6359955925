const SAMPLE_MS: number = 500;
/** A sign must last for this many samples, so that one stall or one garbage collection refuses nobody. */
const SAMPLES: number = 4;
/** The mean over a sample's ticks. On a process with time to spare it is about 1 ms. */
const LATE_MS: number = 20;
/** Ticks start to queue behind each other past this share of a core, of which they are themselves over half. */
const NEARLY_FULL = { cpuShare: 0.85, tickingShare: 0.45 };

/** Totals since the start. */
export interface TickTotals {
  ticks: number;
  tickingMs: number;
  latenessMs: number;
}

interface LoadSample extends TickTotals {
  timeMs: number;
  cpuMs: number;
}

/** Whether ticks are late, whatever the cause, or are about to be. `samples` has the latest last. */
export function isOverloaded(samples: readonly LoadSample[]): boolean {
  if (samples.length <= SAMPLES) return false;
  const recent = samples.slice(-1 - SAMPLES);
  const growth = (key: keyof LoadSample, from: number = 0, to: number = SAMPLES): number =>
    recent[to][key] - recent[from][key];
  const isLate = recent
    .slice(1)
    .every((_, at) => growth("latenessMs", at, at + 1) > LATE_MS * growth("ticks", at, at + 1));
  const isNearlyFull =
    growth("cpuMs") > NEARLY_FULL.cpuShare * growth("timeMs") &&
    growth("tickingMs") > NEARLY_FULL.tickingShare * growth("timeMs");
  return isLate || isNearlyFull;
}

export function watchLoad(tickTotals: () => TickTotals): { overloaded: () => boolean; stop: () => void } {
  const samples: LoadSample[] = [];
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage();
    samples.push({ ...tickTotals(), timeMs: performance.now(), cpuMs: (user + system) / 1000 });
    if (samples.length > SAMPLES + 1) samples.shift();
  }, SAMPLE_MS);
  return { overloaded: () => isOverloaded(samples), stop: () => clearInterval(timer) };
}
