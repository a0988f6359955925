import { initializeRoomCache } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { RedisRoomList } from "../../src/colyseus/redis-room-list.ts";
import { LocalRoomList } from "../../src/colyseus/room-list.ts";
import { startRedis } from "../server/cluster.ts";
import { needs } from "../support/programs.ts";

function room(roomId: string, changes = {}, rest = {}) {
  const metadata = { mode: "gems", map: "ford", people: 1, seats: 12, open: true, ...changes };
  return initializeRoomCache({ roomId, name: "game", processId: "p", metadata, ...rest });
}

const ROOMS = [
  room("shut", { open: false }),
  room("emptiest"),
  room("fullest", { people: 11 }),
  room("half", { people: 6, map: "ford 2" }),
  room("duel", { mode: "duel" }, { processId: "p2" }),
  room("private", {}, { private: true }),
  room("hall", {}, { name: "tournament", metadata: undefined }),
];
const ids = async (rooms) => (await rooms).map(({ roomId }) => roomId);
const noWait = async () => {};

async function expectRooms(list) {
  const open = (wish, most = 9) => ids(list.findOpen({ mode: "gems", freeSeats: 0, ...wish }, most));
  expect(await open({})).toEqual(["fullest", "half", "emptiest"]);
  expect(await open({}, 1)).toEqual(["fullest"]);
  expect(await open({ freeSeats: 6 })).toEqual(["half", "emptiest"]);
  expect(await open({ map: "ford" })).toEqual(["fullest", "emptiest"]);
  expect(await open({ mode: "gem" })).toEqual([]);
  expect((await ids(list.listPublic(Infinity, noWait))).slice(4)).toEqual(["shut"]);
  expect((await ids(list.listPublic(4, noWait))).sort()).toEqual(["duel", "emptiest", "fullest", "half"]);
}

test("one process finds the fullest open rooms, and lists open ones first", async () => {
  const list = new LocalRoomList();
  for (const each of ROOMS) await list.insert(each);
  await expectRooms(list);
});

needs("redis")("the room list in Redis", () => {
  test("finds the same, reads no other listing, follows changes, and leaves nothing behind", async () => {
    const redis = new Redis((await startRedis()).url);
    onTestFinished(() => redis.disconnect());
    const list = new RedisRoomList(redis);
    for (const { roomId } of ROOMS) await list.put(room(roomId, { people: 11 }));
    for (const each of ROOMS) await list.put(each);
    await expectRooms(list);
    expect(await new RedisDriver(redis).query({ processId: "p2" })).toMatchObject([{ roomId: "duel" }]);

    await redis.hset("roomcaches", "shut", "not JSON");
    expect(await ids(list.findOpen({ mode: "duel", freeSeats: 0 }, 9))).toEqual(["duel"]);
    await list.removeProcess("p");
    expect(await ids(list.query({}))).toEqual(["duel"]);
    for (const id of ["p", "p2", "p2"]) await list.removeProcess(id);
    expect(await redis.keys("*")).toEqual([]);
  });
});
