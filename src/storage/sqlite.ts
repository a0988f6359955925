import { mkdir, open } from "node:fs/promises";
import { extname, join } from "node:path";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { WORKER_LIMITS } from "../heap-limits.ts";
import { onWorkerMessage } from "../worker-messages.ts";
import type { Answer, Request } from "./sqlite-worker.ts";

export const SQLITE_FILE: string = "tickfire.db";
/** It is TypeScript in a clone, and JavaScript once built. */
const WORKER: URL = new URL(`sqlite-worker${extname(import.meta.url)}`, import.meta.url);

/** Kysely's driver for the one connection, which is on another thread and is lent to one caller at a time. */
class WorkerDriver implements Driver, DatabaseConnection {
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  /** The first has the connection. */
  readonly #borrowers: (() => void)[] = [];
  #onAnswer: (answer: Answer) => void = () => {};
  #stopped: Answer | undefined;

  constructor(file: string | undefined) {
    const stop = (error: string): void => this.#onAnswer((this.#stopped ??= { error }));
    this.#worker = new Worker(WORKER, { workerData: file, resourceLimits: WORKER_LIMITS })
      .on("error", (error) => stop(error.message))
      .on("exit", () => stop("the database is closed"));
    onWorkerMessage(this.#worker, (answer: Answer) => this.#onAnswer(answer));
    this.#exited = new Promise((resolve) => this.#worker.once("exit", resolve));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    await new Promise<void>((lend) => this.#borrowers.push(lend) === 1 && lend());
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.#borrowers.shift();
    this.#borrowers.at(0)?.();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const answer =
      this.#stopped ??
      (await new Promise<Answer>((resolve) => {
        this.#onAnswer = resolve;
        this.#worker.postMessage({ sql, parameters } satisfies Request);
      }));
    if ("error" in answer) throw new Error(answer.error);
    return answer.result as QueryResult<Row>;
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery(query);
  }

  /** It takes the write lock at once. One that read first could not wait for another process's write. */
  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#worker.postMessage("close" satisfies Request);
    await this.#exited;
    await this.releaseConnection();
  }
}

/** Kysely then migrates in a transaction, whose write lock keeps other processes out. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** With no folder, the database is in memory. */
export async function sqliteDialect(folder: string | undefined): Promise<Dialect> {
  const file = folder && join(folder, SQLITE_FILE);
  if (file) {
    await mkdir(folder, { recursive: true });
    // The system says why a file cannot be written, where SQLite gives only a number.
    await (await open(file, "a", 0o600)).close();
  }
  return {
    createDriver: () => new WorkerDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
