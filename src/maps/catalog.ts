import { readdirSync, watch, type WatchListener } from "node:fs";
import { join } from "node:path";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import type { Problem } from "./problems.ts";
import { readMap } from "./read-map.ts";

/** Editors and macOS leave files whose names start with a dot. */
const MAP_FILE_NAME: RegExp = /^[^.].*\.(json|jsonc|tmj|tmx)$/i;
/** Maps, tilesets and templates. */
const READ_FILE_NAME: RegExp = /\.(jsonc?|tm[jx]|ts[jx]|t[jx]|xml)$/i;
/** One save is several events, and the file is whole only after the last. */
const SETTLE_MS: number = 50;

type Report = (level: Problem["level"], message: string) => void;

/** The maps of some folders, held in memory. A later folder's map replaces an earlier one of the same id. */
export class MapCatalog {
  readonly #folders: readonly string[];
  readonly #report: Report;
  #maps: Map<string, TileMap> = new Map();
  #problems: Problem[] = [];

  constructor(folders: readonly string[], report: Report) {
    this.#folders = folders;
    this.#report = report;
    this.#load();
  }

  /** By `index`, then by id. Maps with no index come last. */
  list(): TileMap[] {
    const rank = (map: TileMap): number => map.index ?? Number.MAX_VALUE;
    return [...this.#maps.values()].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"));
  }

  get(id: string): TileMap | undefined {
    return this.#maps.get(id);
  }

  /** Reloads whenever a file in one of the folders changes, until the returned function is called. */
  watch(): () => void {
    let timer: NodeJS.Timeout | undefined;
    const onChange: WatchListener<string> = (event, name) => {
      // The server's own log may be in the folder. A rename may swap any of the maps, whatever its name.
      if (event === "change" && name && !READ_FILE_NAME.test(name)) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.#load(), SETTLE_MS);
    };
    const watchers = this.#folders.flatMap((folder) => {
      const warn = ({ message }: Error): void =>
        this.#report("warn", `${folder}: a changed map will need a restart: ${message}`);
      try {
        return watch(folder, onChange).on("error", warn);
      } catch (error) {
        // A machine has only so many file watchers, and editors and containers often use them all.
        warn(error as Error);
        return [];
      }
    });
    return () => {
      clearTimeout(timer);
      for (const watcher of watchers) watcher.close();
    };
  }

  /** Reports only what is new, or a report that is written into a watched folder would set off another for ever. */
  #load(): void {
    const known = new Set(this.#problems.map(({ message }) => message));
    this.#problems = [];
    const maps = this.#folders.flatMap((folder) => this.#readFolder(folder));
    this.#maps = new Map(maps.map((map) => [map.id, map]));
    for (const { level, message } of this.#problems) if (!known.has(message)) this.#report(level, message);
  }

  #readFolder(folder: string): TileMap[] {
    const maps: TileMap[] = [];
    const paths = new Map<string, string>();
    for (const path of this.#mapPaths(folder)) {
      const { map, problems, isOtherFile } = readMap(path);
      if (isOtherFile) continue;
      this.#problems.push(...problems);
      if (!map) continue;
      const first = paths.get(map.id);
      if (first) {
        const message = `${path}: left out, because ${first} has the same id: rename one of them`;
        this.#problems.push({ level: "warn", message, tiles: [] });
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
      const message = `${folder}: cannot read the maps folder: ${(error as Error).message}`;
      this.#problems.push({ level: "error", message, tiles: [] });
      return [];
    }
  }
}
