// For `node --import`: lets a Node that has no TypeScript of its own run the source, in workers and child processes too.
// It keeps its output in the folder STRIPPED_DIR, which must be new for each run.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { register } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

if (!import.meta.url.endsWith("?hooks")) register(`${import.meta.url}?hooks`);

export async function load(url, context, nextLoad) {
  if (!url.endsWith(".ts")) return nextLoad(url, context);
  const path = fileURLToPath(url);
  const stripped = join(process.env.STRIPPED_DIR, encodeURIComponent(path));
  if (!existsSync(stripped)) {
    const { transformWithOxc } = await import("vite");
    const draft = `${stripped}.${Math.random()}`;
    writeFileSync(draft, (await transformWithOxc(readFileSync(path, "utf8"), path)).code);
    renameSync(draft, stripped);
  }
  return { format: "module", source: readFileSync(stripped), shortCircuit: true };
}
