import { expect, onTestFinished, test, vi } from "vitest";
import { MatchQueue, MAX_WAITING, MAX_WAITING_REPLAY_BYTES } from "../../src/storage/match-queue.ts";
import { record, SILENT } from "./records.ts";

test("a full queue gives up replays first and then matches, counts both, and writes the rest in order", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let isAway = true;
  const written: any[] = [];
  const queue = new MatchQueue(async (batch) => {
    if (isAway) throw new Error("away");
    written.push(...batch);
  }, SILENT);
  const replay = new Uint8Array(MAX_WAITING_REPLAY_BYTES / 2);
  const all = Array.from({ length: MAX_WAITING + 2 }, (_, at) => record(["Ada"], at < 3 ? { replay } : {}));
  for (const match of all) queue.add(match);
  await vi.waitFor(() => expect(queue.health.status).toBe("failing"));
  expect(queue.health).toEqual({ status: "failing", waiting: MAX_WAITING, lost: 2, lostReplays: 1 });

  isAway = false;
  await vi.advanceTimersByTimeAsync(1000);
  await queue.emptied();
  expect(queue.health).toEqual({ status: "ok", waiting: 0, lost: 2, lostReplays: 1 });
  expect(written.map(({ result }) => result.id)).toEqual(all.slice(0, -2).map(({ result }) => result.id));
  expect(written.slice(0, 3).map((match) => match.replay === replay)).toEqual([true, true, false]);

  queue.add(record(["Ada"], { replay }));
  await queue.emptied();
  expect(written.at(-1).replay === replay).toBe(true);
});
