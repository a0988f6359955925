import { type Dialect, Kysely, type Migration, Migrator } from "kysely";

/** A store names its own tables, with `withTables`. */
export type Database = Kysely<Record<never, never>>;
/** One step of a store's tables. Once released, it is never edited: the next change is another step. */
export type MigrationStep = (db: Database) => Promise<void>;

/** Where the data is kept. With neither, it is in memory. */
export interface Location {
  /** A folder for an SQLite file. */
  folder?: string;
  /** A PostgreSQL database. */
  url?: string;
}

/** Each driver is loaded only by the servers that use it. */
async function dialectFor({ folder, url }: Location): Promise<Dialect> {
  if (url) return (await import("./postgres.ts")).postgresDialect(url);
  return (await import("./sqlite.ts")).sqliteDialect(folder);
}

export async function connect(location: Location): Promise<Database> {
  return new Kysely({ dialect: await dialectFor(location) });
}

/** Runs the steps that are new, in one transaction and under a lock, so several processes may start at once. */
export async function migrate(
  db: Database,
  stores: Record<string, { migrations: readonly MigrationStep[] }>,
): Promise<void> {
  const migrations: Record<string, Migration> = {};
  for (const [store, { migrations: steps }] of Object.entries(stores))
    steps.forEach((up, index) => (migrations[`${store}-${String(index + 1).padStart(3, "0")}`] = { up }));
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: "tickfire_migrations",
    migrationLockTableName: "tickfire_migration_lock",
    // Each store counts its own steps.
    allowUnorderedMigrations: true,
  }).migrateToLatest();
  if (error instanceof Error && error.message.includes("previously executed migration"))
    throw new Error("a newer version of Tickfire has changed its tables", { cause: error });
  if (error) throw error;
}
