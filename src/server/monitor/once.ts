import { matchMaker } from "@colyseus/core";
import { z } from "zod";
import type { Cluster } from "../cluster/cluster.ts";

export const REPEATABLE = z.object({ requestId: z.string().min(1).max(64).optional() });

const REMEMBER_SECONDS: number = 600;
/** The cluster's lock keeps out other processes only. */
const running: Map<string, Promise<string>> = new Map();

/** Does the work for the first request with this id, in any process, and gives its answer to the rest. A failure may be tried again. */
export function once(
  cluster: Cluster,
  requestId: string | undefined,
  work: () => Promise<string>,
): Promise<string> {
  if (requestId === undefined) return work();
  const key = `tickfire:request:${requestId}`;
  const recallOrWork = async (): Promise<string> => {
    const answer: string = (await matchMaker.presence.get(key)) ?? (await work());
    await matchMaker.presence.setex(key, answer, REMEMBER_SECONDS);
    return answer;
  };
  const result = running.get(key) ?? cluster.withLock(key, recallOrWork).finally(() => running.delete(key));
  running.set(key, result);
  return result;
}
