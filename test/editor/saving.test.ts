import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import { listDrafts, loadDraft, saveDraft } from "../../client/editor/saving/drafts.ts";
import { fragmentOf, readMapLink } from "../../client/editor/saving/map-link.ts";
import { readMapText } from "../../client/editor/saving/map-text.ts";
import { hugeMap } from "../../scripts/huge-map.ts";
import { type Draft, printGrid } from "../../src/maps/grid-format.ts";
import { toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { drawn, grid, read } from "../maps/map-files.ts";

const fixture = (name: string) => readFileSync(join(import.meta.dirname, "../fixtures/editor", name), "utf8");

/** What both fixtures hold. */
const COVE: Draft = {
  width: 7,
  height: 4,
  title: "Cove <b>한</b>",
  author: "Zoë",
  theme: "snow",
  maxPlayers: 2,
  places: [{ kind: "zone", x: 2, y: 1, width: 3, height: 2 }],
  map: grid(["#######", "#S.**.#", "#.~..S#", "#######"]),
};

beforeEach(() => {
  const localStorage = Object.create({
    getItem: (key: string) => localStorage[key] ?? null,
    setItem: (key: string, value: string) => (localStorage[key] = value),
  });
  vi.stubGlobal("window", { localStorage });
});

test("a link of version 1 opens whole", () => {
  expect(readMapLink(fixture("link-1.txt")).draft).toEqual(COVE);
});

test("a draft of version 1 opens whole, and one that cannot be read is left alone", () => {
  const unread = { "tickfire.draft.later": '{"version":2,"map":{"map":[[0]]}}', "tickfire.draft.torn": "{" };
  Object.assign(window.localStorage, JSON.parse(fixture("drafts-1.json")), unread);
  expect(listDrafts()).toEqual([{ id: "cove", savedMs: 1798894800000, draft: COVE }]);
  expect(window.localStorage).toMatchObject(unread);
});

test.each([COVE, toMapFile(hugeMap())])("a link, a draft and a download give back an equal map", (draft) => {
  expect(readMapLink(`https://example.com/editor${fragmentOf(draft)}`).draft).toEqual(draft);
  saveDraft("a", draft);
  expect(loadDraft("a")?.draft).toEqual(draft);
  expect(readMapText(printGrid(draft)).draft).toEqual(draft);
  expect(read(printGrid(draft))).toMatchObject({ errors: [], warnings: [] });
});

test("a link that is cut, too large or too new says so", () => {
  expect(() => readMapLink(fragmentOf(COVE).slice(0, -20))).toThrow(/cut short/);
  const padded = JSON.stringify(COVE) + " ".repeat(1e6);
  expect(() => readMapLink(`#map=1.${deflateSync(padded).toString("base64url")}`)).toThrow(/damaged/);
  expect(() => readMapLink("#map=2.abc")).toThrow(/newer version/);
  expect(() => readMapLink("https://example.com/?room=1")).toThrow(/no map link/);
});

test.each([
  ["zlib", deflateSync],
  ["gzip", gzipSync],
])("a Tiled map packed with %s opens without Node's zlib", (compression, pack) => {
  const tmx = (
    gids: number[],
  ) => `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8">
    <layer name="walls"><data encoding="base64" compression="${compression}">
    ${pack(new Uint32Array(gids)).toString("base64")}</data></layer></map>`;
  expect(drawn(readMapText(tmx([1, 0, 0, 0, 0, 7])).draft.map)).toEqual(["#..", "..#"]);
  expect(() => readMapText(tmx(Array(7).fill(1)))).toThrow(/inflates to more than/);
});

test("a map that breaks a rule opens to be mended, and a file with no grid names the cause", () => {
  expect(readMapText('{"map": [[2, 1, 2]]}').problems).toMatchObject([{ level: "error" }]);
  expect(() => readMapText('{"map": [[0, 0], [0]]}')).toThrow(/ragged row/);
});
