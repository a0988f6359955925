import type { Logger } from "pino";
import type { MapCatalog } from "../../maps/catalog.ts";
import type { CheckedMap } from "../../maps/check-map.ts";
import { slugOf } from "../../maps/grid-format.ts";
import type { PostedMap } from "../../maps/posted-map.ts";
import type { MapStore, StoredMap } from "../../storage/map-store.ts";
import { answerProcesses, askOtherProcesses } from "../cluster/process-questions.ts";
import { settlesWithin } from "../deadline.ts";

const TOPIC: string = "maps";
/** For a process that missed the word of a change, or shares only the database. */
const POLL_MS: number = 5000;
/** How long a change waits for the other processes. Redis may be away. */
const SPREAD_MS: number = 2000;
const MAX_ID_LENGTH: number = 32;

export type PublishedMap = StoredMap & Pick<CheckedMap, "map" | "problems">;

/** Keeps this process's catalogue in step with the maps in the database, and changes them for every process. */
export class PublishedMaps {
  readonly #store: MapStore;
  readonly #catalog: MapCatalog;
  readonly #log: Logger;
  #all: readonly PublishedMap[] = [];
  #latestLoad: Promise<void> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #isStopped = false;

  constructor(store: MapStore, catalog: MapCatalog, log: Logger) {
    this.#store = store;
    this.#catalog = catalog;
    this.#log = log;
  }

  /** Newest first. One that fails this version's checks has no `map`. */
  get all(): readonly PublishedMap[] {
    return this.#all;
  }

  /** Call it once the matchmaker is ready. */
  async start(): Promise<void> {
    await answerProcesses(TOPIC, () => this.#reload());
    await this.#poll();
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#timer);
  }

  /** Gives its id, which is made from its title. It starts out of rotation. */
  async add({ title, file }: PostedMap): Promise<string> {
    const stem = Array.from(slugOf(title)).slice(0, MAX_ID_LENGTH).join("");
    for (let count = 1; ; count++) {
      const id = count === 1 ? stem : `${stem}-${count}`;
      if (this.#catalog.hasFile(id) || !(await this.#store.add(id, file))) continue;
      await this.#spread();
      return id;
    }
  }

  /** False if no published map has that id, as for `remove`. */
  async setRotation(id: string, rotation: boolean): Promise<boolean> {
    return (await this.#store.setRotation(id, rotation)) && this.#spread();
  }

  async remove(id: string): Promise<boolean> {
    return (await this.#store.remove(id)) && this.#spread();
  }

  /** It waits for the others, so that the host's next request finds the change wherever it lands. */
  async #spread(): Promise<true> {
    await Promise.all([
      this.#reload(),
      settlesWithin(
        SPREAD_MS,
        askOtherProcesses(TOPIC).catch(() => undefined),
      ),
    ]);
    return true;
  }

  async #poll(): Promise<void> {
    await this.#reload();
    if (!this.#isStopped) this.#timer = setTimeout(() => void this.#poll(), POLL_MS).unref();
  }

  /** While the database is away, the maps stay as they were. */
  #reload(): Promise<void> {
    return (this.#latestLoad = this.#latestLoad
      .then(() => this.#load())
      .catch((err: unknown) => this.#log.debug({ err }, "published maps could not be read")));
  }

  async #load(): Promise<void> {
    const all: PublishedMap[] = [];
    for (const stored of await this.#store.list()) {
      const known = this.#all.find(({ id, addedMs }) => id === stored.id && addedMs === stored.addedMs);
      const { map, problems } = known ?? (await this.#check(stored.id));
      // Rooms know a change of map by its identity.
      const isSame = !map || map.rotation === stored.rotation;
      all.push({ ...stored, problems, map: isSame ? map : { ...map, rotation: stored.rotation } });
    }
    this.#all = all;
    this.#catalog.setPublished(all.flatMap(({ map }) => map ?? []));
  }

  async #check(id: string): Promise<CheckedMap> {
    const file = (await this.#store.file(id)) ?? "";
    if (this.#isStopped) throw new Error("the server has stopped");
    return this.#catalog.worker.run("readMapText", id, file);
  }
}
