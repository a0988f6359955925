import type { NetworkConditions } from "../../client/net/connection/network-simulator.ts";
import type { Lineup } from "./scenes.ts";

/** What a link's rows must meet. A row with no limit only reports. */
export interface Limits {
  readonly interpolationMs: number;
  /** The share of all frames. */
  readonly jerkyFrames: number;
  readonly freezesPerMinute: number;
  /** The share of the time that datagrams may be open. A link that loses nothing must not pay for them. */
  readonly datagrams?: number;
  readonly corrections?: number;
  readonly inputWaitMs?: number;
  /** These are shares of all shots. Swings are held to the limit for hitscan, and bombs to that for projectiles. */
  readonly hitscan?: number;
  readonly projectiles?: number;
  /** On the shooter's screen alone. */
  readonly closeRange: number;
  /** No netcode can hide a stall, so a link that has them is also held to tighter limits between them. */
  readonly betweenStalls?: Pick<Limits, "jerkyFrames" | "hitscan" | "projectiles" | "closeRange">;
}

export interface LabLink {
  readonly title: string;
  readonly conditions: NetworkConditions;
  readonly lineup: Lineup;
  /** Projectiles are held to their limit from this far. */
  readonly farTiles: number;
  readonly limits: Limits;
}

const EVERY_SCENE: Lineup = {
  rifles: 6,
  guns: 4,
  closeGuns: 3,
  walls: 2,
  bounces: 2,
  swings: 4,
  bombs: 5,
  keys: 1,
  ball: 1,
  pushing: 1,
};
const HITS = { corrections: 0, hitscan: 0.995, projectiles: 0.99, closeRange: 0.99 };

export const LINKS = {
  clean: {
    title: "Clean: 0 ms",
    conditions: { delayMs: 0, jitterMs: 0 },
    lineup: EVERY_SCENE,
    farTiles: 4,
    limits: {
      ...HITS,
      interpolationMs: 40,
      jerkyFrames: 0.002,
      freezesPerMinute: 0,
      inputWaitMs: 15,
      datagrams: 0,
    },
  },
  usual: {
    title: "Usual: 80 ms ±10",
    conditions: { delayMs: 40, jitterMs: 10 },
    lineup: EVERY_SCENE,
    farTiles: 4,
    limits: {
      ...HITS,
      interpolationMs: 50,
      jerkyFrames: 0.003,
      freezesPerMinute: 0,
      inputWaitMs: 30,
      datagrams: 0,
    },
  },
  bad: {
    title: "Bad: 200 ms ±30, stalls",
    conditions: { delayMs: 100, jitterMs: 30, stall: { lastsMs: 240, everyMs: 10_000 } },
    lineup: EVERY_SCENE,
    farTiles: 6,
    limits: {
      corrections: 0,
      interpolationMs: 80,
      jerkyFrames: 0.07,
      freezesPerMinute: 13,
      inputWaitMs: 50,
      hitscan: 0.97,
      projectiles: 0.95,
      closeRange: 0.99,
      betweenStalls: { jerkyFrames: 0.005, hitscan: 0.995, projectiles: 0.97, closeRange: 0.99 },
    },
  },
  light: {
    title: "80 ms ±5, 0.5% lost",
    conditions: { delayMs: 40, jitterMs: 5, loss: { share: 0.005, runLength: 1 } },
    lineup: { rifles: 6, closeGuns: 2 },
    farTiles: 4,
    limits: { ...HITS, interpolationMs: 45, jerkyFrames: 0.002, freezesPerMinute: 0.5 },
  },
  lossy: {
    title: "80 ms ±5, 2% lost",
    conditions: { delayMs: 40, jitterMs: 5, loss: { share: 0.02, runLength: 1 } },
    lineup: EVERY_SCENE,
    farTiles: 4,
    limits: { ...HITS, interpolationMs: 50, jerkyFrames: 0.003, freezesPerMinute: 1 },
  },
  heavy: {
    title: "150 ms ±15, 5% lost in runs of 2",
    conditions: { delayMs: 75, jitterMs: 15, loss: { share: 0.05, runLength: 2 } },
    lineup: { rifles: 6, closeGuns: 2 },
    farTiles: 6,
    limits: { interpolationMs: 80, jerkyFrames: 0.012, freezesPerMinute: 2, closeRange: 0.99 },
  },
} as const satisfies Record<string, LabLink>;

export type LinkName = keyof typeof LINKS;
