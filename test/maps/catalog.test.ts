import { rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MapCatalog } from "../../src/maps/catalog.ts";
import { folderWith, grid, YARD } from "./map-files.ts";

vi.mock("node:fs", { spy: true });

const yard = (index?: number) => ({ index, maxPlayers: 2, map: grid(YARD) });

function catalogOf(...folders: string[]) {
  const reports: string[] = [];
  const catalog = new MapCatalog(folders, (level, message) => reports.push(`${level} ${message}`));
  return { catalog, reports, ids: () => catalog.list().map((map) => map.id) };
}

test("maps are listed by index, then by id, and a later folder replaces an earlier one's map", () => {
  const first = folderWith({ "b.json": yard(), "a.JSON": yard(), "y.json": yard(1), "z.json": yard(2) });
  const { ids, reports } = catalogOf(first, folderWith({ "z.json": yard(0), "my map.v2.json": yard(10) }));
  expect(ids()).toEqual(["z", "y", "my map.v2", "a", "b"]);
  expect(reports).toEqual([]);
});

test("a bad file or folder is reported, and the other maps load", () => {
  const folder = folderWith({ "bad.json": "{", "good.json": yard(), "typo.json": { tiles: grid(YARD) } });
  const { ids, reports } = catalogOf(join(folder, "absent"), folder);
  expect(ids()).toEqual(["good"]);
  expect(reports).toEqual([
    expect.stringMatching(/^error .*absent: cannot read the maps folder/),
    expect.stringMatching(/^error .*bad\.json: line 1/),
    expect.stringMatching(/^error .*typo\.json: "map"/),
  ]);
});

test("files that are not maps are passed over in silence", () => {
  const { ids, reports } = catalogOf(
    folderWith({
      "tiles.json": { type: "tileset", tilewidth: 16 },
      "old-tiles.json": { tilewidth: 16, tiles: {} },
      "package.json": { name: "my-maps" },
      "objecttypes.json": [{ name: "wall" }],
      "tiles.tsx": "<tileset/>",
      "._cave.json": "\0",
      "notes.txt": "hello",
    }),
  );
  expect([ids(), reports]).toEqual([[], []]);
});

test("of two files with one id, the first by name is used and the other is reported", () => {
  const { catalog, reports } = catalogOf(folderWith({ "cave.json": yard(1), "cave.tmj": yard(2) }));
  expect(catalog.get("cave")?.index).toBe(1);
  expect(reports).toEqual([expect.stringMatching(/^warn .*cave\.tmj: left out, because .*cave\.json/)]);
});

test("an id is looked up in memory, never on disk", () => {
  const folder = folderWith({ "cave.json": yard() });
  const { catalog } = catalogOf(folder);
  for (const id of ["./cave", "cave.json", join(folder, "cave"), "__proto__"]) {
    expect(catalog.get(id)).toBeUndefined();
  }
  rmSync(join(folder, "cave.json"));
  expect(catalog.get("cave")?.width).toBe(7);
});

test("a watched folder's maps follow its files", async () => {
  const folder = folderWith({ "old.json": yard(1) });
  const { catalog, ids } = catalogOf(folder, join(folder, "absent"));
  onTestFinished(catalog.watch());
  writeFileSync(join(folder, "new.json"), JSON.stringify(yard(2)));
  await expect.poll(ids, { timeout: 30_000 }).toEqual(["old", "new"]);
  rmSync(join(folder, "old.json"));
  writeFileSync(join(folder, "new.json"), JSON.stringify(yard(3)));
  await expect.poll(() => catalog.list().map((map) => map.index), { timeout: 30_000 }).toEqual([3]);
});

test("a log that is kept in a watched folder sets off no reload, and no report is repeated", () => {
  const { catalog, reports } = catalogOf(folderWith({ "bad.json": "{", "cave.json": yard() }));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  onTestFinished(catalog.watch());
  const onChange = vi.mocked(watch).mock.lastCall![1] as any;
  const reloadsOn = (event: string, name: string) => {
    const before = catalog.get("cave");
    onChange(event, name);
    vi.runAllTimers();
    return catalog.get("cave") !== before;
  };
  expect(reloadsOn("change", "nohup.out")).toBe(false);
  expect(reloadsOn("change", "tiles.tsx")).toBe(true);
  expect(reloadsOn("rename", "..data")).toBe(true);
  expect(reports).toEqual([expect.stringMatching(/^error .*bad\.json/)]);
});

test("with no file watcher to be had, the maps are served and the host is warned", () => {
  const { catalog, ids, reports } = catalogOf(folderWith({ "cave.json": yard() }));
  vi.mocked(watch).mockImplementationOnce(() => {
    throw new Error("ENOSPC: System limit for number of file watchers reached");
  });
  onTestFinished(catalog.watch());
  expect(ids()).toEqual(["cave"]);
  expect(reports).toEqual([expect.stringMatching(/^warn .*will need a restart: ENOSPC/)]);
});
