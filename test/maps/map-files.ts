import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { readMap } from "../../src/maps/read-map.ts";

const GLYPHS = ".#S*~";

export const FIXTURES = join(import.meta.dirname, "../fixtures/maps");
/** What `format-1.json` and `yard.tmx` both hold. */
export const YARD = ["#######", "#S.**.#", "#.#~..#", "#....S#", "#######"];

export const grid = (rows: string[]) =>
  rows.map((row) => row.split("").map((glyph) => GLYPHS.indexOf(glyph)));
export const drawn = (map?: number[][]) => map?.map((row) => row.map((tile) => GLYPHS[tile]).join(""));

/** A folder that lasts for one test. What is not text or bytes is saved as JSON. */
export function folderWith(files: Record<string, unknown>) {
  const folder = mkdtempSync(join(tmpdir(), "tickfire-maps-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** Reads `content` as a map. `marked` is its grid before spawns are added. */
export function read(content: unknown, beside: Record<string, unknown> = {}) {
  const path = join(folderWith({ "level.json": content, ...beside }), "level.json");
  const { map, draft, problems } = readMap(path);
  const messages = (level: string) =>
    problems.filter((each) => each.level === level).map((each) => each.message.replace(`${path}: `, ""));
  return { map, marked: drawn(draft?.map), errors: messages("error"), warnings: messages("warn") };
}
