import { expect, test } from "vitest";
import { connect, type Location, migrate } from "../../src/storage/database.ts";
import * as STORES from "../../src/storage/stores.ts";
import { serve } from "../../src/tournaments/tournament.ts";
import TOURNAMENT_1 from "../fixtures/database/tournament-1.json" with { type: "json" };
import VERSION_1 from "../fixtures/database/version-1/matches.json" with { type: "json" };
import { open, record } from "./records.ts";

const CAP = 1e9;
const idsOf = (records: { result: { id: string } }[]) => records.map(({ result }) => result.id);

/** What both databases must do alike. `empty` gives a new one, and `version1` a copy of the fixture. */
export function testStore(empty: () => Promise<Location>, version1: () => Promise<Location>) {
  test("opens a database of version 1 whole, and adds to it", async () => {
    const { matches } = await open(await version1(), 0);
    expect((await matches.page({ limit: 9 })).matches).toEqual(VERSION_1);
    expect((await matches.page({ name: "byr", limit: 9 })).matches).toEqual([VERSION_1[0]]);
    expect([...(await matches.replay(VERSION_1[0].id))!]).toEqual([0, 1, 254, 255]);
    await matches.save([record()], CAP);
    expect((await matches.page({ limit: 9 })).matches.slice(1)).toEqual(VERSION_1);
  });

  test("reads a tournament of version 1, and lets only the latest claim on it save", async () => {
    const { tournaments } = await open(await version1());
    const { id, name, createdAt } = TOURNAMENT_1;
    await tournaments.add(TOURNAMENT_1 as any);
    const [old, latest] = [(await tournaments.claim(id))!, (await tournaments.claim(id))!];
    expect(serve(latest.tournament)).toMatchObject({ status: "running", round: 2, teams: [[3], [1], [2]] });
    expect(await tournaments.unfinished()).toEqual([{ id, epoch: 2 }]);

    old.tournament.cancelled = latest.tournament.paused = true;
    expect([await tournaments.save(latest), await tournaments.save(old)]).toEqual([true, false]);
    expect(await tournaments.find(id)).toEqual({ ...TOURNAMENT_1, paused: true });
    expect(await tournaments.list()).toEqual([{ id, name, createdAt, status: "running" }]);
  });

  test("gives back a match and its replay after a restart, and saves a repeat once", async () => {
    const location = await empty();
    const replay = Uint8Array.from({ length: 100_000 }, (_, index) => index * 7);
    const match = record(["a\0'; drop--", "\ud800 𠮷野"], { replay, private: true });
    const before = await open(location);
    await before.matches.save([match], CAP);
    await before.matches.save([match, record()], CAP);
    await before.close();

    const { matches } = await open(location);
    expect(await matches.find(match.result.id)).toEqual({ ...match.result, replay: true });
    expect(Buffer.compare((await matches.replay(match.result.id))!, replay)).toBe(0);
    expect((await matches.page({ limit: 9 })).matches).toMatchObject([
      { private: false, replay: false },
      { private: true, replay: true },
    ]);
    expect(await matches.find("0".repeat(32))).toBeUndefined();
  });

  test("keeps published maps through a restart, one to an id", async () => {
    const location = await empty();
    const before = await open(location);
    const added = [
      await before.maps.add("cove", "한"),
      await before.maps.add("cove", "other"),
      await before.maps.add("pit", ""),
    ];
    expect(added).toEqual([true, false, true]);
    expect([await before.maps.setRotation("cove", true), await before.maps.remove("pit")]).toEqual([
      true,
      true,
    ]);
    await before.close();

    const { maps } = await open(location);
    expect(await maps.list()).toEqual([{ id: "cove", rotation: true, addedMs: expect.any(Number) }]);
    expect(await maps.file("cove")).toBe("한");
    expect([await maps.setRotation("pit", true), await maps.remove("pit")]).toEqual([false, false]);
  });

  test("drops the oldest replays over the cap, and keeps results and pinned replays", async () => {
    const location = await empty();
    const all = [0, 1, 2, 3, 4].map((at) =>
      record(undefined, { replay: new Uint8Array(100), pinned: at === 0 }),
    );
    const { matches } = await open(location);
    const kept = async () => (await matches.page({ limit: 9 })).matches.map(({ replay }) => replay).reverse();
    for (const match of all) await matches.save([match], 200);
    expect(await kept()).toEqual([true, false, false, true, true]);
    await open(location, 199);
    expect(await kept()).toEqual([true, false, false, false, true]);
  });

  test("finds people by the start of any word of their name, in any case and script, page by page", async () => {
    const { matches } = await open(await empty());
    const names = ["Zoë Byron", "xX_DarkLord", "Пётр", "山田太郎", "100%", "Straße"];
    const named = names.map((name) => record([name]));
    const crowd = Array.from({ length: 8400 }, (_, at) => record(at % 1200 === 0 ? ["Ann", "Anna"] : ["Bo"]));
    const withBot = record(["Zoe"]);
    withBot.result.players[0].bot = true;
    await matches.save([...named, ...crowd, withBot], CAP);

    const search = async (name: string) =>
      (await matches.page({ name, limit: 9 })).matches.map(({ players }) => players[0].name);
    const found = await Promise.all(
      ["ZOE", "zoë b", "byr", "lord", "пёт", "太郎", "100%", "strasse"].map(search),
    );
    expect(found).toEqual([0, 0, 0, 1, 2, 3, 4, 5].map((at) => [names[at]]));
    expect(await Promise.all(["%", "_", "yron", "\0"].map(search))).toEqual([[], [], [], []]);

    const pages: string[][] = [];
    for (let before: number | undefined = Infinity; before;) {
      const page = await matches.page({ name: "an", before, limit: 3 });
      pages.push(page.matches.map(({ id }) => id));
      before = page.next;
    }
    const expected = idsOf(crowd.filter((_, at) => at % 1200 === 0)).reverse();
    expect(pages).toEqual([expected.slice(0, 3), expected.slice(3, 6), expected.slice(6)]);
  });

  test("lets several servers start on an empty database at once, and write to it at once", async () => {
    const location = await empty();
    const servers = await Promise.all([1, 2, 3, 4].map(() => open(location)));
    const all = Array.from({ length: 100 }, () => record());
    all.forEach((match, at) => servers[at % 4].queue.add(match));
    await Promise.all(servers.map(({ queue }) => queue.emptied()));
    const { matches } = await servers[0].matches.page({ limit: 200 });
    expect(matches.map(({ id }) => id).sort()).toEqual(idsOf(all).sort());
  });

  test("undoes a migration that fails, takes a new store, and refuses the tables of a newer version", async () => {
    const location = await empty();
    await open(location);
    const db = await connect(location);
    const create = async (trx: typeof db) =>
      trx.schema.createTable("extra").addColumn("n", "integer").execute();
    await expect(migrate(db, { ...STORES, extra: { migrations: [create, create] } })).rejects.toThrow(
      /exists/,
    );
    await migrate(db, { ...STORES, extra: { migrations: [create] } });
    await db.destroy();
    await expect(open(location)).rejects.toThrow("a newer version of Tickfire");
  });
}
