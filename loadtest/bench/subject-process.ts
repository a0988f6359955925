import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { hugeMap } from "../../scripts/huge-map.ts";
import { createMapsFolder } from "../../scripts/maps-folder.ts";
import { toMapFile } from "../../src/sim/terrain/tile-map.ts";

export type SubjectName = "game" | "empty" | "ws";
/** A tick that starts later than this counts as late. */
export const LATE_MS: number = 10;

export interface Question {
  /** Collect garbage first, so that the heap is the live heap. */
  collect?: boolean;
  /** Makes the time of every match run out within the next second. */
  endMatches?: boolean;
}

/** Each runs from the start of the process. */
export interface Counters {
  atMs: number;
  cpuMicros: number;
  ticks: number;
  lateTicks: number;
  heapUsed: number;
  arrayBuffers: number;
  rss: number;
  timers: number;
}

const CORES = availableParallelism();
/** Keeps this process off core 0, which the subject then has to itself. Without `taskset`, the system decides. */
const isPinned =
  CORES > 1 &&
  !process.send &&
  spawnSync("taskset", ["-apc", `1-${CORES - 1}`, String(process.pid)]).status === 0;

/** A server in a process of its own. It also has the map `huge`, of 128×128. */
export class Subject {
  readonly name: SubjectName;
  url: string = "";
  /** All that it has logged. Only errors are. */
  log: string = "";
  readonly #child: ChildProcess;
  readonly #mapsDir = createMapsFolder({ huge: toMapFile(hugeMap()) });

  private constructor(name: SubjectName) {
    this.name = name;
    const profile = process.env.PROFILE === name ? ["--cpu-prof"] : [];
    const node = [process.execPath, "--expose-gc", ...profile, join(import.meta.dirname, "subject.ts"), name];
    // The profiler's thread takes no samples if it shares the core.
    const [program, ...args] = isPinned && profile.length === 0 ? ["taskset", "-c", "0", ...node] : node;
    this.#child = spawn(program, args, {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      env: { ...process.env, MAPS_DIR: this.#mapsDir },
    });
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream?.on("data", (text) => (this.log += text));
  }

  static async start(name: SubjectName): Promise<Subject> {
    const subject = new Subject(name);
    subject.url = `http://127.0.0.1:${await subject.#answer<number>()}`;
    return subject;
  }

  ask(question: Question = {}): Promise<Counters> {
    this.#child.send(question);
    return this.#answer();
  }

  async stop(): Promise<void> {
    this.#child.disconnect();
    await once(this.#child, "exit");
    rmSync(this.#mapsDir, { recursive: true });
  }

  #answer<T>(): Promise<T> {
    return new Promise((resolve, reject) => {
      const onExit = (): void => reject(new Error(`The ${this.name} server ended:\n${this.log}`));
      this.#child.once("exit", onExit).once("message", (answer) => {
        this.#child.off("exit", onExit);
        resolve(answer as T);
      });
    });
  }
}
