// A player in a match of their own, in a worker thread so that the abuser's work is not taken for the server's.
// It says when it is playing, and answers a message with what it has seen since.
import { parentPort, workerData } from "node:worker_threads";
import { Client } from "@colyseus/sdk";
import { TICK_MS } from "../../src/sim/units.ts";
import { from } from "./target.ts";

export interface Witnessed {
  patches: number;
  worstGapMs: number;
  isConnected: boolean;
}

const client = new Client(workerData.url, { headers: from(250) });
const room = await client.joinById(workerData.roomId);
room.reconnection.enabled = false;
room.onLeave(() => {});
await new Promise((resolve) => room.onStateChange.once(resolve));
const input = room.input();
setInterval(() => room.connection.isOpen && input.send(), TICK_MS);

let [patches, worstGapMs, lastMs] = [0, 0, performance.now()];
function endGap(): void {
  worstGapMs = Math.max(worstGapMs, performance.now() - lastMs);
  lastMs = performance.now();
}
room.onStateChange(() => {
  patches++;
  endGap();
});
parentPort?.postMessage("playing");
parentPort?.on("message", () => {
  endGap();
  parentPort?.postMessage({ patches, worstGapMs, isConnected: room.connection.isOpen } satisfies Witnessed);
});
