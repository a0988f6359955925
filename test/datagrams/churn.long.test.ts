import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { dialFromNode } from "../../src/datagrams/native-dialer.ts";
import { hostRoom, metric, until } from "../server/visitors.ts";
import { spawnServer } from "../support/server.ts";
import { asker, dial } from "./peer.ts";

const AT_ONCE = 25;
/** A peer that is never freed keeps about 400 kB, so a thousand would be 400 MB. */
const LEVEL_MB = 25;
/** V8 would otherwise let garbage pile up by more than that. */
const SMALL_HEAP = "--max-semi-space-size=4 --max-old-space-size=128";

test("2,000 connections opened and closed leave the server's memory level, and it still exits", async () => {
  const server = await spawnServer({ UDP_PORT: "", LOG_LEVEL: "warn", NODE_OPTIONS: SMALL_HEAP });
  onTestFinished(server.close);
  const rssMb = () => Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.child.pid}`])) / 1024;

  /** By turns: the channel closes first, the socket does, or the client leaves with its offer half done. */
  async function visit(index: number) {
    const { player } = await asker(server, await hostRoom(server, { mode: "training", bots: 0 }));
    const offerOnly = (offer: string) => player.request("offer", offer).then(() => Promise.reject());
    const channel = await (index % 10 ? dial(player) : dialFromNode(offerOnly, () => {}).catch(() => {}));
    if (index % 2) channel?.close();
    await player.leave();
    channel?.close();
  }
  async function churn(from: number, to: number) {
    let next = from;
    const visitor = async () => {
      while (next < to) await visit(next++);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, visitor));
    await until(async () => expect(await metric(server, "tickfire_clients")).toBe(0));
    return rssMb();
  }

  // The allocators reach their high-water mark in the first 2,000.
  const warmMb = await churn(0, 2000);
  const afterMb = await churn(2000, 4000);
  console.log(
    `RSS: ${warmMb.toFixed(0)} MB after 2,000 connections, and ${afterMb.toFixed(0)} MB after 2,000 more`,
  );
  expect(afterMb - warmMb).toBeLessThan(LEVEL_MB);
  server.child.kill("SIGTERM");
  expect(await server.exited).toBe(0);
  expect(server.output.stderr).toBe("");
});
