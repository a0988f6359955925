import { expect, test } from "vitest";
import { reachOf } from "../../client/view/combat/aim-guide.ts";
import { dash } from "../../src/sim/attacks/dash.ts";
import { lob } from "../../src/sim/attacks/lob.ts";
import { projectile } from "../../src/sim/attacks/projectile.ts";
import { ray } from "../../src/sim/attacks/ray.ts";
import { swing } from "../../src/sim/attacks/swing.ts";
import { Tile } from "../../src/sim/terrain/tile-map.ts";

const ROW = { perSecond: 1, rangeTiles: 6, damage: 1 };
const FROM = { x: 1.5 * 512, y: 7.5 * 512 };
const EAST = { x: 20 * 512, y: 0 };

/** Open ground, with one tile across the whole of column 5, 3.5 tiles east of the shooter. */
function across(tile: number) {
  const tiles = Uint8Array.from({ length: 225 }, (_, cell) => (cell % 15 === 5 ? tile : Tile.ground));
  return { width: 15, height: 15, tiles };
}

const near = (tiles: number) => expect.toSatisfy((units: number) => Math.abs(units - tiles * 512) < 30);

test("a line ends where the shot would touch a wall, and crosses water", () => {
  expect(reachOf(across(Tile.wall), projectile(ROW), FROM, EAST)).toMatchObject({
    paths: [{ length: near(3.25) }],
    halfWidth: 128,
  });
  expect(reachOf(across(Tile.wall), ray(ROW), FROM, EAST)).toMatchObject({ paths: [{ length: near(3.5) }] });
  expect(reachOf(across(Tile.water), ray(ROW), FROM, EAST)).toMatchObject({ paths: [{ length: near(6) }] });
});

test.for([
  [projectile({ ...ROW, rangeTiles: 1, pellets: 3, spread: 1 }), Math.SQRT1_2],
  [swing({ ...ROW, rangeTiles: 1, arcCosine: 0.5 }), 0.5],
] as const)("a fan is as wide as the outer pellets or the swing", ([attack, cosine]) => {
  const reach = reachOf(across(Tile.ground), attack, FROM, EAST);
  const edge = { legs: [{ dirX: expect.closeTo(cosine), length: 512 }] };
  expect(reach.kind === "fan" && [reach.paths[0], reach.paths.at(-1)]).toMatchObject([edge, edge]);
});

test("a bomb lands beyond a wall, at the end of its range", () => {
  const attack = lob({ ...ROW, flightSeconds: 1, radiusTiles: 2 });
  expect(reachOf(across(Tile.wall), attack, FROM, EAST)).toMatchObject({
    centre: { x: near(7.5) },
    radius: 1024,
  });
});

test("a dash stops at water, and its guide moves nobody", () => {
  const from = { ...FROM };
  const reach = reachOf(across(Tile.water), dash(ROW), from, EAST);
  expect(reach.kind === "steps" && reach.points.at(-1)).toEqual({ x: near(5 - 0.42), y: FROM.y });
  expect(from).toEqual(FROM);
});
