import type { Input } from "../../../src/sim/input.ts";
import type { ItemFields } from "../../../src/sim/items.ts";
import { type Pawn, stepPawn, type Surroundings } from "../../../src/sim/pawn.ts";
import type { Shot } from "../../../src/sim/combat/shot.ts";
import { lengthOf, lerp, type Point } from "../../../src/sim/units.ts";
import { ErrorSmoother } from "./error-smoother.ts";
import type { SendTimes } from "./input-clock.ts";
import { PredictedItems } from "./predicted-items.ts";

/** The fields of a pawn that only the server changes. A difference in any other means that the prediction was wrong. */
const SERVER_FIELDS: ReadonlySet<string> = new Set<keyof Pawn>(["id", "team", "character", "hp", "charge"]);

/** What surrounds a step and is not itself predicted. Its `players` are the others. */
export type Backdrop = Omit<Surroundings, "items">;

/** An input that the server has yet to acknowledge, and what we expect it to make of it. */
interface Pending extends SendTimes {
  readonly sequence: number;
  readonly input: Input;
  expected: Pawn;
}

/** What the server did on a tick that no client could have foreseen. */
export interface Surprises {
  /** It moved the player: a spawn, a teleport or a new match. */
  readonly warped: boolean;
  /** A hit, a pick-up or a change of phase. */
  readonly intervened: boolean;
}

/** The local player, run ahead of the server by the same `stepPawn`. */
export class Prediction {
  pawn: Pawn;
  readonly items: PredictedItems = new PredictedItems();
  readonly pending: Pending[] = [];
  corrections: number = 0;
  serverChanges: number = 0;
  correctionUnits: number = 0;
  /** The state that we expect for the latest acknowledged input. */
  #expected: Pawn;
  /** The player is drawn on the way from here to `pawn`, so that steps look smooth at any frame rate. */
  #previous: Point;
  readonly #error = new ErrorSmoother();

  constructor(server: Pawn) {
    this.pawn = { ...server };
    this.#expected = this.#previous = server;
  }

  /** Units a step. */
  get velocity(): Point {
    return { x: this.pawn.x - this.#previous.x, y: this.pawn.y - this.#previous.y };
  }

  /** Where an input would take the player, without taking it. */
  tryStep(input: Input, around: Backdrop): Pawn {
    const trial = { ...this.pawn };
    stepPawn(trial, input, { ...around, items: [] });
    return trial;
  }

  step(input: Input, around: Backdrop): Shot | undefined {
    this.#previous = { x: this.pawn.x, y: this.pawn.y };
    this.items.beginStep();
    return this.#run(input, around);
  }

  /** Keeps the input of the latest step until the server acknowledges it. */
  remember(sequence: number, input: Input, times: SendTimes): void {
    this.pending.push({ ...times, sequence, input, expected: { ...this.pawn } });
  }

  /** Lets go of the inputs up to `sequence`, and gives them. */
  acknowledge(sequence: number): Pending[] {
    const count = this.pending.findLastIndex((pending) => pending.sequence <= sequence) + 1;
    if (count > 0) this.#expected = this.pending[count - 1].expected;
    return this.pending.splice(0, count);
  }

  /**
   * Takes the server's word, and replays the inputs that it has yet to run. When the prediction was
   * right, this arrives at exactly the same state. Otherwise the difference fades out on screen.
   */
  reconcile(
    server: Pawn,
    items: readonly ItemFields[],
    surprises: Surprises,
    aroundAt: (stepsAhead: number) => Backdrop,
  ): void {
    const shown = this.pawn;
    this.pawn = { ...server };
    this.items.reconcile(items, surprises.warped, () =>
      this.pending.forEach((pending, index) => {
        this.#run(pending.input, aroundAt(index + 1));
        pending.expected = { ...this.pawn };
      }),
    );

    const dx = this.pawn.x - shown.x;
    const dy = this.pawn.y - shown.y;
    this.#previous = { x: this.#previous.x + dx, y: this.#previous.y + dy };
    if (surprises.warped) this.#error.clear();
    else this.#error.absorb(dx, dy);
    if (!surprises.warped && (dx !== 0 || dy !== 0)) this.correctionUnits = lengthOf(dx, dy);
    this.#count(server, shown, surprises);
  }

  /** Where to draw the player, `fraction` of the way through the latest step. */
  draw(fraction: number, frameMs: number): Point {
    const error = this.#error;
    error.fade(frameMs);
    return {
      x: lerp(this.#previous.x, this.pawn.x, fraction) + error.x,
      y: lerp(this.#previous.y, this.pawn.y, fraction) + error.y,
    };
  }

  /** The predicted part of one tick, in the order of `tickWorld`. */
  #run(input: Input, backdrop: Backdrop): Shot | undefined {
    const around = { ...backdrop, players: [...backdrop.players, this.pawn], items: this.items.items };
    const shot = stepPawn(this.pawn, input, around);
    if (around.phase === "playing") around.mode.predicted?.moveItems(around);
    return shot;
  }

  #count(server: Pawn, shown: Pawn, { warped, intervened }: Surprises): void {
    const expected = this.#expected;
    const differs = (Object.keys(server) as (keyof Pawn)[]).some(
      (field) =>
        !SERVER_FIELDS.has(field) && (server[field] !== expected[field] || this.pawn[field] !== shown[field]),
    );
    if (differs && !warped && !intervened) this.corrections++;
    else if (differs || server.charge !== expected.charge) this.serverChanges++;
    this.#expected = server;
  }
}
