import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Saves map files, by id, in a new temporary folder for `MAPS_DIR`. The caller removes it. */
export function createMapsFolder(maps: Record<string, object>): string {
  const folder = mkdtempSync(join(tmpdir(), "tickfire-maps-"));
  for (const [id, file] of Object.entries(maps))
    writeFileSync(join(folder, `${id}.json`), JSON.stringify(file));
  return folder;
}
