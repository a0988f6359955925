import { settlesWithin } from "../deadline.ts";
import type { Hosting } from "../hosting.ts";
import { MATCHMAKING_TIMEOUT_MS, REFUSALS } from "../admission/limits.ts";

/** A process may have stopped taking rooms since its last beat. Colyseus passes on its refusal without the status. */
function wasRefusedElsewhere({ code, message }: Error & { code?: number }): boolean {
  return Object.values(REFUSALS).some(([status, text]) => text === message && status !== code);
}

/** A call to the matchmaker waits for as long as Redis is away. This refuses at once, or at worst after a time. */
export async function callMatchmaker<Result>(
  { cluster, refuse }: Hosting,
  call: () => Promise<Result>,
  needsCluster: boolean = true,
): Promise<Result> {
  if (needsCluster && !cluster.isUp()) throw refuse("matchmaking_down");
  const result = call().catch((error: Error & { code?: number }) => {
    if (!wasRefusedElsewhere(error)) throw error;
    cluster.forgetOthers();
    return call();
  });
  if (!(await settlesWithin(MATCHMAKING_TIMEOUT_MS, result))) throw refuse("matchmaking_down");
  // Redis may answer with an error, such as BUSY, before a beat has noticed.
  return result.catch((error: Error) =>
    Promise.reject(error.name === "ReplyError" ? refuse("matchmaking_down") : error),
  );
}
