import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkMapDocument } from "../../src/maps/check-map.ts";
import { slugOf } from "../../src/maps/grid-format.ts";
import { readMap } from "../../src/maps/read-map.ts";
import { cellAt, stopsPlayers, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { drawn, FIXTURES, grid, read, YARD } from "./map-files.ts";

const CLEAN = readFileSync(join(FIXTURES, "format-1.json"), "utf8");
const YARD_FILE = { width: 7, height: 5, index: 12, maxPlayers: 2, map: grid(YARD) };
const open = (width: number, height: number) => grid(Array(height).fill(".".repeat(width)));

test("the first format still opens: never edit its fixture", () => {
  const { map, problems } = readMap(join(FIXTURES, "format-1.json"));
  expect(problems).toEqual([]);
  expect(map?.id).toBe("format-1");
  expect(toMapFile(map!)).toEqual(YARD_FILE);
});

test.each([
  ["a byte order mark", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["comments", `// mine\n${CLEAN.replaceAll("],", "], /* row */")}`],
  ["trailing commas", CLEAN.replaceAll("]", ",]").replace("}", ",}")],
  [
    "extra keys",
    CLEAN.replace("{", '{"//": "a", "//": "b", "layers": 2, "type": "tileset", "__proto__": {},'),
  ],
  ["no size", CLEAN.replace(/"(width|height)": \d,/g, "")],
  ["quoted numbers", CLEAN.replace(/\d+/g, '"$&"')],
])("a file with %s gives the clean file's map", (_, text) => {
  const { map, errors, warnings } = read(text);
  expect([...errors, ...warnings]).toEqual([]);
  expect(toMapFile(map!)).toEqual(YARD_FILE);
});

test.each([
  ["a short first row", { map: grid(["##", "...", "..."]) }, /^row 1, column 3: ragged row: it has 2 tiles/],
  ["a long row", { map: grid(["...", "....", "..."]) }, /^row 2, column 4: ragged row: it has 4 tiles/],
  ["a wrong width", { ...YARD_FILE, width: 8 }, /^row 1, column 8: "width" is 8, but the grid has 7 columns/],
  ["a wrong height", { ...YARD_FILE, height: 4 }, /^row 5, column 1: "height" is 4, but the grid has 5 rows/],
  ["an unknown tile", CLEAN.replace("4", "7"), /^row 3, column 4: unknown tile 7: use 0 ground, 1 wall/],
  ["a control code", CLEAN.replace("4", '"\\u001b\\u009b"'), /unknown tile "\\u001b\?"/],
  ["a flat grid", { map: [1, 1] }, /^row 1, column 1: a row is a list of tiles/],
  ["a mistyped key", { Map: grid(YARD) }, /^"map": must be a list of rows/],
  ["a bare grid", grid(YARD), /^a map is an object/],
  ["half a player", { ...YARD_FILE, maxPlayers: 2.5 }, /^"maxPlayers": must be a whole number/],
  [
    "parted spawns",
    { map: grid(["S~S..S"]) },
    /^row 1, column 1: .* cannot reach the spawn at row 1, column 3/,
  ],
  ["a diagonal gap", { map: grid(["S.#.", "..#.", "##.S"]) }, /cannot reach/],
  [
    "too little floor",
    { maxPlayers: 4, map: grid(["#S.S#...."]) },
    /^row 1, column 2: too little floor.* 8 .* 3 \(line 1 of the file\)$/,
  ],
  ["no floor", { map: grid(["##", "##"]) }, /too little floor/],
  ["129 columns", { map: open(129, 2) }, /^row 1, column 129: the map is 129×2, and the most is 128×128/],
  ["129 rows", { map: open(2, 129) }, /^row 129, column 1: the map is 2×129/],
  ["a lost comma", CLEAN.replace("1],", "1]"), /^line 8, column 5: not valid JSON: comma expected/],
  ["a cut end", CLEAN.slice(0, -3), /close brace expected at the end of the file/],
  ["two grids", CLEAN.replace("{", '{"map": [],'), /^line 6, column 3: "map" is given twice/],
  ["a grid of signs", "#####\r\n#P..#\r\nxxxxx", /^this is a text grid, which is not supported/],
  ["a grid of numbers", "1,1,1\n1,0,12\n", /^this is a text grid/],
  [
    "LDtk's header",
    { __header__: { app: "LDtk" }, levels: [] },
    /^this is an LDtk file, which is not supported/,
  ],
  ["nothing", " \n", /the file is empty/],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le"), /save it with the encoding UTF-8/],
  ["9 MB", " ".repeat(9e6), /^too large: .* 8 MB/],
  ["deep nesting", "[".repeat(1e6), /^line 1, column 65: nested more than 64 levels/],
  ["countless lists", `[${"[],".repeat(100_000)}]`, /more than 100000 objects and lists/],
])("a file with %s is refused with its cause", (_, content, message) => {
  const { map, errors } = read(content);
  expect(map).toBeUndefined();
  expect(errors).toEqual([expect.stringMatching(message)]);
});

test("an error gives the line of its tile, however the grid is laid out, and the tiles that it is about", () => {
  expect(read(`// mine\n${CLEAN.replace("4", "7")}`).errors[0]).toMatch(
    /^row 3, column 4: .*\(line 10 of the file\)$/,
  );
  const spread = JSON.stringify(
    {
      map: [
        [0, 0],
        [0, 9],
      ],
    },
    null,
    2,
  );
  expect(read(spread).errors[0]).toMatch(/^row 2, column 2: .*\(line 9 of the file\)$/);
  const { problems } = checkMapDocument("drawn", () => ({ map: grid(["S.S#S"]) }));
  expect(problems).toMatchObject([{ level: "error", tiles: [{ row: 0, column: 4 }] }]);
});

test("faults are listed together, up to twenty", () => {
  const { errors } = read({ map: [Array(25).fill(9)] });
  expect(errors).toHaveLength(21);
  expect(errors.at(-1)).toBe("and 5 more");
});

describe("spawns", () => {
  const played = (file: object) => drawn(toMapFile(read(file).map!).map);

  test("are added as far as can be walked from the others, never in a pocket", () => {
    const file = { maxPlayers: 3, map: grid(["S........#.."]) };
    expect(played(file)).toEqual(["S...S...S#.."]);
    expect(read(file).warnings).toEqual([
      "1 spawn for 3 players: added 2, at row 1, column 9; row 1, column 5",
    ]);
  });

  test("go on the largest floor when none is marked, and spare the bushes", () => {
    expect(played({ maxPlayers: 2, map: grid(["..#*.....*"]) })).toEqual(["..#*S...S*"]);
  });

  test.each([2, 6, 11])("go inside a walled room at row %i, not on the larger canvas round it", (top) => {
    const room = ["########", ...Array(6).fill("#......#"), "########"];
    const canvas = Array.from({ length: 20 }, (_, row) => `..${room[row - top] ?? ""}`.padEnd(20, "."));
    const inside = played({ map: grid(canvas) })!.slice(top + 1, top + 7);
    expect(inside.flatMap((row) => row.slice(3, 9).match(/S/g) ?? [])).toHaveLength(6);
  });

  test.each([
    ["six with few spawns", { map: open(128, 128) }, 6],
    ["one for each spawn", { map: grid(["SSSSSSSS", "........"]) }, 8],
    ["ten with more spawns", { map: grid(["S".repeat(12), ".".repeat(12)]) }, 10],
    ["as many as a small floor holds", { map: open(4, 2) }, 4],
    ["ten when more are asked for", { maxPlayers: 50, map: open(9, 9) }, 10],
  ])("seat %s", (_, file, players) => {
    expect(read(file).map?.maxPlayers).toBe(players);
  });

  test("of any map that loads are enough, connected, and all that changed", () => {
    const rows = fc.array(
      fc.array(fc.constantFrom(0, 0, 0, 0, 0, 1, 1, 2, 3, 4), { minLength: 6, maxLength: 6 }),
    );
    let loaded = 0;
    const property = fc.property(rows, (marked) => {
      const { map, errors } = read({ map: marked });
      if (!map) {
        expect(errors[0]).toMatch(/no rows|cannot reach|too little floor/);
        return;
      }
      loaded++;
      expect(map.spawns.length).toBeGreaterThanOrEqual(map.maxPlayers);
      expect(map.spawns.filter((spawn) => map.walk[cellAt(map, spawn)] < 0)).toEqual([]);
      const changed = marked.flat().filter((tile, cell) => tile !== map.tiles[cell]);
      expect(changed.filter((tile) => tile === 2 || stopsPlayers(tile))).toEqual([]);
    });
    fc.assert(property, { seed: 7, numRuns: 100 });
    expect(loaded).toBeGreaterThan(30);
  });
});

test.each([
  ["Dry Creek!", "dry-creek"],
  ["नक्शा", "नक्शा"],
  ["Cafe\u0301 2", "caf\u00e9-2"],
  ["?!", "map"],
  [undefined, "map"],
])("the title %s gives the name %s", (title, slug) => expect(slugOf(title)).toBe(slug));
