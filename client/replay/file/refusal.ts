/** Why a file cannot be played. */
export type RefusalCode = "notAReplay" | "cut" | "tooLarge" | "newer" | "damaged";

export class ReplayRefusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, options?: ErrorOptions) {
    super(code, options);
    this.code = code;
  }
}

/** For a number from a file, where any other would crash the page or keep it busy. */
export function within(value: number, least: number, most: number): number {
  if (value >= least && value <= most) return value;
  throw new RangeError(`${value} is not between ${least} and ${most}.`);
}

/** For an index from a file. */
export function entryOf<Entry>(list: readonly Entry[], index: number): Entry {
  return list[within(index, 0, list.length - 1)];
}
