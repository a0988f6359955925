/** Half a minute of patches. */
const WINDOW = 1000;

/** The share of recent packets that were lost. */
export class LossMeter {
  share: number = 0;
  /** It starts at a twentieth of the window, so that one early loss does not read as a dead link. */
  #packets = WINDOW / 20;

  /** One packet has arrived, after this many that did not. */
  add(lost: number): void {
    const packets = this.#packets + lost + 1;
    this.share = (this.share * this.#packets + lost) / packets;
    this.#packets = Math.min(WINDOW, packets);
  }
}
