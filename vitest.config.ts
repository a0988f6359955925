import { defineConfig } from "vitest/config";

const LONG = "test/**/*.long.test.ts";
/**
 * Node strips types with WebAssembly, in each worker thread too. V8 can abort ("Check failed: jit_page.has_value()")
 * while threads share and free that code, so none is freed. The built server strips no types.
 */
const execArgv: string[] = ["--no-wasm-code-gc"];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "quick",
          execArgv,
          include: ["test/**/*.test.ts"],
          exclude: [LONG],
          // Many tests wait on sockets and timers, so two cores do with two workers.
          maxWorkers: "100%",
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
      {
        test: {
          name: "long",
          execArgv,
          include: [LONG],
          testTimeout: 900_000,
          hookTimeout: 300_000,
          fileParallelism: false,
        },
      },
    ],
  },
});
