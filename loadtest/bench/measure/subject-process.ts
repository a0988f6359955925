import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { hugeMap } from "../../../scripts/huge-map.ts";
import { createMapsFolder } from "../../../scripts/maps-folder.ts";
import { toMapFile } from "../../../src/sim/terrain/tile-map.ts";
import type { Command } from "../../../src/wire/protocol.ts";
import { requestJson } from "../crowd/request.ts";

export type SubjectName = "game" | "empty" | "ws";

export interface Question {
  /** Collect garbage first, so that the heap is the live heap. */
  collect?: boolean;
  /** Makes the time of every match run out within the next second. */
  endMatches?: boolean;
  /** After its answer, it stands still until a byte comes on its standard input. */
  pause?: boolean;
}

/** Each runs from the start of the process. */
export interface Counters {
  atMs: number;
  cpuMicros: number;
  ticks: number;
  heapUsed: number;
  arrayBuffers: number;
  rss: number;
  /** Of `rss`, the young generation, which V8 grows and shrinks with the rate of allocation. */
  youngBytes: number;
  /** Of `heapUsed`, compiled code and what goes with it. */
  codeBytes: number;
  timers: number;
}

const CORES = availableParallelism();

/** Keeps this process off core 0 from now on, for the subject to have. Without `taskset`, the system decides. */
function leaveFirstCore(): boolean {
  return (
    CORES > 1 &&
    !process.send &&
    spawnSync("taskset", ["-apc", `1-${CORES - 1}`, String(process.pid)]).status === 0
  );
}

/** A server in a process of its own. The game stores its matches in a new folder, and also has the map `huge`, of 128×128. */
export class Subject {
  readonly name: SubjectName;
  /** The folder of another checkout, whose built server runs in place of this one's. */
  readonly checkout: string | undefined;
  url: string = "";
  /** All that it has logged. Only errors are. */
  log: string = "";
  readonly #child: ChildProcess;
  readonly #mapsDir = createMapsFolder({ huge: toMapFile(hugeMap()) });
  readonly dataDir: string = mkdtempSync(join(tmpdir(), "tickfire-bench-"));

  private constructor(name: SubjectName, checkout: string | undefined) {
    this.name = name;
    this.checkout = checkout;
    const profile = process.env.PROFILE === name ? ["--cpu-prof"] : [];
    const node = [process.execPath, "--expose-gc", ...profile, join(import.meta.dirname, "subject.ts"), name];
    // The profiler's thread takes no samples if it shares the core.
    const [program, ...args] =
      leaveFirstCore() && profile.length === 0 ? ["taskset", "-c", "0", ...node] : node;
    this.#child = spawn(program, args, {
      stdio: ["pipe", "pipe", "pipe", "ipc"],
      env: { ...process.env, MAPS_DIR: this.#mapsDir, DATA_DIR: this.dataDir, CHECKOUT: checkout },
    });
    for (const stream of [this.#child.stdout, this.#child.stderr])
      stream?.on("data", (text) => (this.log += text));
  }

  static async start(name: SubjectName, checkout?: string): Promise<Subject> {
    const subject = new Subject(name, checkout);
    subject.url = `http://127.0.0.1:${await subject.#answer<number>()}`;
    return subject;
  }

  ask(question: Question = {}): Promise<Counters> {
    this.#child.send(question);
    return this.#answer();
  }

  resume(): void {
    this.#child.stdin?.write("\n");
  }

  request<Answer>(path: string, body?: object): Promise<Answer> {
    return requestJson(this.url + path, body);
  }

  command(roomId: string, command: Command): Promise<unknown> {
    return this.request(`/monitor/matchmaking/rooms/${roomId}/command`, command);
  }

  async stop(): Promise<void> {
    this.#child.stdin?.end();
    this.#child.disconnect();
    await once(this.#child, "exit");
    for (const folder of [this.#mapsDir, this.dataDir]) rmSync(folder, { recursive: true });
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
