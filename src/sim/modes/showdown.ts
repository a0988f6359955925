import { CRATE, dropItem, POWER } from "../items.ts";
import { lastTeamStanding, teamHealth } from "../match.ts";
import { random } from "../random.ts";
import { cellCentre, stopsPlayers, Tile, tileAt } from "../terrain/tile-map.ts";
import { distanceSquared, type Point, seconds, tiles } from "../units.ts";
import type { World } from "../world.ts";
import type { Mode } from "./mode.ts";

const CRATE_TRIES = 200;
/** From spawns and from other crates. */
const CRATE_SPACING = tiles(3);

export const showdown: Mode = {
  id: "showdown",
  rank: 1,
  title: "Showdown",
  blurb: "Be the last one standing. Crates hold power-ups, and the gas closes in.",
  mapSide: 31,
  limitTicks: seconds(150),
  gas: { startTicks: seconds(15), endTicks: seconds(95) },
  beginRound: scatterCrates,
  onKill(world, victim) {
    for (let drops = 1 + Math.floor(victim.power / 2); drops > 0; drops--) dropItem(world, POWER, victim);
  },
  verdict: lastTeamStanding,
  standing: teamHealth,
};

function scatterCrates(world: World): void {
  const { map, items } = world;
  for (let tries = 0; tries < CRATE_TRIES && items.length < map.maxPlayers; tries++) {
    const cell = Math.floor(random(world.seed + world.tick, tries) * map.tiles.length);
    const point = cellCentre(map, cell);
    const isFar = (other: Point): boolean => distanceSquared(other, point) >= CRATE_SPACING * CRATE_SPACING;
    if (isInTheOpen(world, cell) && map.spawns.every(isFar) && items.every(isFar))
      dropItem(world, CRATE, point);
  }
}

/** With floor all round it, a crate never blocks a way. */
function isInTheOpen({ map }: World, cell: number): boolean {
  const column = cell % map.width;
  const row = Math.floor(cell / map.width);
  const isFloorAround = [-1, 0, 1].every((dy) =>
    [-1, 0, 1].every((dx) => !stopsPlayers(tileAt(map, column + dx, row + dy))),
  );
  return map.walk[cell] >= 0 && map.tiles[cell] === Tile.ground && isFloorAround;
}
