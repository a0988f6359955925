import fc from "fast-check";
import { expect, test } from "vitest";
import { isInside, isMarked, marksOf } from "../../src/sim/terrain/places.ts";
import { cellAt, TILE_KINDS, walkingSteps } from "../../src/sim/terrain/tile-map.ts";
import { tiles } from "../../src/sim/units.ts";
import { fromMapState, toMapState } from "../../src/wire/map-state.ts";
import { grid, read } from "./map-files.ts";

const row = ".".repeat(15);
const FIELD = grid([row, row, row, ".S...........S.", ".S...........S.", ".S...........S.", row, row, row]);
const LEFT = { kind: "goal", x: 0, y: 0, width: 1, height: 2 };
const RIGHT = { kind: "goal", x: 14, y: 7, width: 1, height: 2 };

test("a tile's id is its place in the table", () => {
  expect(TILE_KINDS.map(({ id }) => id)).toEqual([...TILE_KINDS.keys()]);
});

test("a map that marks nothing has a goal behind each team, and a zone in the middle", () => {
  expect(marksOf(read({ map: FIELD }).map!.places)).toEqual([
    { kind: "goal", x: 14, y: 3, width: 1, height: 3, derived: true },
    { kind: "goal", x: 0, y: 3, width: 1, height: 3, derived: true },
    { kind: "zone", x: 5, y: 3, width: 5, height: 3, derived: true },
  ]);
});

test("marked goals go to the team at their end, in whatever order they are listed", () => {
  const { places } = read({ map: FIELD, places: [LEFT, RIGHT] }).map!;
  expect(places.goal.map(({ mark }) => mark)).toEqual([RIGHT, LEFT]);
  expect([isMarked(places, "goal"), isMarked(places, "zone")]).toEqual([true, false]);
  expect([0.99, 1].map((x) => isInside(places.goal[1], { x: tiles(x), y: 0 }))).toEqual([true, false]);
});

test.each([
  [{ places: [LEFT] }, /^row 1, column 1: a map needs 2 of the place "goal", and this has 1/],
  [{ places: [LEFT, LEFT] }, /the two goals overlap/],
  [{ places: [LEFT, { ...RIGHT, width: 2 }] }, /^row 8, column 15: this goal reaches outside the map/],
  [{ places: [{ kind: "shop", x: 1, y: 1 }] }, /^left out place 1: "kind": must be one of goal, zone/],
  [{ places: "Paris" }, /^left out "places": must be a list/],
  [{ theme: "lava" }, /^left out "theme": must be one of beach/],
  [{ title: { en: "Cave" } }, /^left out "title": must be text/],
  [{ rotation: 90 }, /^left out "rotation": must be true or false/],
])("a map with %j opens as it would without, with a warning", (keys, warning) => {
  const { map, warnings } = read({ map: FIELD, ...keys });
  expect(map).toEqual(read({ map: FIELD }).map);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test("a client's map has the server's details and places", () => {
  const details = { title: " Två\nbroar ", author: "<b>", theme: "Snow" };
  const map = read({ map: FIELD, ...details, places: [LEFT, RIGHT] }).map!;
  expect(map).toMatchObject({ title: "Två broar", author: "<b>", theme: "snow" });
  expect(fromMapState(toMapState(map))).toEqual(map);
});

test("Tiled gives details as map properties, and places as objects", () => {
  const objects = [
    { name: "Zone", x: 33, y: 15, width: 30, height: 49 },
    { name: "wall", x: 0, y: 0, width: 16, height: 16 },
    ...[24, 104].flatMap((x) => [8, 24, 40].map((y) => ({ name: "spawn", x, y }))),
    { name: "goal 1", x: 8, y: 40, point: true },
    { class: "goal", x: 112, y: 16, width: 16, height: 32 },
  ];
  const properties = Object.entries({ Title: "Pit", theme: "meadow", rotation: false }).map(
    ([name, value]) => ({ name, value }),
  );
  const { map } = read({
    width: 8,
    height: 5,
    tilewidth: 16,
    tileheight: 16,
    layers: [{ objects }],
    properties,
  });
  expect(map).toMatchObject({ title: "Pit", theme: "meadow", rotation: false });
  expect(marksOf(map!.places)).toEqual([
    { kind: "goal", x: 7, y: 1, width: 1, height: 2 },
    { kind: "goal", x: 0, y: 2, width: 1, height: 1 },
    { kind: "zone", x: 2, y: 1, width: 2, height: 3 },
  ]);
});

test("on any ground, derived places can be walked to, and the goals are an equal walk from the centre", () => {
  const line = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 3, 4), { minLength: 12, maxLength: 12 });
  const property = fc.property(fc.array(line, { minLength: 9, maxLength: 14 }), (rows) => {
    const map = read({ map: rows }).map!;
    const steps = walkingSteps(map, [cellAt(map, map.centre)]);
    for (const { centre } of Object.values(map.places).flat())
      expect(steps[cellAt(map, centre)]).not.toBe(-1);
    const [first, second] = map.places.goal.map(({ cells }) => Math.min(...cells.map((cell) => steps[cell])));
    expect(Math.min(first, second)).toBeGreaterThan(0);
    expect(Math.abs(first - second)).toBeLessThanOrEqual(1);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});
