import { expect, test } from "vitest";
import { runCommand } from "../../src/rooms/commands.ts";
import { chooseMap } from "../../src/rooms/match/map-choice.ts";
import { MatchController } from "../../src/rooms/match/match-controller.ts";
import { findMode } from "../../src/sim/modes/index.ts";
import { createTileMap, type MapFile, type TileMap } from "../../src/sim/terrain/tile-map.ts";

const GEMS = findMode("gems")!;
const ZONE = [{ kind: "zone", x: 3, y: 3, width: 2, height: 2 }] as const;

function square(id: string, side: number, rest: Partial<MapFile> = {}) {
  const map = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => (row % (side - 1) === 0 && column < 3 ? 2 : 0)),
  );
  return createTileMap(id, { width: side, height: side, maxPlayers: 6, map, ...rest });
}
const sourceOf = (maps: TileMap[]) => ({
  list: () => maps,
  get: (id: string) => maps.find((map) => map.id === id),
});
const turns = (maps: TileMap[], mode = GEMS, asked?: string) =>
  [0, 1, 2].map(
    (turn) => chooseMap(sourceOf(maps), { mode: { ...mode, mapSide: 20 }, asked, people: 1, turn }).id,
  );

test("a mode plays on the maps that mark its places, and other modes take those last", () => {
  const maps = [square("marked", 20, { places: [...ZONE] }), square("plain", 22)];
  expect(turns(maps, { ...GEMS, places: ["zone"] })).toEqual(["marked", "marked", "marked"]);
  expect(turns(maps, { ...GEMS, places: ["goal"] })).toEqual(["plain", "marked", "plain"]);
  expect(turns(maps)).toEqual(["plain", "marked", "plain"]);
});

test("a map that opts out of rotation is played only on request", () => {
  const maps = [square("shy", 20, { rotation: false }), square("plain", 30)];
  expect(turns(maps)).toEqual(["plain", "plain", "plain"]);
  expect(turns(maps, GEMS, "shy")).toEqual(["shy", "shy", "shy"]);
});

test.each([
  ["its own map is gone", "mine", [square("other", 20)]],
  ["its own map has become too small", "mine", [square("mine", 9, { maxPlayers: 2 }), square("other", 20)]],
  ["no map is large enough", undefined, [square("other", 9, { maxPlayers: 2 })]],
])("a room keeps its map when %s", (_, asked, reloaded) => {
  const mine = square("mine", 20);
  const maps = [mine];
  const controller = new MatchController(sourceOf(maps), { mode: "gems", map: asked }, 1);
  maps.splice(0, 1, ...reloaded);
  runCommand({ controller, maps: sourceOf(maps) } as any, { type: "setup", skill: "hard" });
  controller.start();
  expect(controller.world.map).toBe(mine);
});

test("a mode that no map can hold is refused, and the room goes on as it was", () => {
  const maps = sourceOf([square("small", 9, { maxPlayers: 2 })]);
  const controller = new MatchController(maps, { mode: "duel" }, 1);
  expect(() => runCommand({ controller, maps } as any, { type: "setup", mode: "gems" })).toThrow(
    /no map holds 6/,
  );
  controller.start();
  expect(controller.world.mode.id).toBe("duel");
});

test("duos plays on a map for fewer than five teams only on request", () => {
  const maps = [square("six", 20), square("ten", 40, { maxPlayers: 10 })];
  expect(turns(maps, findMode("duos"))).toEqual(["ten", "ten", "ten"]);
  expect(turns(maps, findMode("duos"), "six")).toEqual(["six", "six", "six"]);
});
