import fc from "fast-check";
import { cellCentre, createTileMap, stopsPlayers, Tile, toMapFile } from "../../src/sim/terrain/tile-map.ts";
import { drawMap } from "./arena.ts";

export function check<T>(property: fc.IProperty<T>, numRuns: number) {
  fc.assert(property, { seed: 30, numRuns });
}

/** Steps and ticks begin at 0, or just short of where a narrower counter would wrap. */
export const STARTS = [0, 2 ** 8 - 20, 2 ** 16 - 20, 2 ** 31 - 20, 2 ** 32 - 20];

const axis = fc.oneof(fc.constantFrom(-127, 0, 127), fc.integer({ min: -127, max: 127 }));
const aim = fc.oneof(fc.constantFrom(-512, 0, 512), fc.integer({ min: -32_767, max: 32_767 }));

export const anyInput = fc.record({
  moveX: axis,
  moveY: axis,
  aimX: aim,
  aimY: aim,
  fire: fc.boolean(),
  reload: fc.boolean(),
  special: fc.boolean(),
});

/** Eight tiles square, a third of them wall or water, so that diagonal joins and dead ends are common. */
export const anyMap = fc
  .array(fc.constantFrom(...'.....#"#~'.split("")), { minLength: 64, maxLength: 64 })
  .map((signs) => drawMap(signs.with(27, "S").join("").replace(/.{8}/g, "$& ")))
  .map((map) => ({ map, floor: [...map.walk.keys()].filter((cell) => map.walk[cell] >= 0) }))
  .filter(({ floor }) => floor.length >= 12);

/** The same with six spawns anywhere on the connected floor. */
export const anyMapForSix = anyMap.chain(({ map, floor }) =>
  fc.shuffledSubarray(floor, { minLength: 6, maxLength: 6 }).map((cells) => {
    const tiles = map.tiles.map((tile, cell) =>
      cells.includes(cell) ? Tile.spawn : tile === Tile.spawn ? Tile.ground : tile,
    );
    return createTileMap("any", toMapFile({ ...map, tiles, maxPlayers: 6 }));
  }),
);

/** To the nearest wall, water or edge, by trying every tile. */
export function clearance(map, { x, y }) {
  let least = Math.min(x, y, map.width * 512 - x, map.height * 512 - y);
  map.tiles.forEach((tile, cell) => {
    if (!stopsPlayers(tile)) return;
    const centre = cellCentre(map, cell);
    const dx = Math.max(0, Math.abs(x - centre.x) - 256);
    const dy = Math.max(0, Math.abs(y - centre.y) - 256);
    least = Math.min(least, Math.sqrt(dx * dx + dy * dy));
  });
  return least;
}

/** The eight ways to flip and turn a square, as functions on a vector from its centre. */
export const MIRRORS = [false, true].flatMap((swaps) =>
  [1, -1].flatMap((signX) =>
    [1, -1].map((signY) => (x: number, y: number) => [
      signX * (swaps ? y : x) + 0,
      signY * (swaps ? x : y) + 0,
    ]),
  ),
);
