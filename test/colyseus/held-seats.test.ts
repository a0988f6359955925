import { expect, test } from "vitest";
import { Removal } from "../../src/wire/protocol.ts";
import { cut, guest, sdk, slowHandshakes, testbed, useTestbed, visit } from "../rooms/testbed.ts";

useTestbed();

test.each(["old", "new"])(
  "a drop during a reconnection's handshake keeps the seat, for the %s token",
  async (which) => {
    const room = await testbed.createRoom();
    const first = await visit(room);
    let delayMs = 10_000;
    slowHandshakes(room, () => delayMs);
    cut(room, first);
    await testbed.until(() => first.closeCode);
    const second = await guest(sdk().reconnect(first.reconnectionToken));
    cut(room, second);
    await testbed.run(2000);
    delayMs = 0;
    const third = await guest(sdk().reconnect((which === "old" ? first : second).reconnectionToken));
    await testbed.until(() => third.state.phase);
    expect(third.sessionId).toBe(first.sessionId);
    await expect(sdk().reconnect(first.reconnectionToken)).rejects.toMatchObject({ code: 524 });
  },
);

test("a connection whose token is used elsewhere is closed as replaced", async () => {
  const first = await visit(await testbed.createRoom());
  await guest(sdk().reconnect(first.reconnectionToken));
  await testbed.until(() => first.closeCode);
  expect(first.closeCode).toBe(Removal.replaced);
});
