import { Change, TABLE_NAMES, type TableName, TABLES } from "../../wire/replay.ts";
import type { StreamWriter } from "./stream-writer.ts";

/** A number for each field, in their order. */
type Values<Fields> = { readonly [Index in keyof Fields]: number } & readonly number[];

/** Writes how the rows of one table differ from the tick before. */
export class TableWriter<Name extends TableName> {
  readonly #out: StreamWriter;
  readonly #code: number;
  readonly #width: number;
  /** Row after row, by id: the tick on which it was last set, or 0 for no row, and then its values. */
  #cells = new Int32Array(0);
  #tick = 1;

  constructor(out: StreamWriter, name: Name) {
    this.#out = out;
    this.#code = Change.firstTable + TABLE_NAMES.indexOf(name);
    this.#width = 1 + TABLES[name].length;
  }

  set(id: number, values: Values<(typeof TABLES)[Name]>): void {
    const row = id * this.#width;
    if (row >= this.#cells.length) this.#grow(row + this.#width);
    const cells = this.#cells;
    const isNew = cells[row] === 0;
    cells[row] = this.#tick;
    let mask = 0;
    for (let field = 0; field < values.length; field++)
      if (isNew || values[field] !== cells[row + 1 + field]) mask |= 1 << field;
    if (mask === 0) return;
    this.#begin(id, mask);
    for (let field = 0; field < values.length; field++) {
      if (mask & (1 << field)) this.#out.signed(values[field] - cells[row + 1 + field]);
      cells[row + 1 + field] = values[field];
    }
  }

  /** Removes the rows that were not set on this tick. */
  endTick(): void {
    const cells = this.#cells;
    for (let row = 0; row < cells.length; row += this.#width) {
      if (cells[row] === 0 || cells[row] === this.#tick) continue;
      this.#begin(row / this.#width, 0);
      cells.fill(0, row, row + this.#width);
    }
    this.#tick++;
  }

  #grow(length: number): void {
    const cells = new Int32Array(length);
    cells.set(this.#cells);
    this.#cells = cells;
  }

  #begin(id: number, mask: number): void {
    this.#out.unsigned(this.#code);
    this.#out.unsigned(id);
    this.#out.unsigned(mask);
  }
}
