import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readMap } from "../../src/maps/read-map.ts";
import { FIXTURES, read } from "./map-files.ts";

/** A map of 5×3 tiles, each 10 pixels square, for one player. */
const tiled = (layers: object[], rest: object = {}) => ({
  type: "map",
  orientation: "orthogonal",
  width: 5,
  height: 3,
  tilewidth: 10,
  tileheight: 10,
  properties: [{ name: "MaxPlayers", value: 1 }],
  layers,
  ...rest,
});
const gids = (rows: string) => rows.match(/\S/g)!.map((glyph) => Number(glyph) || 0);
const layer = (name: string, rows: string, rest: object = {}) => ({ name, data: gids(rows), ...rest });
const objects = (...list: object[]) => ({ name: "things", objects: list });
const tmx = (body: string, attributes = "") =>
  `<?xml version="1.0"?>\n<map width="5" height="3" tilewidth="10" tileheight="10" ${attributes}>\n${body}\n</map>`;
const marked = (content: unknown, beside = {}) => read(content, beside).marked?.join(" ");

const CORNER = layer("walls", "1.... ..... .....");

test("a .tmx with a group, flipped tiles, a tileset and a template equals the same map typed by hand", () => {
  const { map, problems } = readMap(join(FIXTURES, "yard.tmx"));
  expect(problems).toEqual([]);
  expect(map).toEqual({ ...readMap(join(FIXTURES, "format-1.json")).map, id: "yard" });
});

describe("layer data", () => {
  const ids = [0x8000_0001, 0, 0, 0, 0x1000_0000, 0, 0, 0xe000_0002, 0, 0, 0, 0, 0, 0, 300];
  const bytes = Buffer.from(new Uint32Array(ids).buffer);
  const WALLS = "#.... ..#.. ....#";

  test.each([
    ["", bytes],
    ["zlib", deflateSync(bytes)],
    ["gzip", gzipSync(bytes)],
  ])("in base64 %s", (compression, packed) => {
    const data = packed.toString("base64");
    expect(marked(tiled([{ name: "Wall", encoding: "base64", compression, data }]))).toBe(WALLS);
    const xml = `<data encoding="base64" compression="${compression}">\r\n  ${data}\r\n</data>`;
    expect(marked(tmx(`<layer name="WALLS">${xml}</layer>`))).toBe(WALLS);
  });

  test.each([
    `<data encoding="csv">\r\n${ids.join(",\r\n")}\r\n</data>`,
    `<data encoding='csv'><!-- 1,2 --><![CDATA[${ids.join(", ")},]]></data>`,
    `<data>${ids.map((gid) => (gid ? `<tile gid="${gid}"></tile>` : "<tile/>")).join("\n")}</data>`,
  ])("in XML, form %#", (data) => {
    const doctype = '<!DOCTYPE map SYSTEM "map.dtd">\n<map';
    expect(marked(tmx(`<layer name="walls">${data}</layer>`).replace("<map", doctype))).toBe(WALLS);
  });

  test("moves with its own offset and its groups'", () => {
    const moved = layer("walls", "1...1 ..... 1....", { offsetx: 4 });
    const group = { name: "outer", visible: false, offsetx: 7, layers: [{ offsety: 10, layers: [moved] }] };
    expect(marked(tiled([group]))).toBe("..... .#... .....");
  });
});

describe("walls", () => {
  const collides = (value: unknown) => [{ name: "Collides", value }];
  const tiles = [
    { id: 1, properties: collides(true) },
    { id: 2, class: "Half" },
    { id: 3, properties: collides("false") },
    { id: 4, properties: collides("true") },
  ];
  const tilesets = [{ firstgid: 1, tiles }];

  test("come from the first way that finds any", () => {
    const ways = [
      layer("Collision", "13... ..... ....."),
      layer("art", "..... 245.. ....."),
      objects({ type: "WALL", x: 0, y: 20, width: 20, height: 10 }),
      layer("walls", "..... ..... ....1"),
    ];
    const empty = layer("collisions", "..... ..... .....");
    expect(ways.map((_, from) => marked(tiled([empty, ...ways.slice(from)], { tilesets })))).toEqual([
      "#~... ..... .....",
      "..... #.#.. .....",
      "..... ..... ##...",
      "..... ..... ....#",
    ]);
  });

  test("cover bushes and water, but water that collides stays water", () => {
    const layers = [
      layer("art", "2.2.. ..... ....."),
      layer("Water", "22... ..... ....."),
      layer("bush", "..11. ..... ....."),
    ];
    expect(marked(tiled(layers, { tilesets }))).toBe("#~#*. ..... .....");
  });

  test.each([
    ["a.tsj", { type: "tileset", tiles }],
    ["a.json", { tiles: { 0: { terrain: [] } }, tileproperties: { 1: { collides: "true" } } }],
    [
      "a.tsx",
      '<tileset><tile id="1"><properties><property name="collides" value="true"/></properties></tile></tileset>',
    ],
  ])("are found in the external tileset %s", (source, tileset) => {
    const map = tiled([layer("art", "2.6.. 5.... .....")], {
      tilesets: [{ firstgid: 1 }, { firstgid: 5, source }],
    });
    expect(marked(map, { [source]: tileset })).toBe("..#.. ..... .....");
  });

  test("load without a lost tileset, which is mentioned only if its tiles were looked up", () => {
    const lost = (firstgid: number) =>
      read(
        tiled([CORNER, layer("start", "....1 ..... .....")], {
          tilesets: [{ firstgid, source: "lost.tsx" }],
        }),
      );
    expect(lost(9).warnings).toEqual([]);
    expect(lost(1).warnings).toEqual([
      expect.stringMatching(/^cannot use "lost.tsx" \(there is no such file\)/),
    ]);
    expect(lost(1).marked?.join(" ")).toBe("#...S ..... .....");
  });

  test("never quote a linked file of another kind", () => {
    const map = tiled([CORNER], { tilesets: [{ firstgid: 1, source: "notes.txt" }] });
    expect(read(map, { "notes.txt": "private" }).warnings[0]).toMatch(/\(not a tileset or a template\)/);
  });

  test.each([
    ["a little off the grid", { x: 9, y: 9, width: 22, height: 12 }, "..... .##.. ....."],
    ["thin", { x: 21, y: 0, width: 1, height: 20 }, "..#.. ..#.. ....."],
    ["tiny", { x: 41, y: 21, width: 2, height: 2 }, "..... ..... ....#"],
    ["partly outside", { x: -1e9, y: -5, width: 1e9 + 20, height: 15 }, "##... ..... ....."],
    ["turned a quarter", { x: 20, y: 0, width: 20, height: 10, rotation: 90 }, ".#... .#... ....."],
    ["turned back", { x: 20, y: 30, width: 20, height: 10, rotation: -90 }, "..... ..#.. ..#.."],
    ["slanted", { x: 0, y: 0, width: 42, height: 1, rotation: 45 }, "#.... .#... ..#.."],
    ["a tile, anchored bottom left", { gid: 1, x: 10, y: 20, width: 20, height: 20 }, ".##.. .##.. ....."],
  ])("come from a rectangle that is %s", (_, rectangle, walls) => {
    expect(marked(tiled([objects({ name: "wall", ...rectangle })]))).toBe(walls);
  });

  test("of any slant and thinness let nobody through", () => {
    const property = fc.property(
      fc.integer({ min: 50, max: 130 }),
      fc.nat(12),
      fc.nat(9),
      (rotation, height, shift) => {
        const angle = (rotation * Math.PI) / 180;
        const from = { x: 80 + shift - 200 * Math.cos(angle), y: 40 - 200 * Math.sin(angle) };
        const wall = { name: "wall", ...from, width: 400, height, rotation };
        const things = objects(wall, { name: "spawn", x: 5, y: 45 }, { name: "spawn", x: 155, y: 45 });
        expect(read(tiled([things], { width: 16, height: 8 })).errors[0]).toMatch(/cannot reach/);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 60 });
  });

  const BAR = { x: 10, y: 10, width: 20, height: 10 };
  test.each([
    { name: "walls", objects: [BAR] },
    {
      name: "Collisions",
      objects: [BAR, { name: "note", point: true, x: 45, y: 5 }, { name: "zone", x: 0, y: 0 }],
    },
    objects({ type: "collision", ...BAR }),
    objects({ class: "Solid", ...BAR }),
  ])("come from the collision objects of %j, alone or beside other walls", (solids) => {
    expect(marked(tiled([solids]))).toBe("..... .##.. .....");
    expect(marked(tiled([CORNER, solids]))).toBe("#.... .##.. .....");
  });

  test("come from the tile collision editor's shapes", () => {
    const tileset = `<tileset firstgid="1" tilewidth="10" tileheight="10">
      <tile id="1"><objectgroup><object x="0" y="8" width="10" height="2"/></objectgroup></tile>
      <tile id="2"><objectgroup><object x="10" y="0"><polygon points="0,0 -10,10 0,10"/></object></objectgroup></tile>
      <tile id="3"><objectgroup><object x="5" y="5"><point/></object></objectgroup></tile></tileset>`;
    const art = `<layer name="art"><data encoding="csv">${gids("12341 ..... ....2").join()}</data></layer>`;
    expect(marked(tmx(tileset + art))).toBe(".##.. ..... ....#");
  });

  test("stand where a large tile's shape is, on a layer or as a flipped object", () => {
    const trunk = { id: 0, objectgroup: { objects: [{ x: 11, y: 1, width: 8, height: 8 }] } };
    const rest = { tilesets: [{ firstgid: 1, tilewidth: 20, tileheight: 20, tiles: [trunk] }] };
    expect(marked(tiled([layer("art", "..... ..... .1...")], rest))).toBe("..... ..#.. .....");
    const tree = { gid: 0x8000_0001, x: 10, y: 30, width: 20, height: 20 };
    expect(marked(tiled([objects(tree)], rest))).toBe("..... .#... .....");
  });

  test("of other shapes are left out with a warning", () => {
    const { marked, warnings } = read(
      tiled([CORNER, objects({ name: "wall", ellipse: true, x: 25, y: 15 })]),
    );
    expect(marked?.join(" ")).toBe("#.... ..... .....");
    expect(warnings[0]).toMatch(/^row 2, column 3: left out a wall of the shape "ellipse"/);
  });
});

describe("spawns", () => {
  test.each([
    { name: "player", x: 20, y: 10, width: 8, height: 8 },
    { name: "Spawn Point", point: true, x: 25, y: 15 },
    { class: "PlayerStart", ellipse: true, x: 10, y: 0, width: 30, height: 30 },
    { type: "spawn", gid: 1, x: 20, y: 20 },
    { gid: 0x8000_0005, x: 25, y: 15, width: 20, height: 20 },
    { template: "flag.tj", x: 20, y: 10 },
  ])("come from the object %j", (object) => {
    const tilesets = [{ firstgid: 5, objectalignment: "center", tiles: [{ id: 0, type: "start" }] }];
    const others = [
      { name: "restart", x: 45 },
      { name: "player_gun", x: 35 },
    ];
    const flag = { type: "template", object: { name: "player2", width: 10, height: 10 } };
    expect(marked(tiled([CORNER, objects(object, ...others)], { tilesets }), { "flag.tj": flag })).toBe(
      "#.... ..S.. .....",
    );
  });

  test("follow a tile object's tile offset", () => {
    const tileset =
      '<tileset firstgid="1" tilewidth="10" tileheight="10"><tileoffset x="-10" y="10"/></tileset>';
    const things = `<objectgroup><object name="wall" x="0" y="0"/><object name="spawn" gid="1" x="30" y="10" width="10" height="10"/></objectgroup>`;
    expect(marked(tmx(tileset + things))).toBe("#.... ..S.. .....");
  });

  test("go on the painted floor, not on the larger blank canvas", () => {
    const rows = (room: string) => `${room}....... `.repeat(4) + "1111.......1 ............";
    const layers = [
      layer("floor", rows("111..").replace("1111.", "....."), {}),
      layer("walls", rows("...1.")),
    ];
    const { map } = read(tiled(layers, { width: 12, height: 6, properties: [] }));
    expect(map!.spawns.map(({ x, y }) => x < 3 * 512 && y < 4 * 512)).toEqual(Array(6).fill(true));
  });

  test("in a wall or outside the map are left out with a warning", () => {
    const map = tiled([
      CORNER,
      layer("Spawners", "1...1 ..... ....."),
      objects({ name: "start", x: 55, y: 5 }),
    ]);
    expect(marked(map)).toBe("#...S ..... .....");
    expect(read(map).warnings).toEqual([
      "row 1, column 6: left out a spawn that is outside the map",
      "row 1, column 1: left out a spawn in a wall or water",
    ]);
  });
});

const packed = (compression: string, bytes: Buffer) =>
  tiled([{ name: "art", encoding: "base64", compression, data: bytes.toString("base64") }]);

test.each([
  [
    "no walls",
    tiled([layer("Floor", "11111 11111 11111"), objects()]),
    /layers are: "Floor", "things"\. In Tiled/,
  ],
  ["zstd", packed("zstd", Buffer.alloc(9)), /"zstd" .* set Tile Layer Format to CSV/],
  ["no end", tiled([], { infinite: true, width: 0 }), /untick Infinite/],
  ["no end, in XML", tmx("", 'infinite="1"'), /untick Infinite/],
  ["an isometric view", tmx("", 'orientation="isometric"'), /"isometric": .* set Orientation to Orthogonal/],
  ["a huge size", tiled([], { width: 1e9 }), /the most is 128×128/],
  ["a short layer", tiled([layer("walls", "1")]), /^layer "walls": it holds fewer than the 15 tiles/],
  [
    "a word for a tile",
    tiled([{ ...CORNER, data: CORNER.data.with(6, "x" as any) }]),
    /row 2, column 2: "x"/,
  ],
  ["damaged data", packed("zlib", Buffer.from("oops")), /compressed data is damaged/],
  [
    "a layer that inflates",
    packed("gzip", gzipSync(Buffer.alloc(2e7))),
    /inflates to more than the 15 tiles/,
  ],
  ["countless layers", tiled(Array(257).fill(CORNER)), /more than 256 layers/],
  ["countless tilesets", tiled([], { tilesets: Array(257).fill({ firstgid: 1 }) }), /more than 256 tilesets/],
  ["deep groups", tmx("<group>".repeat(1e5) + "</group>".repeat(1e5)), /nested/],
  ["countless tags", tmx("<a/>".repeat(100_000)), /more than 100000 tags/],
  ["a huge tag", tmx(`<a ${'b="" '.repeat(5e5)}/>`), /more than 2 MB of XML/],
  ["entities", `<!DOCTYPE map [<!ENTITY a "aa">]><map width="&a;"/>`, /XML entities are not allowed/],
  ["an unclosed tag", tmx("<layer><data>\n1,\n2</data>"), /^line 6, column 1: not valid XML/],
])("a Tiled map with %s is refused with its cause", (_, content, message) => {
  const { map, errors } = read(content);
  expect(map).toBeUndefined();
  expect(errors).toEqual([expect.stringMatching(message)]);
});
