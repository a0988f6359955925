/**
 * Keeps some fields of a schema equal to what it is given. A schema's setter would skip an unchanged value
 * by itself, but calling some 200 of them on every tick is a tenth of the server's CPU.
 */
export class DirtyFieldWriter<T extends object> {
  readonly target: T;
  readonly #last: unknown[] = [];

  constructor(target: T) {
    this.target = target;
  }

  /** Each call must give the same fields, in the same order. */
  show(values: Partial<T>): void {
    let index = 0;
    for (const field in values) {
      const value = values[field] as T[typeof field];
      if (value !== this.#last[index]) this.#last[index] = this.target[field] = value;
      index++;
    }
  }
}
