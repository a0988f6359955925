import "./no-eval.ts";
import { Decompress } from "fflate";
import { t } from "../../../src/language/translate.ts";
import { type Draft, printGrid, slugOf } from "../../../src/maps/grid-format.ts";
import { MAX_MEGABYTES } from "../../../src/maps/limits.ts";
import { parseMap } from "../../../src/maps/parse-map.ts";
import { MapError, type Problem } from "../../../src/maps/problems.ts";
import { withPlaces } from "../drawing/paints.ts";
import { saveFile } from "../../ui/parts/save-file.ts";

/** Packed bytes give at most a thousand times as many, so this bounds the work between two looks at the size. */
const INFLATE_STEP_BYTES: number = 1024;

export interface OpenedMap {
  draft: Draft;
  problems: Problem[];
}

/** With the server's own reader. A map that only breaks a rule opens. Text that holds no grid throws the cause. */
export function readMapText(text: string): OpenedMap {
  const read = (): never => {
    throw new MapError(t("editor.oneFile"));
  };
  const { draft, problems } = parseMap("", () => text, { locate: (source) => source, read, inflate });
  if (!draft) throw new Error(problems.find(({ level }) => level === "error")?.message);
  return { draft: withPlaces(draft, draft.places), problems };
}

export async function readMapFile(file: File): Promise<OpenedMap> {
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(t("editor.tooLarge", { megabytes: MAX_MEGABYTES }));
  return readMapText(await file.text());
}

export function download(draft: Draft): void {
  saveFile(new Blob([`${printGrid(draft)}\n`], { type: "application/json" }), `${slugOf(draft.title)}.json`);
}

/** Unpacks zlib or gzip. */
export function inflate(packed: Uint8Array, maxBytes: number): Uint8Array {
  const bytes = new Uint8Array(maxBytes);
  let length = 0;
  const stream = new Decompress((chunk) => {
    // It throws a `RangeError` past the end.
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP_BYTES)
    stream.push(
      packed.subarray(start, start + INFLATE_STEP_BYTES),
      start + INFLATE_STEP_BYTES >= packed.length,
    );
  return bytes.subarray(0, length);
}
