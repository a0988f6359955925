import { createHistogram, type Histogram, monitorEventLoopDelay, performance } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { CHARACTERS } from "../../src/sim/characters.ts";
import { Pilot } from "./pilot.ts";

export interface SwarmPlan {
  endpoint: string;
  clients: number;
  /** In seconds: to bring them all in, and to play once they are. */
  ramp: number;
  duration: number;
  mode: string;
  map?: string;
  room?: string;
}

export interface Spread {
  p50: number;
  p99: number;
  max: number;
}

export interface SwarmReport {
  clients: number;
  joins: number;
  /** By cause. */
  failures: Record<string, number>;
  drops: number;
  joinMs: Spread;
  roundTripMs: Spread;
  patchGapMs: Spread;
  patches: number;
  /** The mean share of packets lost, and how many clients have datagrams open. */
  loss: number;
  datagramClients: number;
  /** Bots bump into each other, so there are always some. */
  corrections: number;
  shots: number;
  deaths: number;
  bytesDownPerPatch: number;
  bytesUpPerPatch: number;
  driver: { busyShare: number; delayMsP99: number; isBottleneck: boolean };
}

const SAMPLE_MS = 500;
/** Past either, the gaps and round trips say more about this process than about the server. */
const BUSY_SHARE = 0.85;
const LOOP_DELAY_MS = 30;

/** Plays some bots against a server for a set time, and reports what they saw. */
export async function runSwarm(
  plan: SwarmPlan,
  onProgress: (soFar: SwarmReport, seconds: number) => void,
): Promise<SwarmReport> {
  const pilots: Pilot[] = [];
  const [joinMs, roundTripMs, patchGapMs] = [createHistogram(), createHistogram(), createHistogram()];
  const counts = { joins: 0, drops: 0, patches: 0 };
  const corrections = new Map<object, number>();
  const loopDelay = monitorEventLoopDelay();
  const loopAtStart = performance.eventLoopUtilization();

  function launch(index: number): void {
    const startMs = performance.now();
    const options = {
      name: `Swarm ${index + 1}`,
      character: CHARACTERS[index % CHARACTERS.length].id,
      mode: plan.mode,
      map: plan.map,
    };
    let hasJoined = false;
    const pilot: Pilot = new Pilot(plan.endpoint, { options, roomId: plan.room }, index, () => {
      const { status, room } = pilot.session;
      if (status.is === "reconnecting") counts.drops++;
      if (status.is !== "connected") return;
      if (!hasJoined) record(joinMs, performance.now() - startMs);
      if (!hasJoined) counts.joins++;
      hasJoined = true;
      let lastMs: number | undefined;
      room?.onStateChange(() => {
        counts.patches++;
        if (lastMs !== undefined) record(patchGapMs, performance.now() - lastMs);
        lastMs = performance.now();
      });
    });
    pilots.push(pilot);
  }

  function report(): SwarmReport {
    const failures: Record<string, number> = {};
    for (const { status } of pilots.map(({ session }) => session)) {
      const cause = status.is === "failed" ? `${status.failure}: ${status.detail}` : status.is;
      if (status.is !== "connected") failures[cause] = (failures[cause] ?? 0) + 1;
    }
    const total = (count: (pilot: Pilot) => number): number =>
      pilots.reduce((sum, pilot) => sum + count(pilot), 0);
    const perPatch = (bytes: number): number => rounded(bytes / Math.max(1, counts.patches));
    const busyShare = rounded(performance.eventLoopUtilization(loopAtStart).utilization);
    const delayMsP99 = rounded(loopDelay.percentile(99) / 1e6);
    return {
      clients: plan.clients,
      ...counts,
      failures,
      joinMs: spread(joinMs),
      roundTripMs: spread(roundTripMs),
      patchGapMs: spread(patchGapMs),
      loss: Number((total(({ session }) => session.stats.loss) / Math.max(1, counts.joins)).toFixed(4)),
      datagramClients: total(({ session }) => Number(session.stats.path === "datagrams")),
      corrections: [...corrections.values()].reduce((sum, count) => sum + count, 0),
      shots: total((pilot) => pilot.counts.shots),
      deaths: total((pilot) => pilot.counts.deaths),
      bytesDownPerPatch: perPatch(total(({ session }) => session.simulator.bytesIn)),
      bytesUpPerPatch: perPatch(total(({ session }) => session.simulator.bytesOut)),
      driver: { busyShare, delayMsP99, isBottleneck: busyShare > BUSY_SHARE || delayMsP99 > LOOP_DELAY_MS },
    };
  }

  loopDelay.enable();
  const startMs = performance.now();
  const sampler = setInterval(() => {
    for (const { session } of pilots) {
      const { game, stats } = session;
      if (stats.roundTripMs !== 0) record(roundTripMs, stats.roundTripMs);
      // Each connection counts from 0.
      if (game) corrections.set(game, stats.corrections);
    }
    onProgress(report(), (performance.now() - startMs) / 1000);
  }, SAMPLE_MS);

  for (let index = 0; index < plan.clients; index++) {
    const waitMs = startMs + (plan.ramp * 1000 * index) / plan.clients - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    launch(index);
  }
  await Promise.all(pilots.map((pilot) => pilot.joined));
  if (counts.joins > 0) await sleep(plan.duration * 1000);
  clearInterval(sampler);
  loopDelay.disable();
  const result = report();
  for (const pilot of pilots) pilot.stop();
  return result;
}

/** A histogram holds whole numbers from 1 up, so it is given microseconds. */
function record(histogram: ReturnType<typeof createHistogram>, ms: number): void {
  histogram.record(Math.max(1, Math.round(ms * 1000)));
}

function spread(histogram: Histogram): Spread {
  const ms = (micros: number): number => rounded(micros / 1000);
  return { p50: ms(histogram.percentile(50)), p99: ms(histogram.percentile(99)), max: ms(histogram.max) };
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
