import { random } from "../sim/random.ts";

/** A bot's only source of chance. The same seed gives the same rolls, so matches replay. */
export class Dice {
  readonly #seed: number;
  #rolls = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  between(least: number, most: number): number {
    return least + (most - least) * random(this.#seed, this.#rolls++);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  /** Within ±`most`, and more often small than large. */
  error(most: number): number {
    return this.between(0, most) - this.between(0, most);
  }
}
