import { watch, type WatchListener } from "node:fs";
import type { TileMap } from "../sim/terrain/tile-map.ts";
import { MapWorker } from "./map-worker.ts";
import type { Problem } from "./problems.ts";
import { type FileReading, type FolderScan, scanFolder } from "./scan.ts";

/** Maps, tilesets and templates. */
const READ_FILE_NAME: RegExp = /\.(jsonc?|tm[jx]|ts[jx]|t[jx]|xml)$/i;
/** One save is several events, and the file is whole only after the last. */
const SETTLE_MS: number = 50;

type Report = (level: Problem["level"], message: string) => void;

/**
 * The maps of some folders and the published ones, held in memory.
 * A later folder's map replaces an earlier one of the same id, and any file's replaces a published one.
 */
export class MapCatalog {
  readonly worker: MapWorker = new MapWorker();
  readonly #report: Report;
  /** By folder, then by path. A file that has gone bad keeps the `map` that it last gave. */
  readonly #folders = new Map<string, Map<string, FileReading>>();
  #maps: Map<string, TileMap> = new Map();
  #published: ReadonlyMap<string, TileMap> = new Map();
  /** By message. */
  #reported: ReadonlyMap<string, Problem["level"]> = new Map();
  #mostSeats = 0;

  /** Reads on this thread, as no match is running yet. */
  constructor(folders: readonly string[], report: Report) {
    this.#report = report;
    this.#apply(folders.map((folder) => scanFolder(folder, new Map())));
  }

  /** By `index`, then by id. Maps with no index come last. */
  list(): TileMap[] {
    const rank = (map: TileMap): number => map.index ?? Number.MAX_VALUE;
    const maps = new Map([...this.#published, ...this.#maps]);
    return [...maps.values()].sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"));
  }

  get(id: string): TileMap | undefined {
    return this.#maps.get(id) ?? this.#published.get(id);
  }

  hasFile(id: string): boolean {
    return this.#maps.has(id);
  }

  /** What is wrong with the folders and their files now. */
  problems(): Omit<Problem, "tiles">[] {
    return Array.from(this.#reported, ([message, level]) => ({ level, message }));
  }

  setPublished(maps: readonly TileMap[]): void {
    this.#published = new Map(maps.map((map) => [map.id, map]));
  }

  /** Reloads whenever a file in one of the folders changes, until the returned function is called. */
  watch(): () => void {
    let timer: NodeJS.Timeout | undefined;
    let state: "idle" | "queued" | "stopped" = "idle";
    let latest = Promise.resolve();
    // One reload at a time, and at most one behind it.
    const queueReload = (): void => {
      if (state !== "idle") return;
      state = "queued";
      latest = latest
        .then(() => {
          if (state === "stopped") return undefined;
          state = "idle";
          return this.#reload();
        })
        .catch(({ message }: Error) => {
          if (state !== "stopped") this.#report("error", `the maps were not reloaded: ${message}`);
        });
    };
    const onChange: WatchListener<string> = (event, name) => {
      // The server's own log may be in the folder. A rename may swap any of the maps, whatever its name.
      if (event === "change" && name && !READ_FILE_NAME.test(name)) return;
      clearTimeout(timer);
      timer = setTimeout(queueReload, SETTLE_MS);
    };
    const watchers = [...this.#folders.keys()].flatMap((folder) => {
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
      state = "stopped";
      clearTimeout(timer);
      for (const watcher of watchers) watcher.close();
      this.worker.close();
    };
  }

  async #reload(): Promise<void> {
    const scans = [...this.#folders].map(([folder, files]) => {
      const known = new Map([...files].map(([path, { versions }]) => [path, versions]));
      return this.worker.run("scanFolder", folder, known);
    });
    this.#apply(await Promise.all(scans));
  }

  /** Reports only what is new, or a report that is written into a watched folder would set off another for ever. */
  #apply(scans: readonly FolderScan[]): void {
    const reported = new Map<string, Problem["level"]>();
    const report: Report = (level, message) => {
      if (!this.#reported.has(message)) this.#report(level, message);
      reported.set(message, level);
    };
    const maps = scans.flatMap((scan) => mapsOf(this.#update(scan, report), report));
    this.#maps = new Map(maps.map((map) => [map.id, map]));
    const seats = this.list().reduce(
      (most, map) => Math.max(most, map.rotation === false ? 0 : map.maxPlayers),
      0,
    );
    if (seats < this.#mostSeats)
      report(
        "warn",
        `no map in rotation now holds more than ${seats} players: a room that needs more keeps the map that it has`,
      );
    this.#mostSeats = seats;
    this.#reported = reported;
  }

  #update({ folder, error, files }: FolderScan, report: Report): ReadonlyMap<string, FileReading> {
    const before = this.#folders.get(folder) ?? new Map<string, FileReading>();
    if (error) report("error", `${folder}: cannot read the maps folder: ${error}`);
    const after = error ? before : new Map<string, FileReading>();
    for (const { path, reading } of files) {
      const last = before.get(path);
      const current = reading ? { ...reading, map: reading.map ?? last?.map } : last;
      if (current) after.set(path, current);
    }
    this.#folders.set(folder, after);
    return after;
  }
}

/** One folder's maps, with one file to an id. */
function mapsOf(files: ReadonlyMap<string, FileReading>, report: Report): TileMap[] {
  const used = new Map<string, { path: string; map: TileMap }>();
  for (const [path, { map, problems, format }] of files) {
    if (map || format !== "other") for (const { level, message } of problems) report(level, message);
    if (!map) continue;
    if (problems.some(({ level }) => level === "error"))
      report("warn", `${path}: its last good version stays in play`);
    const first = used.get(map.id);
    if (first) report("warn", `${path}: left out, because ${first.path} has the same id: rename one of them`);
    else used.set(map.id, { path, map });
  }
  return [...used.values()].map(({ map }) => map);
}
