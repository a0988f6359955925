import { readFileSync, statSync } from "node:fs";
import { parseJson } from "./json.ts";
import { MAX_MEGABYTES } from "./limits.ts";
import { MapError } from "./problems.ts";
import { parseTiledXml } from "./tiled-xml.ts";

export type ReadDocument = (path: string) => unknown;

/** Reads the files of one map, JSON or XML. They share one limit of size, however they link to each other. */
export function documentReader(): ReadDocument {
  let bytesLeft = MAX_MEGABYTES * 2 ** 20;
  return (path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new MapError("there is no such file");
    if (!stats.isFile()) throw new MapError("this is not a file");
    if (stats.size > bytesLeft) {
      throw new MapError(`too large: a map and its tilesets may take ${MAX_MEGABYTES} MB in all`);
    }
    bytesLeft -= stats.size;
    const text = new TextDecoder().decode(readFileSync(path));
    if (text.includes("\0")) throw new MapError("this is not UTF-8 text: save it with the encoding UTF-8");
    if (text.trim() === "") throw new MapError("the file is empty");
    return /^\s*</.test(text) ? parseTiledXml(text.trimStart()) : parseJson(text);
  };
}
