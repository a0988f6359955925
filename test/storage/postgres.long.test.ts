import { readFileSync } from "node:fs";
import { join } from "node:path";
import { needs } from "../support/programs.ts";
import { usePostgres } from "./postgres.ts";
import { VERSION_1_DIR } from "./records.ts";
import { testStore } from "./store-suite.ts";

needs("postgres")("PostgreSQL", () => {
  const postgres = usePostgres();
  testStore(
    async () => ({ url: await postgres.database() }),
    async () => {
      const url = await postgres.database();
      await postgres.query(readFileSync(join(VERSION_1_DIR, "postgres.sql"), "utf8"), url);
      return { url };
    },
  );
});
