import { expect, test } from "vitest";
import { propAt } from "../../client/view/terrain/island.ts";
import { createTileMap } from "../../src/sim/terrain/tile-map.ts";

test("a map with no border is shown a wall wherever a player could walk up to its edge", () => {
  const map = createTileMap("open", {
    width: 3,
    height: 2,
    maxPlayers: 2,
    map: [
      [2, 3, 1],
      [4, 0, 2],
    ],
  });
  const signs = { wall: "#", bush: "*", tree: "?", rock: "?" };
  const drawn = [-1, 0, 1, 2].map((row) =>
    [-1, 0, 1, 2, 3]
      .map((column) => propAt(map, column, row))
      .map((prop) => (prop ? signs[prop] : "."))
      .join(""),
  );
  expect(drawn).toEqual(["###..", "#.*#.", "#...#", "#####"]);
});
