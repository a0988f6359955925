import { resolve } from "node:path";
import type { Logger } from "pino";
import { openStorage, type Storage } from "../storage/storage.ts";
import { DEFAULT_DATA_DIR, settingError, type Settings } from "./settings.ts";

/** A place that the host named must work. The default may not, as in a read-only folder, and then memory serves. */
export async function storageFor(settings: Settings, log: Logger): Promise<Storage> {
  const { databaseUrl: url, dataDir, maxReplayMb } = settings;
  const capBytes = maxReplayMb * 1_000_000;
  if (!url && dataDir === "off") return openStorage({}, capBytes, log);
  const folder = resolve(dataDir ?? DEFAULT_DATA_DIR);
  try {
    return await openStorage(url ? { url } : { folder }, capBytes, log);
  } catch (error) {
    const cause = causeOf(error);
    // The address may hold a password, so it is not shown.
    if (url) throw settingError("databaseUrl", `names a database that cannot be used: ${cause}`);
    if (dataDir)
      throw settingError("dataDir", `is ${JSON.stringify(dataDir)}, which cannot be used: ${cause}`);
    log.warn({ folder, cause }, "matches are kept only until this process stops: set DATA_DIR to keep them");
    return openStorage({}, capBytes, log);
  }
}

/** On one line. A name with several addresses fails with an error for each, and no message of its own. */
function causeOf(error: unknown): string {
  const { message } = (error instanceof AggregateError ? error.errors[0] : error) as Error;
  return message.replace(/\s+/g, " ");
}
