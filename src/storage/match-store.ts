import type { Kysely, SelectQueryBuilder } from "kysely";
import type { ListedMatch, MatchPage, MatchResult, ServedMatch } from "../wire/result.ts";
import type { Database, MigrationStep } from "./database.ts";
import { MATCH_MIGRATIONS, type MatchTables } from "./match-tables.ts";
import { nameRows, searchNames } from "./name-index.ts";

/** A match as it is handed to storage. */
export interface MatchRecord {
  result: MatchResult;
  private: boolean;
  /** Storage never looks inside it. */
  replay?: Uint8Array;
  /** The replay outlasts the cap, as a tournament's does. */
  pinned?: boolean;
}

export interface PageQuery {
  /** The start of a word in a person's name. */
  name?: string;
  /** The `next` of the page before. */
  before?: number;
  limit: number;
}

type Row = Pick<MatchTables["matches"], "seq" | "private" | "result"> & { replay: number | null };

const ROWS_PER_STATEMENT: number = 500;

/** The results and replays of the matches that are over. */
export class MatchStore {
  static readonly migrations: readonly MigrationStep[] = MATCH_MIGRATIONS;
  readonly #db: Kysely<MatchTables>;

  constructor(db: Database) {
    this.#db = db.withTables<MatchTables>();
  }

  /**
   * Writes all or none, then drops the oldest replays that are over the cap. It is safe to repeat, since a write
   * whose answer was lost may have happened.
   */
  save(records: readonly MatchRecord[], replayCapBytes: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      const totals = await db
        .updateTable("match_totals")
        .set((row) => ({ last_seq: row.ref("last_seq") }))
        .returningAll()
        .executeTakeFirstOrThrow();
      const added = (await unsaved(db, records)).map((record) => ({ ...record, seq: ++totals.last_seq }));
      const matches = added.map(({ seq, result, private: isPrivate }) => ({
        seq,
        id: result.id,
        private: Number(isPrivate),
        result: JSON.stringify(result),
      }));
      const names = added.flatMap(({ seq, result }) => nameRows(seq, result));
      const replays = added.flatMap(({ seq, replay: bytes, pinned = false }) =>
        bytes ? [{ seq, pinned: Number(pinned), size: bytes.length, bytes }] : [],
      );
      for (const rows of chunks(matches)) await db.insertInto("matches").values(rows).execute();
      for (const rows of chunks(names)) await db.insertInto("match_names").values(rows).execute();
      for (const rows of chunks(replays)) await db.insertInto("replays").values(rows).execute();
      for (const { pinned, size } of replays) if (!pinned) totals.replay_bytes += size;
      totals.replay_bytes -= await dropOldestReplays(db, totals.replay_bytes - replayCapBytes);
      await db.updateTable("match_totals").set(totals).execute();
    });
  }

  async find(id: string): Promise<ServedMatch | undefined> {
    const row = await this.#rows().where("id", "=", id).executeTakeFirst();
    return row && served(row);
  }

  async replay(id: string): Promise<Uint8Array | undefined> {
    const row = await this.#db
      .selectFrom("matches")
      .innerJoin("replays", "replays.seq", "matches.seq")
      .select("bytes")
      .where("id", "=", id)
      .executeTakeFirst();
    return row?.bytes;
  }

  /** Newest first. It costs the same at any depth, and matches that end meanwhile shift no later page. */
  async page({ name, before = Infinity, limit }: PageQuery): Promise<MatchPage> {
    const totals = await this.#db.selectFrom("match_totals").select("last_seq").executeTakeFirstOrThrow();
    const below = Math.min(before, totals.last_seq + 1);
    const found = name ? await searchNames(this.#db, name, below, limit + 1) : undefined;
    if (found?.length === 0) return { matches: [] };
    const rows = await this.#rows()
      .where((row) => (found ? row("seq", "in", found) : row("seq", "<", below)))
      .orderBy("seq", "desc")
      .limit(limit + 1)
      .execute();
    const matches = rows
      .slice(0, limit)
      .map((row): ListedMatch => ({ ...served(row), private: row.private === 1 }));
    return { matches, next: rows.length > limit ? rows[limit - 1].seq : undefined };
  }

  #rows(): SelectQueryBuilder<MatchTables, "matches", Row> {
    return this.#db
      .selectFrom("matches")
      .select((match) => [
        "seq",
        "private",
        "result",
        match.selectFrom("replays").select("size").whereRef("replays.seq", "=", "matches.seq").as("replay"),
      ]);
  }
}

function served({ result, replay }: Row): ServedMatch {
  return { ...JSON.parse(result), replay: replay !== null };
}

function* chunks<T>(rows: T[]): Generator<T[]> {
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT)
    yield rows.slice(start, start + ROWS_PER_STATEMENT);
}

async function unsaved(db: Kysely<MatchTables>, records: readonly MatchRecord[]): Promise<MatchRecord[]> {
  if (records.length === 0) return [];
  const ids = records.map(({ result }) => result.id);
  const saved = await db.selectFrom("matches").select("id").where("id", "in", ids).execute();
  return records.filter(({ result }) => !saved.some(({ id }) => id === result.id));
}

/** Gives the bytes that it freed. */
async function dropOldestReplays(db: Kysely<MatchTables>, excessBytes: number): Promise<number> {
  let freedBytes = 0;
  while (freedBytes < excessBytes) {
    const oldest = await db
      .selectFrom("replays")
      .select(["seq", "size"])
      .where("pinned", "=", 0)
      .orderBy("seq")
      .limit(ROWS_PER_STATEMENT)
      .execute();
    // A host has deleted replays by hand, so the total was too high.
    if (oldest.length === 0) return excessBytes;
    let lastSeq = 0;
    for (const { seq, size } of oldest) {
      if (freedBytes >= excessBytes) break;
      freedBytes += size;
      lastSeq = seq;
    }
    await db.deleteFrom("replays").where("pinned", "=", 0).where("seq", "<=", lastSeq).execute();
  }
  return freedBytes;
}
