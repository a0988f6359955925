import { needs } from "../support/programs.ts";
import { usePostgres } from "./postgres.ts";
import { testStore } from "./store-suite.ts";

needs("postgres")("PostgreSQL", () => {
  const postgres = usePostgres();
  testStore(async () => ({ url: await postgres.database() }));
});
