import { parentPort } from "node:worker_threads";
import { readPostedBody } from "./posted-map.ts";
import { readMapText } from "./read-map.ts";
import { scanFolder } from "./scan.ts";

const JOBS = { scanFolder, readMapText, readPostedBody };
export type Jobs = typeof JOBS;

/* Answers each job in the order that they came. None of them throws. */
parentPort?.on("message", ({ job, args }: { job: keyof Jobs; args: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(JOBS[job], undefined, args));
});
