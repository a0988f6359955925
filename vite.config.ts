import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { languagePages } from "./scripts/language-pages.ts";
import { BUILD_TARGETS } from "./scripts/page/oldest-browsers.ts";
import { replayPage } from "./scripts/page/replay-page.ts";
import { webManifest } from "./scripts/page/web-manifest.ts";

const CLIENT_DIR: string = join(import.meta.dirname, "client");
const PAGE_DIR: string = join(import.meta.dirname, "dist/page");
/** A page that was open during a build may still ask for the files of the build before. */
const KEEP_OLD_FILES_MS: number = 10 * 60_000;

/** Writes a `.br` and a `.gz` beside each file, so that the server spends no tick's time on compression. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle(): void {
      const files = readdirSync(PAGE_DIR, { recursive: true, withFileTypes: true });
      for (const file of files.filter((entry) => entry.isFile())) {
        const path = join(file.parentPath, file.name);
        const ageMs = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
        if (ageMs > KEEP_OLD_FILES_MS) {
          rmSync(path, { force: true });
        } else if (!/\.(br|gz)$/.test(path) && ageMs < process.uptime() * 1000) {
          const bytes = readFileSync(path);
          const params = { [constants.BROTLI_PARAM_QUALITY]: 10 };
          writeFileSync(`${path}.br`, brotliCompressSync(bytes, { params }));
          writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        }
      }
    },
  };
}

export default defineConfig({
  root: CLIENT_DIR,
  // Relative addresses let a proxy serve the game under any path.
  base: "./",
  plugins: [replayPage(), languagePages(), webManifest(), precompress()],
  build: {
    target: BUILD_TARGETS,
    outDir: PAGE_DIR,
    // A server may be running from it.
    emptyOutDir: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: ["index.html", "editor.html", "monitor/matchmaking.html"].map((page) => join(CLIENT_DIR, page)),
    },
  },
});
