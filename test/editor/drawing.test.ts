import fc from "fast-check";
import { expect, test } from "vitest";
import { record, redone, startHistory, undone } from "../../client/editor/drawing/history.ts";
import { PAINTS } from "../../client/editor/drawing/paints.ts";
import { emptyDraft, resize } from "../../client/editor/drawing/resize.ts";
import { beginStroke, type StrokeStyle } from "../../client/editor/drawing/stroke.ts";
import { checkMapDocument } from "../../src/maps/check-map.ts";
import type { Draft } from "../../src/maps/grid-format.ts";
import { drawn, grid } from "../maps/map-files.ts";

const draftOf = (...rows: string[]): Draft => ({
  width: rows[0].length,
  height: rows.length,
  map: grid(rows),
});
const OPEN = draftOf(".....", ".....", ".....", ".....");

function stroke(draft: Draft, name: string, path: number[][], style: Partial<StrokeStyle> = {}) {
  const paint = PAINTS.find((each) => each.name === name)!;
  const points = path.map(([x, y]) => ({ x, y }));
  const extend = beginStroke(draft, points[0], {
    tool: "brush",
    symmetry: "none",
    brushSize: 1,
    paint,
    ...style,
  });
  return points.map(extend).at(-1)!;
}

test("a brush leaves no gap, stops at the edge, and leaves the draft before it alone", () => {
  expect(
    drawn(
      stroke(OPEN, "wall", [
        [-3, 0],
        [1, 0],
        [9, 8],
      ]).map,
    ),
  ).toEqual(["##...", "..#..", "...#.", "....#"]);
  expect(drawn(stroke(OPEN, "bush", [[0, 0]], { brushSize: 3 }).map)).toEqual([
    "**...",
    "**...",
    ".....",
    ".....",
  ]);
  expect(OPEN.map.flat()).toEqual(Array(20).fill(0));
  expect(stroke(OPEN, "ground", [[1, 1]])).toBe(OPEN);
});

test("a rectangle follows the pointer back", () => {
  const { map } = stroke(
    OPEN,
    "water",
    [
      [3, 2],
      [0, 0],
      [2, 1],
    ],
    { tool: "rectangle" },
  );
  expect(drawn(map)).toEqual([".....", "..~~.", "..~~.", "....."]);
});

test("a fill goes round corners, and not between two that touch", () => {
  const { map } = stroke(draftOf(".#...", ".#.#.", "...#.", "###.#"), "bush", [[4, 2]], { tool: "fill" });
  expect(drawn(map)).toEqual(["*#***", "*#*#*", "***#*", "###.#"]);
});

test.each([
  ["leftRight", ["##.##", ".....", ".....", "....."]],
  ["topBottom", ["##...", ".....", ".....", "##..."]],
  ["halfTurn", ["##...", ".....", ".....", "...##"]],
] as const)("the symmetry %s draws a second copy", (symmetry, rows) => {
  expect(
    drawn(
      stroke(
        OPEN,
        "wall",
        [
          [0, 0],
          [1, 0],
        ],
        { symmetry },
      ).map,
    ),
  ).toEqual(rows);
});

test("a map keeps two goals and one zone, and the eraser takes one away", () => {
  const goals = stroke(
    OPEN,
    "goal",
    [
      [0, 0],
      [1, 0],
    ],
    { symmetry: "halfTurn" },
  );
  const far = { kind: "goal", x: 3, y: 3, width: 2, height: 1 };
  expect(goals.places).toEqual([{ kind: "goal", x: 0, y: 0, width: 2, height: 1 }, far]);
  expect(stroke(goals, "goal", [[2, 1]]).places).toEqual([
    far,
    { kind: "goal", x: 2, y: 1, width: 1, height: 1 },
  ]);
  expect(stroke(goals, "eraser", [[1, 0]]).places).toEqual([far]);
  const zone = stroke(stroke(OPEN, "zone", [[0, 0]]), "zone", [[1, 1]], { symmetry: "halfTurn" });
  expect(zone.places).toEqual([{ kind: "zone", x: 1, y: 1, width: 3, height: 2 }]);
});

test("resizing keeps the middle, moves a border of walls, and crops places", () => {
  const walled = {
    ...draftOf("#####", "#S*~#", "#####"),
    places: [{ kind: "zone", x: 0, y: 1, width: 3, height: 1 }],
  };
  const grown = resize(walled as Draft, { width: 7, height: 5 });
  expect(drawn(grown.map)).toEqual(["#######", "#.....#", "#.S*~.#", "#.....#", "#######"]);
  expect(grown.places).toEqual([{ kind: "zone", x: 1, y: 2, width: 3, height: 1 }]);
  expect(resize(walled as Draft, { width: 3, height: 3 }).places).toMatchObject([{ x: 0, width: 2 }]);
  expect(drawn(resize(draftOf("S.*~#"), { width: 3, height: 2 }).map)).toEqual(["...", ".*~"]);
});

test("undo goes back through any strokes, redo returns, and typing in one field is one step", () => {
  const point = fc.array(fc.integer({ min: -1, max: 5 }), { minLength: 2, maxLength: 2 });
  const strokes = fc.array(
    fc.tuple(fc.constantFrom(...PAINTS), fc.array(point, { minLength: 1, maxLength: 3 })),
  );
  const property = fc.property(strokes, (all) => {
    let history = startHistory(OPEN);
    for (const [{ name }, path] of all) history = record(history, stroke(history.present, name, path));
    const start = all.reduce(undone, history);
    expect(drawn(start.present.map)).toEqual(Array(4).fill("....."));
    expect(all.reduce(redone, start).present).toBe(history.present);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
  const typed = ["C", "Ca"].reduce(
    (now, title) => record(now, { ...OPEN, title }, "title"),
    startHistory(OPEN),
  );
  expect(undone(typed).present).toBe(OPEN);
});

test("a new map is ready to play", () => {
  expect(checkMapDocument("", emptyDraft)).toMatchObject({ problems: [], map: { maxPlayers: 6 } });
});
