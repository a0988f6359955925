import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SHORTEST_FRAMES } from "../../src/colyseus/frames.ts";
import { MAX_SIDE } from "../../src/maps/limits.ts";
import { Tile } from "../../src/sim/terrain/tiles.ts";
import type { Abuse } from "./run.ts";
import { from, HOST, type Target } from "./target.ts";

const FLOOD_MS: number = 5000;

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** In turn, since the set-up is not the abuse. */
async function repeat<T>(count: number, step: (index: number) => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < count) results.push(await step(results.length));
  return results;
}

async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  for (const endMs = performance.now() + 30_000; !(await holds()); await sleep(50))
    assert.ok(performance.now() < endMs, `Not so after 30 s: ${what}`);
}

const hasMap = async (target: Target, id: string): Promise<boolean> =>
  (await target.ask(`/api/maps/${id}`, HOST)).status === 200;
const openField = (side: number, maxPlayers: number): string =>
  JSON.stringify({ maxPlayers, map: times(side, () => times(side, () => 0)) });

/** The largest size of Tiled map, with nearly as much markup as is allowed. */
function largeTiledMap(): string {
  const size = `width="${MAX_SIDE}" height="${MAX_SIDE}"`;
  const notes = times(45_000, (index) => `<property name="n${index}" value="${index}"/>`).join("");
  const tiles = times(MAX_SIDE ** 2, (index) => Number(index < MAX_SIDE)).join();
  return `<map orientation="orthogonal" ${size} tilewidth="16" tileheight="16"><properties>${notes}</properties>
    <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
    <layer id="1" name="walls" ${size}><data encoding="csv">${tiles}</data></layer></map>`;
}

/** Each room that opens is a line in the log. These are more than a pipe holds. */
async function fillLog(target: Target): Promise<void> {
  await repeat(1500, () => target.ask("/matchmake/create/game", HOST, {}));
  await target.join(from(2));
}

/** Within the limit on a client's messages, but all at the same moment. Each frame is one byte. */
async function sendBursts(target: Target, code: number): Promise<void> {
  const rooms = await repeat(50, () => target.newRoom(from(1), { mode: "deathmatch", lobby: true }));
  const sockets = await repeat(300, (index) => target.openSocket(from(1), rooms[index % rooms.length]));
  const frame = [0x82, 0x81, 0, 0, 0, 0, code];
  const burst = Buffer.from(times(700, () => frame).flat());
  await repeat(3, () =>
    sleep(
      2000,
      sockets.map((socket) => socket.write(burst)),
    ),
  );
}

/** Someone else's own map must still get its room. */
async function postMaps(target: Target, map: object): Promise<void> {
  const endMs = performance.now() + FLOOD_MS;
  const flood = async (index: number): Promise<void> => {
    while (performance.now() < endMs) await target.ask("/api/rooms", from(10 + (index % 8)), { map });
  };
  const postOwn = async (): Promise<void> => {
    await sleep(FLOOD_MS / 2);
    const { status } = await target.ask("/api/rooms", from(2), { map: JSON.parse(openField(21, 6)) });
    assert.equal(status, 200);
  };
  await Promise.all([...times(80, flood), postOwn()]);
}

export const ABUSES: readonly Abuse[] = [
  {
    title: "63 lobby hosts at one address send end and start, 140 a second each",
    async run(target) {
      const hosts = await repeat(63, async () =>
        target.join(from(1), await target.newRoom(from(1), { mode: "showdown", lobby: true })),
      );
      const startMs = performance.now();
      for (let sent = 0; performance.now() - startMs < FLOOD_MS; await sleep(5)) {
        for (; sent < ((performance.now() - startMs) * 140) / 1000; sent++)
          for (const host of hosts.filter(({ connection }) => connection.isOpen))
            host.send("command", { type: sent % 2 ? "end" : "start" });
      }
      const other = await target.join(from(2), await target.newRoom(from(2), { lobby: true }));
      await other.request("command", { type: "start" });
    },
  },
  {
    title: "300 players at one address send 700 inputs at once, every 2 s",
    run: (target) => sendBursts(target, SHORTEST_FRAMES.input),
  },
  {
    title: "300 players at one address send 700 pings at once, every 2 s",
    run: (target) => sendBursts(target, SHORTEST_FRAMES.ping),
  },
  {
    title: "20 connections each pipeline 2,000 requests for a list of 500 rooms",
    async run(target) {
      await repeat(500, () => target.newRoom(HOST, {}));
      const requests = "GET /api/rooms HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 203.0.113.1\r\n\r\n".repeat(
        2000,
      );
      const flood = (): Promise<unknown> => {
        const socket = connect(Number(new URL(target.url).port), "127.0.0.1").resume();
        socket.on("error", () => {}).write(requests);
        return new Promise((resolve) =>
          socket.setTimeout(FLOOD_MS, () => socket.destroy()).on("close", resolve),
        );
      };
      await repeat(5, () => Promise.all(times(20, flood)));
      assert.equal((await target.ask("/api/rooms", from(2))).status, 200);
    },
  },
  {
    title: "300 connections ask for a list of 500 rooms, again and again",
    async run(target) {
      await repeat(500, () => target.newRoom(HOST, {}));
      const endMs = performance.now() + FLOOD_MS;
      const flood = async (): Promise<void> => {
        while (performance.now() < endMs) await target.ask("/api/rooms", from(1));
      };
      await Promise.all([...times(300, flood), sleep(FLOOD_MS / 2).then(() => target.join(from(2)))]);
    },
  },
  {
    title: "16 addresses each make 64 rooms and never join",
    async run(target) {
      await Promise.all(times(16, (at) => repeat(64, () => target.ask("/api/rooms", from(10 + at), {}))));
      assert.equal(await target.metric("tickfire_rooms "), 1000);
      await target.join(from(2));
      await target.join(from(3), await target.newRoom(from(3), { lobby: true }));
    },
  },
  {
    title: "One address reserves seats in a room and never connects",
    async run(target) {
      const roomId = await target.newRoom(from(2), { mode: "duel", lobby: true });
      await target.join(from(2), roomId);
      await repeat(48, async () => {
        await repeat(4, () => target.ask(`/matchmake/joinById/${roomId}`, from(1), {}));
        await (await target.join(from(3), roomId)).leave();
      });
    },
  },
  {
    title: "A visitor behind a proxy on this machine asks for 200 rooms and guesses the password",
    async run(target) {
      const made = await Promise.all(times(200, () => target.ask("/api/rooms", from(1), {})));
      assert.ok(made.some(({ status }) => status === 429));
      const guesser = { ...from(1), authorization: `Basic ${btoa("admin:guess")}` };
      assert.equal((await repeat(11, () => target.ask("/monitor/api", guesser))).at(-1)?.status, 429);
      for (const host of [HOST, { ...HOST, ...from(2) }])
        assert.equal((await target.ask("/monitor/matchmaking/rooms", host)).status, 200);
    },
  },
  {
    title: "8 addresses post 128×128 maps that are all spawns, on 10 connections each",
    run: (target) => postMaps(target, { map: times(MAX_SIDE, () => times(MAX_SIDE, () => Tile.spawn)) }),
  },
  {
    title: "8 addresses post maps with 1 MB of padding, on 10 connections each",
    run: (target) => postMaps(target, { map: [[0]], padding: times(90_000, () => [0, 1, 2, 3]) }),
  },
  {
    title: "Files are saved in MAPS_DIR beside two large maps",
    async run(target) {
      for (const id of ["east", "west"]) writeFileSync(join(target.mapsDir, `${id}.tmx`), largeTiledMap());
      await until(
        "the large maps are listed",
        async () => (await hasMap(target, "east")) && hasMap(target, "west"),
      );
      await repeat(3, async (index) => {
        writeFileSync(join(target.mapsDir, `small${index}.json`), openField(10, 2));
        await until("the saved map is listed", () => hasMap(target, `small${index}`));
      });
    },
  },
  {
    title: "A room's map is saved broken, and then too small",
    async run(target) {
      const save = (id: string, text: string): void =>
        writeFileSync(join(target.mapsDir, `${id}.json`), text);
      save("own", openField(21, 10));
      await until("the map is listed", () => hasMap(target, "own"));
      const roomId = await target.newRoom(from(2), { mode: "gems", map: "own", lobby: true });
      const host = await target.join(from(2), roomId);
      for (const [index, text] of ["{", openField(8, 2)].entries()) {
        save("own", text);
        save(`later${index}`, openField(10, 2));
        await until("the folder is read again", () => hasMap(target, `later${index}`));
        await host.request("command", { type: "start" });
        await until("the match starts", () => host.state.phase === "countdown");
        assert.equal(host.state.map.width, 21);
        await host.request("command", { type: "end" });
        await until("the match ends", () => host.state.phase === "ended");
      }
    },
  },
  { title: "The log goes to a full disk", log: "full", run: fillLog },
  { title: "The log goes to a pipe that nobody reads", log: "unread", run: fillLog },
];
