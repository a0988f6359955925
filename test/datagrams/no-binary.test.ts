import { expect, test, vi } from "vitest";
import { expectTicking, serve } from "../server/visitors.ts";
import { asker } from "./peer.ts";

const load = vi.hoisted(() => vi.fn());
vi.mock("node-datachannel", () => {
  load();
  throw new Error("Unsupported platform");
});

test("the library is loaded only when a client asks, and without it play goes on by WebSocket", async () => {
  const server = await serve({ udpPort: undefined });
  const warn = vi.spyOn(server.log, "warn");
  expect(load).not.toHaveBeenCalled();
  const askers = [await asker(server), await asker(server)];
  expect(askers.map(({ isAvailable }) => isAvailable)).toEqual([false, false]);
  expect(warn.mock.calls.map((call) => call[1])).toEqual([
    expect.stringContaining("node-datachannel did not load"),
  ]);
  await expectTicking(askers[0].player, 2);
});
