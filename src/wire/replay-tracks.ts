/* Part of the replay format, so none of this arithmetic may change. */

/** The gas's radius is track 0. Seat `n` has its x in track `1 + 2n`, and its y in the next. */
export const GAS_TRACK: number = 0;
const TRACK_COUNT = 21;
const MAX_VOTE = 64;

export function trackOf(seat: number): number {
  return 1 + 2 * seat;
}

/** Guesses the next value of each number that moves. A replay holds only the error, which is mostly 0. */
export class Tracks {
  readonly #values = new Int32Array(TRACK_COUNT);
  readonly #speeds = new Int32Array(TRACK_COUNT);
  /** How much better it has lately been to guess "the same speed" than "the same place". */
  readonly #steadiness = new Int32Array(TRACK_COUNT);

  guess(track: number): number {
    return this.#values[track] + (this.#steadiness[track] < 0 ? 0 : this.#speeds[track]);
  }

  update(track: number, value: number): void {
    const speed = value - this.#values[track];
    const vote = Math.max(
      -MAX_VOTE,
      Math.min(MAX_VOTE, Math.abs(speed) - Math.abs(speed - this.#speeds[track])),
    );
    this.#steadiness[track] += vote - (this.#steadiness[track] >> 4);
    this.#values[track] = value;
    this.#speeds[track] = speed;
  }
}
