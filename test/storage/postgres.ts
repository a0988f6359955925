import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Client } from "pg";
import { afterAll, beforeAll } from "vitest";
import { findProgram } from "../../scripts/programs.ts";
import { until } from "../server/visitors.ts";
import { freePort } from "../support/server.ts";

/** PostgreSQL refuses to run as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** A real PostgreSQL for a suite, on loopback, with its data in a temporary folder. */
export function usePostgres() {
  let folder: string;
  let port: number;
  let child: ChildProcess | undefined;
  let databases = 0;
  const urlOf = (database: string) => `postgres://tickfire:secret@127.0.0.1:${port}/${database}`;

  const postgres = {
    async query(sql: string, url = urlOf("postgres")) {
      const client = new Client(url);
      await client.connect();
      return client.query(sql).finally(() => client.end());
    },
    /** The address of a new, empty one. */
    async database() {
      const name = `test_${++databases}`;
      await postgres.query(`create database ${name}`);
      return urlOf(name);
    },
    async start() {
      const args = ["-D", folder, "-p", `${port}`, "-h", "127.0.0.1", "-k", "", "-F"];
      child ??= spawn(findProgram("postgres")!, args, { ...NOBODY, cwd: folder, stdio: "ignore" });
      await until(() => postgres.query("select 1"));
    },
    /** As in a crash: its connections are cut. */
    async stop() {
      if (child?.kill("SIGQUIT")) await once(child, "exit");
      child = undefined;
    },
  };

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "tickfire-postgres-"));
    port = await freePort();
    if (NOBODY) chownSync(folder, NOBODY.uid, NOBODY.gid);
    const initdb = join(dirname(realpathSync(findProgram("postgres")!)), "initdb");
    const args = ["-D", folder, "-U", "tickfire", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
    execFileSync(initdb, args, { ...NOBODY, cwd: folder, stdio: "pipe" });
    await postgres.start();
  });
  afterAll(async () => {
    await postgres.stop();
    rmSync(folder, { recursive: true, force: true });
  });
  return postgres;
}
