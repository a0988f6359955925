import { type DuelName, DUELS } from "./duels.ts";

export type Screen = "shooter" | "target";

/** A remote player who stands still for this long is seen to. */
export const FREEZE_MS: number = 60;

/** Running figures for one measure. */
export class RunningStats {
  count: number = 0;
  sum: number = 0;
  least: number = Infinity;
  most: number = -Infinity;

  get mean(): number {
    return this.sum / this.count;
  }

  add(value: number | boolean): void {
    this.count++;
    this.sum += Number(value);
    this.least = Math.min(this.least, Number(value));
    this.most = Math.max(this.most, Number(value));
  }
}

/** How often something was so: over everything, and apart from either player's stall and the 400 ms after it. */
export class Rate {
  readonly all: RunningStats = new RunningStats();
  readonly betweenStalls: RunningStats = new RunningStats();

  add(isSo: boolean, isCalm: boolean): void {
    this.all.add(isSo);
    if (isCalm) this.betweenStalls.add(isSo);
  }
}

/** Of some shots: whether the screen agreed with the server, and whether the shot passed near the edge of a hit. */
export class Agreement {
  readonly agreed: Rate = new Rate();
  readonly nearEdge: RunningStats = new RunningStats();
}

/** Everything that the lab measures on one link. */
export class Measures {
  readonly keyFrames: RunningStats = new RunningStats();
  readonly ball = {
    pickUpFrames: new RunningStats(),
    calmPickUpFrames: new RunningStats(),
    kickFrames: new RunningStats(),
    corrections: 0,
    calmCorrections: 0,
  };
  corrections: number = 0;
  serverChanges: number = 0;
  readonly shots = { shown: 0, seenByTarget: 0, onServer: 0, ammoSpent: 0 };
  readonly interpolationMs: RunningStats = new RunningStats();
  readonly jerkyFrames: Rate = new Rate();
  /** Of `FREEZE_MS` or more, in the time that remote players were watched. */
  readonly freezes = { count: 0, watchedMs: 0 };
  /** Whether the frame was drawn with datagrams flowing. */
  readonly datagramFrames: RunningStats = new RunningStats();
  readonly inputWaitMs: RunningStats = new RunningStats();
  readonly duels = Object.fromEntries(
    Object.keys(DUELS).map((name) => [name, { shooter: new Agreement(), target: new Agreement() }]),
  ) as Record<DuelName, Record<Screen, Agreement>>;
  /** While two players push: each correction, and how far the player is drawn to move in each frame. */
  readonly pushUnits: RunningStats = new RunningStats();
  readonly pushFrameUnits: RunningStats = new RunningStats();
}
