import type { Database, MigrationStep } from "./database.ts";

/** `seq` numbers the matches from 1, in the order that they were stored. */
export type MatchTables = {
  /** `result` is the `MatchResult`, as JSON. */
  matches: { seq: number; id: string; private: number; result: string };
  match_names: { block: number; term: Uint8Array; seq: number };
  replays: { seq: number; pinned: number; size: number; bytes: Uint8Array };
  /** One row. A write locks it first, so processes take turns. `replay_bytes` leaves out the pinned. */
  match_totals: { last_seq: number; replay_bytes: number };
};

async function createTables(db: Database): Promise<void> {
  await db.schema
    .createTable("matches")
    .addColumn("seq", "integer", (column) => column.primaryKey())
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("private", "integer", (column) => column.notNull())
    .addColumn("result", "text", (column) => column.notNull())
    .execute();
  await db.schema
    .createTable("match_names")
    .addColumn("block", "integer", (column) => column.notNull())
    .addColumn("term", "bytea", (column) => column.notNull())
    .addColumn("seq", "integer", (column) => column.notNull())
    .addPrimaryKeyConstraint("match_names_key", ["block", "term", "seq"])
    .execute();
  await db.schema
    .createTable("replays")
    .addColumn("seq", "integer", (column) => column.primaryKey())
    .addColumn("pinned", "integer", (column) => column.notNull())
    .addColumn("size", "integer", (column) => column.notNull())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("replays_by_age").on("replays").columns(["pinned", "seq", "size"]).execute();
  await db.schema
    .createTable("match_totals")
    .addColumn("last_seq", "integer", (column) => column.notNull())
    .addColumn("replay_bytes", "bigint", (column) => column.notNull())
    .execute();
  await db
    .withTables<MatchTables>()
    .insertInto("match_totals")
    .values({ last_seq: 0, replay_bytes: 0 })
    .execute();
}

export const MATCH_MIGRATIONS: readonly MigrationStep[] = [createTables];
