import { readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { MapCatalog } from "../../src/maps/catalog.ts";
import { FIXTURES, folderWith, grid, YARD } from "./map-files.ts";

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

test("a save rereads only that map and the maps that link to it, on another thread", async () => {
  const tileset = (id: number) => ({ type: "tileset", tiles: [{ id, properties: { collides: true } }] });
  const tilesets = [{ firstgid: 1, source: "art.tsj" }];
  const drawn = {
    width: 6,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    tilesets,
    layers: [{ data: [1, 0, 0, 0, 0, 2] }],
  };
  const folder = folderWith({ "cave.json": yard(), "drawn.tmj": drawn, "art.tsj": tileset(0) });
  const { catalog } = catalogOf(folder);
  onTestFinished(catalog.watch());
  const cave = catalog.get("cave");
  vi.mocked(readFileSync).mockClear();
  writeFileSync(join(folder, "art.tsj"), JSON.stringify(tileset(1)));
  await expect.poll(() => catalog.get("drawn")?.tiles.indexOf(1), { timeout: 30_000 }).toBe(5);
  expect(catalog.get("cave")).toBe(cave);
  expect(readFileSync).not.toHaveBeenCalled();
});

test("a map that breaks keeps its last good version, and no report is repeated", async () => {
  const folder = folderWith({ "bad.json": "{", "cave.json": yard(1) });
  const { catalog, reports } = catalogOf(folder);
  onTestFinished(catalog.watch());
  writeFileSync(join(folder, "cave.json"), "{}");
  await expect
    .poll(() => reports, { timeout: 30_000 })
    .toEqual([
      expect.stringMatching(/^error .*bad\.json/),
      expect.stringMatching(/^error .*cave\.json: this is not a map/),
      expect.stringMatching(/^warn .*cave\.json: its last good version stays in play/),
    ]);
  expect(catalog.get("cave")?.index).toBe(1);
  writeFileSync(join(folder, "cave.json"), JSON.stringify({ ...yard(2), maxPlayers: 1 }));
  await expect
    .poll(() => reports[3], { timeout: 30_000 })
    .toMatch(/no map in rotation now holds more than 1/);
  expect(catalog.get("cave")?.index).toBe(2);
});

test("a log that is kept in a watched folder sets off no reload", async () => {
  const { catalog } = catalogOf(folderWith({ "cave.json": yard() }));
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  onTestFinished(catalog.watch());
  const run = vi.spyOn(catalog.worker, "run").mockResolvedValue({ folder: "", files: [] });
  const onChange = vi.mocked(watch).mock.lastCall![1] as any;
  const reloadsOn = async (event: string, name: string) => {
    run.mockClear();
    onChange(event, name);
    await vi.runAllTimersAsync();
    return run.mock.calls.length > 0;
  };
  expect(await reloadsOn("change", "nohup.out")).toBe(false);
  expect(await reloadsOn("change", "tiles.tsx")).toBe(true);
  expect(await reloadsOn("rename", "..data")).toBe(true);
});

test("a map in a format that is not read is named", () => {
  const { ids, reports } = catalogOf(
    folderWith({ "a.ldtk": { layerInstances: [] }, "b.txt": "###\n#.#", "c.txt": yard() }),
  );
  expect(ids()).toEqual([]);
  expect(reports).toEqual([
    expect.stringMatching(/a\.ldtk: this is an LDtk file/),
    expect.stringMatching(/b\.txt: this is a text grid/),
  ]);
});

test("the worker checks a map that came as text, and opens no file for it", async () => {
  const { worker } = catalogOf().catalog;
  onTestFinished(() => worker.close());
  const source = join(FIXTURES, "art/tileset.xml");
  const linked = readFileSync(join(FIXTURES, "yard.tmx"), "utf8").replace("art/tileset.xml", source);
  const [good, bad] = await Promise.all(
    [JSON.stringify(yard()), linked].map((text) => worker.run("readMapText", "posted", text)),
  );
  expect(good.map).toMatchObject({ id: "posted", width: 7 });
  expect(bad.problems[0].message).toMatch(/it was not sent with the map/);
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
