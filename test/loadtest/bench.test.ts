import { expect, test } from "vitest";
import { Crowd } from "../../loadtest/bench/crowd/crowd.ts";
import { testServer } from "../support/server.ts";

test("the benchmark's crowd really fights", async ({ onTestFinished }) => {
  const server = await testServer();
  onTestFinished(server.close);
  const crowd = new Crowd({ name: "game", url: server.url }, { mode: "training", map: "courtyard" });
  onTestFinished(() => crowd.close());
  await crowd.addRooms(3);

  await expect.poll(() => crowd.counts.deaths, { timeout: 50_000 }).toBeGreaterThan(0);
  expect(crowd.counts.shots).toBeGreaterThan(0);
  expect([...server.rooms].map((room) => room.metadata.people)).toEqual([6, 6, 6]);
  // A code, and an aim of two fields, on nearly every input.
  expect(crowd.counts.bytesUp / crowd.counts.inputs).toBeGreaterThan(6.5);
});
