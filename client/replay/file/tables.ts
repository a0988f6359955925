import { TILE_KINDS } from "../../../src/sim/terrain/tiles.ts";
import type { TileChange } from "../../../src/sim/terrain/changes.ts";
import { Change, TABLE_NAMES, type TableName, TABLES } from "../../../src/wire/replay.ts";
import type { Header } from "./header.ts";
import { entryOf, within } from "./refusal.ts";
import type { StreamReader } from "./streams.ts";

export type Row<Name extends TableName> = Record<(typeof TABLES)[Name][number], number>;

const MAX_ROWS = 256;

/** One table as it stands. A field that the file lacks is 0, and one that this release lacks is passed over. */
export class Table<Name extends TableName> {
  readonly rows: Map<number, Row<Name>> = new Map();
  /** On the latest tick. */
  hasChanged: boolean = true;
  readonly #blank: Row<Name>;

  constructor(fields: readonly string[]) {
    this.#blank = Object.fromEntries(fields.map((field) => [field, 0])) as Row<Name>;
  }

  /** A row that changes becomes a new object. */
  readChange(input: StreamReader, fields: readonly string[]): void {
    const [id, mask] = [input.unsigned(), input.unsigned()];
    this.hasChanged = true;
    if (mask === 0) return void this.rows.delete(id);
    const row: Record<string, number> = { ...(this.rows.get(id) ?? this.#blank) };
    fields.forEach((field, bit) => {
      if (mask & (1 << bit)) row[field] = (row[field] ?? 0) + input.signed();
    });
    within(this.rows.set(id, row as Row<Name>).size, 0, MAX_ROWS);
  }
}

export type Tables = { readonly [Name in TableName]: Table<Name> };

/** Reads the `changes` stream, a tick at a time. */
export class ChangeReader {
  readonly tables = Object.fromEntries(TABLE_NAMES.map((name) => [name, new Table(TABLES[name])])) as Tables;
  readonly #input: StreamReader;
  readonly #cellCount: number;
  /** In the file's order. */
  readonly #listed: {
    table: Pick<Table<TableName>, "hasChanged" | "readChange">;
    fields: readonly string[];
  }[];

  constructor(input: StreamReader, { tables, map }: Header) {
    this.#input = input;
    this.#cellCount = map.tiles.length;
    this.#listed = tables.map(({ name, fields }) => {
      const known = TABLE_NAMES.find((each) => each === name);
      return { table: known ? this.tables[known] : new Table([]), fields };
    });
  }

  /** Brings the tables up to date, and gives the tiles that changed. */
  readTick(): TileChange[] {
    const input = this.#input;
    const tiles: TileChange[] = [];
    for (const { table } of this.#listed) table.hasChanged = false;
    for (let code = input.unsigned(); code !== Change.endOfTick; code = input.unsigned()) {
      if (code === Change.tile) {
        const cell = within(input.unsigned(), 0, this.#cellCount - 1);
        tiles.push([cell, within(input.unsigned(), 0, TILE_KINDS.length - 1)]);
      } else {
        const { table, fields } = entryOf(this.#listed, code - Change.firstTable);
        table.readChange(input, fields);
      }
    }
    return tiles;
  }
}
