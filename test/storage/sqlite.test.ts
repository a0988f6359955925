import { describe } from "vitest";
import { tempFolder } from "./records.ts";
import { testStore } from "./store-suite.ts";

describe("SQLite", () => testStore(async () => ({ folder: tempFolder() })));
