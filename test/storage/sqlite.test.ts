import { cpSync } from "node:fs";
import { describe } from "vitest";
import { tempFolder, VERSION_1_DIR } from "./records.ts";
import { testStore } from "./store-suite.ts";

describe("SQLite", () =>
  testStore(
    async () => ({ folder: tempFolder() }),
    async () => {
      const folder = tempFolder();
      cpSync(VERSION_1_DIR, folder, { recursive: true });
      return { folder };
    },
  ));
