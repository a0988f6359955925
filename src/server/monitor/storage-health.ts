import type { Storage } from "../../storage/storage.ts";
import type { StorageHealth } from "../../wire/result.ts";
import { answerProcesses, askOtherProcesses } from "../cluster/process-questions.ts";

export function shareStorageHealth(storage: Storage): Promise<void> {
  return answerProcesses("storage", () => storage.health());
}

/** The sum over every process, with the worst status. Each has a queue of its own. */
export async function clusterStorageHealth(storage: Storage): Promise<StorageHealth> {
  return (await askOtherProcesses<StorageHealth>("storage")).reduce(
    (sum, health) => ({
      status: sum.status === "failing" || health.status === "ok" ? sum.status : health.status,
      waiting: sum.waiting + health.waiting,
      lost: sum.lost + health.lost,
      lostReplays: sum.lostReplays + health.lostReplays,
    }),
    storage.health(),
  );
}
