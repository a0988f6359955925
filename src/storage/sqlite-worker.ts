// The thread that owns the SQLite file. libsql's calls block, so none of them runs beside a tick.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import type { QueryResult } from "kysely";
import Sqlite from "libsql";

export type Request = { sql: string; parameters: readonly unknown[] } | "close";
export type Answer = { result: QueryResult<unknown> } | { error: string };

/** How long a write waits for another process's. */
const BUSY_MS: number = 5000;
/** A database in memory is full at 256 MB, in pages of 4 kB. */
const MEMORY_PAGES: number = 65_536;

async function open(file: string | undefined): Promise<Sqlite.Database> {
  const db = new Sqlite(file ?? ":memory:", { timeout: BUSY_MS });
  const setUp = file
    ? "pragma auto_vacuum = full; pragma journal_mode = wal; pragma journal_size_limit = 8000000"
    : `pragma max_page_count = ${MEMORY_PAGES}`;
  // When processes turn a new file to WAL at the same moment, SQLite refuses all but one without waiting.
  for (const endMs = Date.now() + BUSY_MS; ; await sleep(20)) {
    try {
      db.exec(setUp);
      return db;
    } catch (error) {
      if (!String((error as { code?: string }).code).startsWith("SQLITE_BUSY") || Date.now() > endMs)
        throw new Error((error as Error).message);
    }
  }
}

function run(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
  // SQLite has rolled back by itself after a full disk. A second error would hide that cause.
  if (sql === "rollback" && !db.inTransaction) return { rows: [] };
  const statement = db.prepare(sql);
  if (!statement.reader) return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  const rows = statement.all(parameters) as Record<string, unknown>[];
  for (const row of rows)
    for (const [column, value] of Object.entries(row))
      if (value instanceof ArrayBuffer) row[column] = new Uint8Array(value);
  return { rows };
}

function answer(sql: string, parameters: readonly unknown[]): Answer {
  try {
    return { result: run(sql, parameters) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

const db: Sqlite.Database = await open(workerData);
parentPort?.on("message", (request: Request) => {
  if (request !== "close") return parentPort?.postMessage(answer(request.sql, request.parameters));
  // So that a stopped server's data is all in the one file.
  answer("pragma wal_checkpoint(truncate)", []);
  db.close();
  parentPort?.close();
});
