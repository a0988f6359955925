import { signal, type Signal } from "@preact/signals";
import { clamp, type Point, tiles } from "../../../src/sim/units.ts";
import { modeLookOf } from "../../modes/index.ts";
import type { Effect, Frame } from "../../net/frame.ts";
import type { Playback } from "../playback.ts";

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4];
/** In place of a seat to follow. */
export const WHOLE_MAP: number = -1;

/** A longer gap between frames means that the page was hidden, and the replay waits. */
const AWAY_MS = 1000;
/** Long enough to see how someone fell before the camera moves on. */
const LINGER_MS = 1500;

/** A kill or a goal, for the seek bar. */
export interface Marker {
  readonly ms: number;
  readonly effect: Extract<Effect, { kind: "kill" | "mode" }>;
}

/** The controls of one replay: where it stands, how fast it runs, and what the camera shows. */
export class ReplayPlayer {
  readonly playback: Playback;
  readonly file: Blob;
  readonly markers: readonly Marker[];
  readonly timeMs: Signal<number> = signal(0);
  readonly isPaused: Signal<boolean> = signal(false);
  readonly speed: Signal<number> = signal(1);
  /** A seat, which outlasts those who leave it, or `WHOLE_MAP`. */
  readonly watched: Signal<number>;
  /** It stands still while the seek bar is held. */
  isHeld: boolean = false;
  /** The next frame does not follow from the last. */
  hasJumped: boolean = true;
  #lastMs = -Infinity;

  constructor(playback: Playback, file: Blob, ownName: string) {
    const { result, moments, tickMs, mode } = playback.replay;
    this.playback = playback;
    this.file = file;
    this.markers = moments.flatMap(({ tick, events }) =>
      (events.length > 0 ? playback.effectsOn(tick) : []).flatMap((effect) =>
        effect.kind === "kill" || (effect.kind === "mode" && modeLookOf(mode).events?.[effect.name]?.mark)
          ? { ms: tick * tickMs, effect }
          : [],
      ),
    );
    const people = result.players.filter(({ bot }) => !bot);
    const first = people.find(({ name }) => name === ownName) ?? people[0] ?? result.players[0];
    this.watched = signal(first?.seat ?? WHOLE_MAP);
  }

  get isAtEnd(): boolean {
    return this.timeMs.value >= this.playback.durationMs;
  }

  seek(ms: number): void {
    this.timeMs.value = clamp(ms, 0, this.playback.durationMs);
    this.hasJumped = true;
  }

  /** At the end, it starts again. */
  togglePause(): void {
    this.isPaused.value = !this.isPaused.value && !this.isAtEnd;
    if (this.isAtEnd) this.seek(0);
  }

  changeSpeed(steps: number): void {
    this.speed.value = SPEEDS[clamp(SPEEDS.indexOf(this.speed.value) + steps, 0, SPEEDS.length - 1)];
  }

  /** The whole map comes between the last player and the first. */
  watchNext(steps: number): void {
    const seats = [WHOLE_MAP, ...this.playback.momentAt(this.timeMs.value).roster.map(({ seat }) => seat)];
    this.watched.value = seats.at((seats.indexOf(this.watched.value) + steps) % seats.length)!;
  }

  frame(realMs: number): Frame {
    const frameMs = realMs - this.#lastMs;
    const { playback, timeMs, hasJumped } = this;
    this.#lastMs = realMs;
    this.hasJumped = false;
    if (hasJumped) return playback.seek(timeMs.value);
    if (!this.isPaused.value && !this.isHeld && frameMs < AWAY_MS)
      timeMs.value = Math.min(playback.durationMs, timeMs.value + frameMs * this.speed.value);
    return playback.advance(timeMs.value);
  }

  /** What the camera shows. While the watched player is out, that is everyone who is left. */
  cameraFor({ players, map, match, nowMs }: Frame): {
    follow: string | undefined;
    framed?: readonly Point[];
  } {
    const watched = players.find(({ member }) => member.seat === this.watched.value);
    const corners = [
      { x: 0, y: 0 },
      { x: tiles(map.width), y: tiles(map.height) },
    ];
    if (!watched) return { follow: undefined, framed: corners };
    const { sessionId } = watched.member;
    const wasDown = this.playback.momentAt(nowMs - LINGER_MS).players.get(sessionId)?.hp === 0;
    const isOut = watched.hp === 0 && wasDown && !match.mode.respawnTicks;
    return { follow: sessionId, framed: isOut ? players.filter(({ hp }) => hp > 0) : undefined };
  }
}
