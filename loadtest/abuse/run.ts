import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Witnessed } from "./bystander.ts";
import { HOST, type LogSink, Target } from "./target.ts";

export interface Abuse {
  title: string;
  log?: LogSink;
  /** Throws if the server gives an answer that it should not. */
  run(target: Target): Promise<void>;
}

export interface Outcome extends Witnessed {
  refusals: number;
  memoryMb: number;
  exitCode: number | null;
}

/** Carries out an abuse on a new server, while a bystander plays against bots there. */
export async function witness(abuse: Abuse): Promise<Outcome> {
  const target = await Target.start(abuse.log);
  const seen = await watch(target, abuse).catch(async (error: unknown) => {
    await target.stop();
    throw error;
  });
  return { ...seen, exitCode: await target.stop() };
}

async function watch(target: Target, abuse: Abuse): Promise<Omit<Outcome, "exitCode">> {
  const roomId = await target.newRoom(HOST, { mode: "deathmatch", private: true });
  const bystander = new Worker(new URL("bystander.ts", import.meta.url), {
    workerData: { url: target.url, roomId },
  });
  try {
    await once(bystander, "message");
    await abuse.run(target);
    bystander.postMessage("report");
    const [witnessed] = await once(bystander, "message");
    return {
      ...(witnessed as Witnessed),
      refusals: await target.metric("tickfire_refusals_total"),
      memoryMb: (await target.metric("process_resident_memory_bytes")) / 2 ** 20,
    };
  } finally {
    await bystander.terminate();
  }
}
