import { Change, TABLE_NAMES, type TableName, type TABLES } from "../../wire/replay.ts";
import type { StreamWriter } from "./stream-writer.ts";

/** A number for each field, in their order. */
type Values<Fields> = { readonly [Index in keyof Fields]: number } & readonly number[];

/** Writes how the rows of one table differ from the tick before. */
export class TableWriter<Name extends TableName> {
  readonly #out: StreamWriter;
  readonly #code: number;
  /** By id. */
  readonly #rows: ({ values: readonly number[]; setTick: number } | undefined)[] = [];
  #tick = 0;

  constructor(out: StreamWriter, name: Name) {
    this.#out = out;
    this.#code = Change.firstTable + TABLE_NAMES.indexOf(name);
  }

  set(id: number, values: Values<(typeof TABLES)[Name]>): void {
    const row = (this.#rows[id] ??= { values: [], setTick: 0 });
    const before = row.values;
    row.setTick = this.#tick;
    let mask = 0;
    for (let field = 0; field < values.length; field++)
      if (values[field] !== before[field]) mask |= 1 << field;
    if (mask === 0) return;
    this.#begin(id, mask);
    for (let field = 0; field < values.length; field++)
      if (mask & (1 << field)) this.#out.signed(values[field] - (before[field] ?? 0));
    row.values = values;
  }

  /** Removes the rows that were not set on this tick. */
  endTick(): void {
    const rows = this.#rows;
    for (let id = 0; id < rows.length; id++) {
      if ((rows[id]?.setTick ?? this.#tick) === this.#tick) continue;
      this.#begin(id, 0);
      rows[id] = undefined;
    }
    this.#tick++;
  }

  #begin(id: number, mask: number): void {
    this.#out.unsigned(this.#code);
    this.#out.unsigned(id);
    this.#out.unsigned(mask);
  }
}
