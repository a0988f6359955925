import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type MapReading, readMap, versionOf } from "./read-map.ts";

/** Editors and macOS leave files whose names start with a dot. */
const MAP_FILE_NAME: RegExp = /^[^.].*\.(json|jsonc|tmj|tmx)$/i;
/** Never served, but whoever put a map in one of these should hear why. */
const FOREIGN_FILE_NAME: RegExp = /^[^.].*\.(ldtkl?|txt|csv)$/i;

export type FileReading = Omit<MapReading, "draft">;

/** By a map's path, the `versions` of its last reading. */
export type KnownVersions = ReadonlyMap<string, MapReading["versions"]>;

export interface FolderScan {
  folder: string;
  /** Why it could not be listed. */
  error?: string;
  /** By name. A file that has not changed has no `reading`. */
  files: { path: string; reading?: FileReading }[];
}

/** Lists a folder's maps, and reads those that are new or have changed, or whose tilesets or templates have. */
export function scanFolder(folder: string, known: KnownVersions): FolderScan {
  try {
    const names = readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => (entry.isDirectory() ? [] : entry.name))
      .filter((name) => MAP_FILE_NAME.test(name) || FOREIGN_FILE_NAME.test(name));
    const files = names.sort().map((name) => {
      const path = join(folder, name);
      const versions = known.get(path);
      const isSame = versions && [...versions].every(([file, version]) => versionOf(file) === version);
      return isSame ? { path } : { path, reading: readFile(path, FOREIGN_FILE_NAME.test(name)) };
    });
    return { folder, files };
  } catch (error) {
    return { folder, error: (error as Error).message, files: [] };
  }
}

function readFile(path: string, isForeignName: boolean): FileReading {
  const { map, problems, format, versions } = readMap(path);
  if (isForeignName && format !== "foreign") return { problems: [], format: "other", versions };
  return { map, problems, format, versions };
}
