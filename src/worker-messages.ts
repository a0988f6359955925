import type { Worker } from "node:worker_threads";

/** Hears what a thread's own code posts. Under `node --watch`, Node also posts the files that the thread loads. */
export function onWorkerMessage<Message>(worker: Worker, listener: (message: Message) => void): void {
  worker.on("message", (message: Message) => {
    const isNodes = ["watch:import", "watch:require"].some((key) => key in Object(message));
    if (!isNodes) listener(message);
  });
}
