import { readFileSync, statSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { unzipSync } from "node:zlib";
import { MAX_MEGABYTES } from "./limits.ts";
import { type ParsedMap, parseDocument, parseMap } from "./parse-map.ts";
import { MapError } from "./problems.ts";
import type { TiledHost } from "./tiled/links.ts";

/* All that the map reader needs of Node: files and decompression. */

export interface MapReading extends ParsedMap {
  /** By path, the `versionOf` each file that was read or looked for. */
  versions: Map<string, string>;
}

const inflate: TiledHost["inflate"] = (bytes, maxOutputLength) => unzipSync(bytes, { maxOutputLength });

/** Reads a map in any format. Each problem's message starts with the file's path. */
export function readMap(path: string): MapReading {
  const versions = new Map<string, string>();
  // A map's files share one limit of size, however they link to each other.
  let bytesLeft = MAX_MEGABYTES * 2 ** 20;
  const readText = (file: string): string => {
    versions.set(file, versionOf(file));
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new MapError("there is no such file");
    if (!stats.isFile()) throw new MapError("this is not a file");
    if (stats.size > bytesLeft)
      throw new MapError(`too large: a map and its tilesets may take ${MAX_MEGABYTES} MB in all`);
    bytesLeft -= stats.size;
    return new TextDecoder().decode(readFileSync(file));
  };
  const parsed = parseMap(parse(path).name, () => readText(path), {
    locate: (source, from = path) => resolve(dirname(from), source),
    read: (file) => parseDocument(readText(file)),
    inflate,
  });
  const problems = parsed.problems.map((problem) => ({ ...problem, message: `${path}: ${problem.message}` }));
  return { ...parsed, problems, versions };
}

/** Reads a map that came as text. It can link to no file. */
export function readMapText(id: string, text: string): ParsedMap {
  const read = (): never => {
    throw new MapError("it was not sent with the map");
  };
  return parseMap(id, () => text, { locate: (source) => source, read, inflate });
}

/** Changes whenever the file is written, replaced, made or removed. */
export function versionOf(path: string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(path, { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return "absent";
  }
}
