import { expect, onTestFinished, test } from "vitest";
import { CLI, spawnServer } from "../support/server.ts";

test("the server's threads work under node --watch, as in npm run dev", async () => {
  const server = await spawnServer({}, [CLI[0], "--watch", CLI[1]]);
  onTestFinished(server.close);
  const map = { maxPlayers: 2, map: Array(10).fill(Array(10).fill(0)) };
  const response = await fetch(`${server.url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ mode: "duel", map }),
  });
  expect(await response.json()).toMatchObject({ roomId: expect.any(String) });
});
