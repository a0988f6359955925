import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { WORKER_LIMITS } from "../heap-limits.ts";
import { onWorkerMessage } from "../worker-messages.ts";
import type { Jobs } from "./worker-thread.ts";

const THREAD_FILE: URL = new URL(`./worker-thread${extname(import.meta.url)}`, import.meta.url);
/** A thread holds megabytes, and maps are saved in bursts. */
const IDLE_MS = 10_000;

interface Thread {
  readonly worker: Worker;
  readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[];
}

/** Reads and checks maps on another thread, since a large one takes as long as many ticks. */
export class MapWorker {
  #thread: Thread | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** The jobs that have been asked for and not yet answered. */
  get backlog(): number {
    return this.#thread?.waiting.length ?? 0;
  }

  /** Rejects only if the thread dies. The next job then starts another. */
  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]>> {
    clearTimeout(this.#idleTimer);
    const { worker, waiting } = (this.#thread ??= this.#start());
    return new Promise((resolve, reject) => {
      worker.postMessage({ job, args });
      waiting.push({ resolve, reject });
    });
  }

  close(): void {
    clearTimeout(this.#idleTimer);
    void this.#thread?.worker.terminate();
    this.#thread = undefined;
  }

  #start(): Thread {
    const thread: Thread = {
      worker: new Worker(THREAD_FILE, { resourceLimits: WORKER_LIMITS }),
      waiting: [],
    };
    const fail = (error: Error): void => {
      if (this.#thread === thread) this.#thread = undefined;
      for (const job of thread.waiting.splice(0)) job.reject(error);
    };
    thread.worker.on("error", fail).on("exit", () => fail(new Error("the map reader has stopped")));
    onWorkerMessage(thread.worker, (result: unknown) => {
      thread.waiting.shift()?.resolve(result);
      if (this.#thread === thread && this.backlog === 0)
        this.#idleTimer = setTimeout(() => this.close(), IDLE_MS).unref();
    });
    return thread;
  }
}
