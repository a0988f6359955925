import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { RedisDriver } from "@colyseus/redis-driver";
import { Redis } from "ioredis";
import { expect, test, vi } from "vitest";
import {
  CALLABLE,
  EDITS,
  KICK,
  STOCK_MONITOR_PAGE,
  withReadOnlyEditor,
} from "../../src/colyseus/monitor-internals.ts";
import { RedisRoomList } from "../../src/colyseus/redis-room-list.ts";

test("the stock monitor's script makes the calls that we sort, and has the editor that we make read-only", () => {
  const folder = join(STOCK_MONITOR_PAGE, "../assets");
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const script = scripts.map((name) => readFileSync(join(folder, name), "utf8")).join("");
  expect([...CALLABLE, ...EDITS, KICK].filter((method) => !script.includes(method as string))).toEqual([]);
  expect(withReadOnlyEditor(script) === script).toBe(false);
});

test.each([
  ["The stock Redis driver keeps", RedisDriver, "hgetall", {}, "rejected"],
  ["Ours forgets", RedisRoomList, "hscan", ["0", []], "fulfilled"],
])("%s a read that failed", async (_, Driver, command, empty, status) => {
  const redis = new Redis({ host: "127.0.0.1", lazyConnect: true });
  vi.spyOn(redis, command).mockRejectedValueOnce(new Error("away")).mockResolvedValue(empty);
  const driver = new Driver(redis);
  await expect(driver.query({})).rejects.toThrow("away");
  expect(await Promise.allSettled([driver.query({})])).toMatchObject([{ status }]);
});

test("a room still reads the global WebSocket, which Node 20 lacks", () => {
  const folder = join(createRequire(import.meta.url).resolve("@colyseus/core"), "..");
  const source = readFileSync(join(folder, "Room.mjs"), "utf8");
  expect([source.includes("WebSocket.OPEN"), /import[^;]*\bWebSocket\b/.test(source)]).toEqual([true, false]);
});
