import { describe, expect, test } from "vitest";
import { MapCatalog } from "../../src/maps/catalog.ts";
import { SHIPPED_MAPS_DIR } from "../../src/package.ts";
import { isMarked } from "../../src/sim/terrain/places.ts";
import { stopsPlayers, Tile, tileAt, type TileMap } from "../../src/sim/terrain/tile-map.ts";

const reports: string[] = [];
const catalog = new MapCatalog([SHIPPED_MAPS_DIR], (_, message) => reports.push(message));

test("the shipped maps load with no warning, and each seats two teams of three", () => {
  expect(reports).toEqual([]);
  expect(catalog.list()[0].id).toBe("arena");
  expect(catalog.list().filter((map) => map.maxPlayers < 6)).toEqual([]);
  expect(catalog.get("wilds")).toMatchObject({ width: 40, height: 40, maxPlayers: 10 });
});

test("two maps mark goals, two mark a zone, and two hold ten", () => {
  const ids = (test: (map: TileMap) => boolean) =>
    catalog
      .list()
      .filter(test)
      .map(({ id }) => id);
  expect(ids(({ places }) => isMarked(places, "goal"))).toEqual(["harvest", "rink"]);
  expect(ids(({ places }) => isMarked(places, "zone"))).toEqual(["oasis", "summit"]);
  expect(ids(({ maxPlayers }) => maxPlayers === 10)).toEqual(["wilds", "tundra"]);
  expect(ids(({ title, theme }) => !title || !theme)).toEqual([]);
});

describe.each(catalog.list().filter((map) => map.id !== "arena"))("$id", (map) => {
  const floor = [...map.tiles.keys()].filter((cell) => !stopsPlayers(map.tiles[cell]));
  const around = (cell: number, steps: number[][]) =>
    steps.map(([x, y]) => tileAt(map, (cell % map.width) + x, Math.floor(cell / map.width) + y));

  test("is the same after a half turn, with bushes and water", () => {
    expect(map.tiles.toReversed()).toEqual(map.tiles);
    expect([...new Set(map.tiles)]).toEqual(expect.arrayContaining([Tile.bush, Tile.water]));
  });

  test("has an open centre", () => {
    const centre = Math.floor(map.height / 2) * map.width + Math.floor(map.width / 2);
    const block = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
    expect(around(centre, block)).toEqual(Array(9).fill(Tile.ground));
  });

  test("has no pocket and no dead end", () => {
    const sides = [-1, 1].flatMap((step) => [
      [step, 0],
      [0, step],
    ]);
    const isDeadEnd = (cell: number) => around(cell, sides).filter(stopsPlayers).length > 2;
    expect(floor.filter((cell) => map.walk[cell] < 0 || isDeadEnd(cell))).toEqual([]);
  });
});
