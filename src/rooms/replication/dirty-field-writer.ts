import type { ScalarField } from "../../wire/fields.ts";

/**
 * Keeps some fields of a schema equal to what it is given. A schema's setter would skip an unchanged value
 * by itself, but calling some 200 of them on every tick is a tenth of the server's CPU.
 * It must be given every scalar field but those that are `SetElsewhere`. One that changes on most ticks is
 * cheaper to set directly.
 */
export class DirtyFieldWriter<T extends object, SetElsewhere extends keyof T = never> {
  readonly target: T;
  readonly #last: unknown[] = [];

  constructor(target: T) {
    this.target = target;
  }

  /** Each call must give the same fields, in the same order. */
  show(values: Pick<T, Exclude<ScalarField<T>, SetElsewhere>>): void {
    let index = 0;
    for (const field in values) {
      const name = field as keyof typeof values;
      const value = values[name];
      if (value !== this.#last[index]) this.#last[index] = this.target[name] = value;
      index++;
    }
  }
}
