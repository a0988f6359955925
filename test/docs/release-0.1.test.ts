import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { SETTINGS, variableOf } from "../../src/server/settings.ts";
import { ADMIN, type TestServer, testServer } from "../support/server.ts";

/* The names in the manual of 0.1.0. Programs rely on them, so none may be taken off these lists. */

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.close());

const names = (list: string) => expect.arrayContaining(list.split(/\s+/));

async function call(path: string, body?: object) {
  const post = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(server.url + path, { headers: ADMIN, ...post });
  expect(response.status, path).toBe(200);
  return response.json();
}

test("its settings", () => {
  expect(Object.keys(SETTINGS.shape).map(variableOf)).toEqual(
    names(`PORT HOST MAPS_DIR MONITOR_PASSWORD MAX_ROOMS ROOMS_PER_ADDRESS SOCKETS_PER_ADDRESS TRUST_PROXY
      ALLOWED_ORIGINS REDIS_URL PUBLIC_ADDRESS DRAIN_SECONDS LOG_LEVEL`),
  );
});

test("its metrics", async () => {
  const text = await (await fetch(`${server.url}/metrics`, { headers: ADMIN })).text();
  expect([...text.matchAll(/^# TYPE tickfire_(\w+)/gm)].map(([, name]) => name)).toEqual(
    names(`rooms players bots clients tick_duration_seconds tick_lateness_seconds received_bytes_total
      sent_bytes_total dropped_inputs_total refusals_total`),
  );
});

test("its public routes, state and host's commands", async () => {
  expect(await call("/healthz")).toMatchObject({ status: "ok", matchmaking: "up" });
  const maps = await call("/api/maps");
  expect(maps.map(({ id }) => id)).toEqual(names("arena courtyard ford quarry thicket wilds"));
  expect(Object.keys(await call("/api/maps/arena"))).toEqual(names("id width height index maxPlayers map"));

  const { roomId } = await call("/api/rooms", {
    mode: "duel",
    map: "arena",
    bots: 1,
    skill: "easy",
    lobby: true,
  });
  const room = await new Client(server.url).joinById(roomId, { name: "Old", character: "lobber", team: 1 });
  await room.request("command", { type: "character", character: "marksman" });
  await room.request("command", { type: "setup", mode: "gems", map: "arena", bots: null, skill: "hard" });
  await room.request("command", { type: "team", team: 0 });
  await room.request("command", { type: "start" });
  await expect.poll(() => room.state.phase).toBe("countdown");
  const state = room.state.toJSON();
  expect(Object.keys(state)).toEqual(
    names(`tick phase phaseStartTick phaseEndTick mode round holdEndTick winner map private host bots skill refereed
      roster players projectiles items events eventCount`),
  );
  expect(Object.keys(state.map)).toEqual(names("id width height maxPlayers tiles"));
  expect(Object.keys(state.players[room.sessionId])).toEqual(
    names("name x y hp power gems shielded concealed warps ammo reserve stepBase"),
  );
  expect(state.roster[room.sessionId]).toMatchObject({
    name: "Old",
    character: "marksman",
    team: 0,
    score: 0,
  });
  await room.request("command", { type: "end" });
  await room.request("command", { type: "again" });
  await room.leave();
});

test("its recipe for a refereed match", async () => {
  const client = new Client(server.url);
  const from = await client.joinOrCreate("game", { mode: "training" });
  const [listed] = await call("/api/rooms");
  expect(Object.keys(listed)).toEqual(names("roomId mode map phase people bots seats open"));

  const rooms = "/monitor/matchmaking/rooms";
  const { roomId } = await call(rooms, { mode: "duel", bots: 1, skill: "easy", private: true, hold: true });
  const moved = new Promise((resolve) => from.onMessage("move", resolve));
  // 0.1.0 answered as soon as the player was told, so a script may follow the move only after the answer.
  expect(
    await call(`${rooms}/${from.roomId}/move`, { sessionId: from.sessionId, toRoomId: roomId, team: 1 }),
  ).toEqual({});
  const to = await client.consumeSeatReservation((await moved) as any);
  await from.leave();
  await expect.poll(() => to.state.roster?.get(to.sessionId)?.team).toBe(1);
  await call(`${rooms}/${roomId}/command`, { type: "start" });
  const room = (await call(rooms)).find((each) => each.roomId === roomId);
  expect([room.phase, room.members.length]).toEqual(["countdown", 2]);
  await to.leave();
});
