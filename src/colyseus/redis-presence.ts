import { setTimeout as sleep } from "node:timers/promises";
import { RedisPresence } from "@colyseus/redis-presence";
import { type Redis, ReplyError } from "ioredis";

const RETRY_MS: number = 250;

export class QuietPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // The stock listeners log every retry of an outage. The cluster logs it once.
    for (const client of [this.pub, this.sub]) client.removeAllListeners("error").on("error", () => {});
  }

  isUp(): boolean {
    return this.pub.status === "ready" && this.sub.status === "ready";
  }

  /** Those of the processes that are connected. The stock `channels` would go through every room's channel. */
  async connected(processIds: readonly string[]): Promise<string[]> {
    const counts = await this.pub.pubsub("NUMSUB", ...processIds.map((id) => `p:${id}`));
    return processIds.filter((_, at) => Number(counts[2 * at + 1]) > 0);
  }

  /** The stock one gives up on an error reply, which leaves a new room deaf to the other processes. */
  override async subscribe(...[topic, callback]: Parameters<RedisPresence["subscribe"]>): Promise<this> {
    try {
      return await super.subscribe(topic, callback);
    } catch (error) {
      if (!(error instanceof ReplyError) || (error as Error).message.startsWith("NOPERM")) throw error;
      this.subscriptions.removeListener(topic, callback);
      await sleep(RETRY_MS);
      return this.subscribe(topic, callback);
    }
  }

  /** The stock one sends QUIT, which waits for ever when Redis is away. */
  override shutdown(): void {
    for (const client of [this.pub, this.sub]) client.disconnect();
  }
}
