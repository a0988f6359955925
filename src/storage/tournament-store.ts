import type { Kysely } from "kysely";
import { statusOf, type Tournament } from "../tournaments/tournament.ts";
import type { ListedTournament, TournamentStatus } from "../wire/tournament.ts";
import type { Database, MigrationStep } from "./database.ts";

interface TournamentRow {
  id: string;
  name: string;
  status: TournamentStatus;
  created_at: string;
  /** Counts the times that a process has taken it over. Only the latest may write. */
  epoch: number;
  /** The `Tournament`, as JSON. */
  record: string;
}

/** The right to run a tournament, until another process claims it. */
export interface Claim {
  tournament: Tournament;
  epoch: number;
}

const MOST_LISTED: number = 200;

export class TournamentStore {
  static readonly migrations: readonly MigrationStep[] = [
    async (db) => {
      await db.schema
        .createTable("tournaments")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("name", "text", (column) => column.notNull())
        .addColumn("status", "text", (column) => column.notNull())
        .addColumn("created_at", "text", (column) => column.notNull())
        .addColumn("epoch", "integer", (column) => column.notNull())
        .addColumn("record", "text", (column) => column.notNull())
        .execute();
      await db.schema.createIndex("tournaments_by_status").on("tournaments").column("status").execute();
    },
  ];
  readonly #db: Kysely<{ tournaments: TournamentRow }>;

  constructor(db: Database) {
    this.#db = db.withTables<{ tournaments: TournamentRow }>();
  }

  async add(tournament: Tournament): Promise<void> {
    const { id, name, createdAt } = tournament;
    const row = { id, name, created_at: createdAt, epoch: 0, ...changingPartOf(tournament) };
    await this.#db.insertInto("tournaments").values(row).execute();
  }

  async find(id: string): Promise<Tournament | undefined> {
    const row = await this.#db
      .selectFrom("tournaments")
      .select("record")
      .where("id", "=", id)
      .executeTakeFirst();
    return row && read(row.record);
  }

  /** The newest, and newest first. */
  list(): Promise<ListedTournament[]> {
    return this.#db
      .selectFrom("tournaments")
      .select(["id", "name", "status", "created_at as createdAt"])
      .orderBy("created_at", "desc")
      .limit(MOST_LISTED)
      .execute();
  }

  /** Those that need a process to run them. */
  unfinished(): Promise<{ id: string; epoch: number }[]> {
    const query = this.#db.selectFrom("tournaments").select(["id", "epoch"]);
    return query.where("status", "in", ["gathering", "running"]).execute();
  }

  /** From now on, no earlier claim can save. */
  async claim(id: string): Promise<Claim | undefined> {
    const row = await this.#db
      .updateTable("tournaments")
      .set((old) => ({ epoch: old("epoch", "+", 1) }))
      .where("id", "=", id)
      .returning(["epoch", "record"])
      .executeTakeFirst();
    return row && { tournament: read(row.record), epoch: row.epoch };
  }

  /** False if there is a later claim. */
  async save({ tournament, epoch }: Claim): Promise<boolean> {
    const update = this.#db.updateTable("tournaments").set(changingPartOf(tournament));
    const rows = await update
      .where("id", "=", tournament.id)
      .where("epoch", "=", epoch)
      .returning("id")
      .execute();
    return rows.length > 0;
  }
}

function changingPartOf(tournament: Tournament): Pick<TournamentRow, "status" | "record"> {
  return { status: statusOf(tournament), record: JSON.stringify(tournament) };
}

function read(record: string): Tournament {
  const tournament: Tournament = JSON.parse(record);
  if (tournament.version !== 1) throw new Error("That tournament was stored by a newer version of Tickfire.");
  return tournament;
}
