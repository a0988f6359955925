import { Socket } from "node:net";
import { CompiledQuery, type Dialect, PostgresDialect } from "kysely";
import { Pool, TypeOverrides, types } from "pg";

const CONNECTIONS: number = 4;
const CONNECT_MS: number = 5000;
/** How long either end waits for a silent other: for an answer, or for the rest of a transaction that holds a lock. */
const SILENCE_MS: number = 15_000;

/** Unlike pg's `query_timeout`, this never returns a connection to the pool in the middle of a transaction. */
function impatientSocket(): Socket {
  const socket = new Socket();
  return socket.setTimeout(SILENCE_MS, () => socket.destroy(new Error("PostgreSQL stopped answering")));
}

export function postgresDialect(url: string): Dialect {
  const asInSqlite = new TypeOverrides();
  asInSqlite.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    max: CONNECTIONS,
    connectionTimeoutMillis: CONNECT_MS,
    stream: impatientSocket,
    types: asInSqlite,
  });
  // A lost connection fails its query, which reports it. The same error as an event would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  const limits = `set statement_timeout = ${SILENCE_MS}; set idle_in_transaction_session_timeout = ${SILENCE_MS}`;
  return new PostgresDialect({
    pool,
    onCreateConnection: (connection) => connection.executeQuery(CompiledQuery.raw(limits)).then(() => {}),
  });
}
