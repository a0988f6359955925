export type Level = "low" | "medium" | "high";
export type Quality = Level | "auto";

interface LevelRow {
  readonly antialias: boolean;
  readonly maxPixelRatio: number;
  readonly maxPixels: number;
  /** On "auto", a median frame longer than this steps down to `next`. */
  readonly slowMs: number;
  readonly next: Level;
}

/** A screen that is held to 30 frames a second to save its battery is not slow enough for "low". */
export const LEVELS: Readonly<Record<Level, LevelRow>> = {
  high: { antialias: true, maxPixelRatio: 2, maxPixels: 3840 * 2160, slowMs: 24, next: "medium" },
  medium: { antialias: false, maxPixelRatio: 1.5, maxPixels: 1920 * 1080, slowMs: 45, next: "low" },
  low: { antialias: false, maxPixelRatio: 1, maxPixels: 1024 * 576, slowMs: Infinity, next: "low" },
};

const SAMPLE_MS = 1000;
const SAMPLE_FRAMES = 7;

/** Picks the level. It goes by the median frame, so a hiccup or a hidden tab changes nothing. */
export class Governor {
  level: Level = "high";
  #quality: Quality = "auto";
  #lastMs: number | undefined;
  #sampledMs: number = 0;
  readonly #gapsMs: number[] = [];

  choose(quality: Quality): void {
    if (quality === this.#quality) return;
    this.#quality = quality;
    this.level = quality === "auto" ? "high" : quality;
  }

  countFrame(nowMs: number): void {
    const gapMs = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    if (this.#quality !== "auto" || gapMs <= 0) return;
    this.#sampledMs += gapMs;
    if (this.#gapsMs.push(gapMs) < SAMPLE_FRAMES || this.#sampledMs < SAMPLE_MS) return;
    const medianMs = this.#gapsMs.sort((a, b) => a - b)[this.#gapsMs.length >> 1];
    if (medianMs > LEVELS[this.level].slowMs) this.level = LEVELS[this.level].next;
    this.#gapsMs.length = this.#sampledMs = 0;
  }
}
