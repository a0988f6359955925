import { BODY_RADIUS, hasRoom } from "../terrain/collision.ts";
import { cellCentre, nearestOpenTile } from "../terrain/tile-map.ts";
import { type Point, seconds } from "../units.ts";
import type { Player, World } from "../world.ts";
import type { Mode } from "./mode.ts";
import { showdown } from "./showdown.ts";

const RETURN_TICKS = seconds(10);
/** Too near for a wall to stand between the two. */
const BESIDE = 2 * BODY_RADIUS + 40;
const SIDES: readonly Point[] = [
  { x: BESIDE, y: 0 },
  { x: -BESIDE, y: 0 },
  { x: 0, y: BESIDE },
  { x: 0, y: -BESIDE },
];

export const duos: Mode = {
  ...showdown,
  id: "duos",
  rank: 7,
  title: "Duos",
  blurb: "Showdown for five teams of two. If you fall, you return beside your partner while they live.",
  teamSize: 2,
  teams: 5,
  onKill(world, victim, killer) {
    showdown.onKill?.(world, victim, killer);
    victim.power = 0;
    const partner = partnerOf(world, victim);
    if (partner && partner.hp > 0) victim.respawnTick = world.tick + RETURN_TICKS;
    else if (partner) partner.respawnTick = 0;
  },
  spawnPoint(world, player) {
    const { map, bodies } = world;
    const partner = partnerOf(world, player);
    if (!partner || partner.hp === 0) return undefined;
    const isFree = (point: Point): boolean => hasRoom(point, map, bodies);
    return (
      SIDES.map(({ x, y }) => ({ x: partner.x + x, y: partner.y + y })).find(isFree) ??
      nearestOpenTile(map, partner, (cell) => isFree(cellCentre(map, cell)))
    );
  },
};

function partnerOf({ players }: World, player: Player): Player | undefined {
  return players.find((other) => other !== player && other.team === player.team);
}
