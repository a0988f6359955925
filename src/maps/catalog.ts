import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import type { TileMap } from "../sim/tile-map.ts";
import type { Problem } from "./problems.ts";
import { readMap } from "./read-map.ts";

/** Editors and macOS leave files whose names start with a dot. */
const MAP_FILE_NAME: RegExp = /^[^.].*\.(json|jsonc|tmj|tmx)$/i;
/** One save is several events, and the file is whole only after the last. */
const SETTLE_MS: number = 50;

type Report = (level: Problem["level"], message: string) => void;

/** The maps of some folders, held in memory. A later folder's map replaces an earlier one of the same id. */
export class MapCatalog {
  readonly #folders: readonly string[];
  readonly #report: Report;
  #maps: Map<string, TileMap> = new Map();

  constructor(folders: readonly string[], report: Report) {
    this.#folders = folders;
    this.#report = report;
    this.reload();
  }

  /** By `index`, then by id. Maps with no index come last. */
  list(): TileMap[] {
    const rank = (map: TileMap): number => map.index ?? Number.MAX_VALUE;
    return [...this.#maps.values()].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"));
  }

  get(id: string): TileMap | undefined {
    return this.#maps.get(id);
  }

  reload(): void {
    const maps = this.#folders.flatMap((folder) => this.#readFolder(folder));
    this.#maps = new Map(maps.map((map) => [map.id, map]));
  }

  /** Reloads whenever a file in one of the folders changes, until the returned function is called. */
  watch(): () => void {
    let timer: NodeJS.Timeout | undefined;
    const onChange = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => this.reload(), SETTLE_MS);
    };
    const watchers = this.#folders
      .filter((folder) => existsSync(folder))
      .map((folder) =>
        watch(folder, onChange).on("error", ({ message }) => this.#report("warn", `${folder}: ${message}`)),
      );
    return () => {
      clearTimeout(timer);
      for (const watcher of watchers) watcher.close();
    };
  }

  #readFolder(folder: string): TileMap[] {
    const maps: TileMap[] = [];
    const paths = new Map<string, string>();
    for (const path of this.#mapPaths(folder)) {
      const { map, problems, isOtherFile } = readMap(path);
      if (isOtherFile) continue;
      for (const { level, message } of problems) this.#report(level, message);
      if (!map) continue;
      const first = paths.get(map.id);
      if (first) {
        this.#report("warn", `${path}: left out, because ${first} has the same id: rename one of them`);
      } else {
        paths.set(map.id, path);
        maps.push(map);
      }
    }
    return maps;
  }

  #mapPaths(folder: string): string[] {
    try {
      const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
      return files.flatMap(({ name }) => (MAP_FILE_NAME.test(name) ? join(folder, name) : [])).sort();
    } catch (error) {
      this.#report("error", `${folder}: cannot read the maps folder: ${(error as Error).message}`);
      return [];
    }
  }
}
