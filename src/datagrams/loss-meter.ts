/** About fifteen seconds of packets. */
const WINDOW = 500;

/** The share of recent packets that were lost. */
export class LossMeter {
  share: number = 0;
  /** It starts at a tenth of the window, so that one early loss does not read as a dead link. */
  #packets = WINDOW / 10;

  /** One packet has arrived, after this many that did not. */
  add(lost: number): void {
    const packets = this.#packets + lost + 1;
    this.share = (this.share * this.#packets + lost) / packets;
    this.#packets = Math.min(WINDOW, packets);
  }
}
