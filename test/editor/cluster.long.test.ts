import { expect, test } from "vitest";
import { OWN_MAP_ID } from "../../src/wire/protocol.ts";
import { folderWith, grid, YARD } from "../maps/map-files.ts";
import { startProcess, startRedis } from "../server/cluster.ts";
import { ask, asHost, enter, until } from "../server/visitors.ts";
import { needs } from "../support/programs.ts";

const MAPS = "/monitor/matchmaking/maps";
const map = { title: "Yard", maxPlayers: 2, map: grid(YARD) };

needs("redis")("two processes on one database", () => {
  test("both have a published map at once, and either makes a room on a posted one", async () => {
    const [redis, env] = [await startRedis(), { DATA_DIR: folderWith({}) }];
    const [a, b] = [await startProcess(redis, env), await startProcess(redis, env)];
    await until(async () => {
      const player = await enter(a, (await ask(a, "/api/rooms", { mode: "duel", map })).json.roomId);
      expect([player.state.map.id, player.state.map.title]).toEqual([OWN_MAP_ID, "Yard"]);
      expect(player.connection.url).toContain(`:${b.port}/`);
    });

    await asHost(a, MAPS, { map });
    expect((await ask(b, "/api/maps/yard")).json).toMatchObject({ ...map, rotation: false });
    await asHost(b, `${MAPS}/yard/rotation`, { rotation: true });
    expect((await ask(a, "/api/maps/yard")).json.rotation).toBe(true);
    await asHost(a, `${MAPS}/yard/remove`, {});
    expect((await ask(b, "/api/maps/yard")).status).toBe(404);
  });
});
