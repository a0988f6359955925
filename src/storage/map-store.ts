import type { Kysely } from "kysely";
import type { Database, MigrationStep } from "./database.ts";

interface MapRow {
  id: string;
  /** The text of a map file. It never changes. */
  file: string;
  rotation: number;
  added_ms: number;
}

export interface StoredMap {
  id: string;
  rotation: boolean;
  /** Tells a map from an earlier one of the same id. */
  addedMs: number;
}

/** The maps that the host has published. */
export class MapStore {
  static readonly migrations: readonly MigrationStep[] = [
    (db) =>
      db.schema
        .createTable("maps")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("file", "text", (column) => column.notNull())
        .addColumn("rotation", "integer", (column) => column.notNull())
        .addColumn("added_ms", "bigint", (column) => column.notNull())
        .execute(),
  ];
  readonly #db: Kysely<{ maps: MapRow }>;

  constructor(db: Database) {
    this.#db = db.withTables<{ maps: MapRow }>();
  }

  /** Newest first. */
  async list(): Promise<StoredMap[]> {
    const query = this.#db
      .selectFrom("maps")
      .select(["id", "rotation", "added_ms"])
      .orderBy("added_ms", "desc");
    return (await query.execute()).map((row) => ({
      id: row.id,
      rotation: row.rotation === 1,
      addedMs: row.added_ms,
    }));
  }

  async file(id: string): Promise<string | undefined> {
    return (await this.#db.selectFrom("maps").select("file").where("id", "=", id).executeTakeFirst())?.file;
  }

  /** Out of rotation. False if another map has that id. Adding the same one again changes nothing. */
  async add(id: string, file: string): Promise<boolean> {
    await this.#db
      .insertInto("maps")
      .values({ id, file, rotation: 0, added_ms: Date.now() })
      .onConflict((conflict) => conflict.column("id").doNothing())
      .execute();
    return (await this.file(id)) === file;
  }

  /** False if there is no such map, as for `remove`. */
  async setRotation(id: string, rotation: boolean): Promise<boolean> {
    const update = this.#db
      .updateTable("maps")
      .set({ rotation: Number(rotation) })
      .where("id", "=", id);
    return (await update.returning("id").execute()).length > 0;
  }

  async remove(id: string): Promise<boolean> {
    return (await this.#db.deleteFrom("maps").where("id", "=", id).returning("id").execute()).length > 0;
  }
}
