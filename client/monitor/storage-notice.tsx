import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { StorageHealth } from "../../src/wire/result.ts";
import { storageHealth } from "./api.ts";
import { usePolling } from "./polling.ts";

const REFRESH_MS: number = 2000;

/** Shows only while matches are not being kept, or after some were lost. */
export function StorageNotice(): JSX.Element | null {
  const health = useSignal<StorageHealth | undefined>(undefined);
  // The list of rooms already says when the server does not answer.
  usePolling(async () => (health.value = await storageHealth().catch(() => health.value)), REFRESH_MS);

  const { status = "ok", waiting = 0, lost = 0, lostReplays = 0 } = health.value ?? {};
  if (status === "ok" && lost + lostReplays === 0) return null;
  return (
    <p class={`panel storage ${status}`} role="note" aria-label="Storage">
      {status === "memory" &&
        "Matches are kept only until the server stops. Set DATA_DIR or DATABASE_URL to keep them. "}
      {status === "failing" &&
        `Matches cannot be stored now. The log has the cause. Waiting to be written: ${waiting}. `}
      {lost + lostReplays > 0 && `Lost while storage was away: matches ${lost}, replays ${lostReplays}.`}
    </p>
  );
}
