import { PICK_UP_REACH } from "../../sim/items.ts";
import { ballIn, goalAt, HARD_KICK_RANGE, KICK_RANGE, kickPath } from "../../sim/modes/ball-physics.ts";
import { cellCentre } from "../../sim/terrain/tile-map.ts";
import { distance, type Point, tiles } from "../../sim/units.ts";
import { isReachable } from "../paths.ts";
import { reach } from "../ranges.ts";
import type { SeenPlayer, Sight } from "../sight.ts";
import { along, cheapest, direction } from "../vectors.ts";
import type { Orders, Press, Strategy } from "./strategy.ts";

/** In tiles, as `appeal` is. */
const CARRIER_APPEAL = 6;
/** With an enemy nearer than this, a bot that is not needed at the ball fights. */
const FIGHTING_DISTANCE = tiles(7);
/** It leaves a loose ball to an enemy who is nearer to it by this much, and shoots them instead. */
const LOST_RACE = tiles(1.5);
/** The last one back keeps between the ball and their goal, at most this far from the ball. */
const COVER_DISTANCE = tiles(3);
const ESCORT_DISTANCE = tiles(3);
/** A pass must bring the ball this much nearer the goal. */
const PASS_GAIN = tiles(2);
/** Below this share of its health a carrier gets rid of the ball. */
const DESPERATE_SHARE = 0.35;
const SHOTS_WEIGHED = 4;

/** The nearest goes for a loose ball, a carrier runs, shoots or passes, and the rest clear the way or cut it off. */
export const ball: Strategy = {
  appeal({ items }, enemy) {
    const thing = ballIn(items);
    return thing?.carried && thing.owner === enemy.id ? CARRIER_APPEAL : 0;
  },
  orders(sight, enemy) {
    const { map, self, others } = sight;
    const thing = ballIn(sight.items);
    if (!thing) return undefined;
    const [home, away] = [self.team, 1 - self.team].map((team) => map.places.goal[team].centre);
    if (thing.carried && thing.owner === self.id) return carry(sight, away);

    const gap = distance(self, thing);
    const isBeatenToIt = (other: SeenPlayer): boolean =>
      distance(other, thing) + (other.team === self.team ? 0 : LOST_RACE) < gap;
    if (!thing.carried && !others.some(isBeatenToIt)) return { goal: thing, urgent: true };

    const carrier = others.find(({ id }) => thing.carried && id === thing.owner);
    const isOurs = carrier?.team === self.team;
    const cover = along(thing, direction(thing, home), Math.min(distance(thing, home) / 2, COVER_DISTANCE));
    const isLastBack = !others.some(
      (other) => other.team === self.team && distance(other, home) < distance(self, home),
    );
    if (thing.carried && !isOurs) {
      const canHit = gap < reach(self.character.attack) && enemy === carrier;
      if (isLastBack && isReachable(map, cover)) return { goal: cover, urgent: true };
      return canHit ? { urgent: true } : { goal: thing, urgent: distance(thing, home) < HARD_KICK_RANGE };
    }
    if (isLastBack && !isOurs && isReachable(map, cover)) return { goal: cover };
    if (enemy && distance(self, enemy) < FIGHTING_DISTANCE) return undefined;
    const ahead = along(thing, direction(thing, away), Math.min(ESCORT_DISTANCE, distance(thing, away)));
    return { goal: carrier && isReachable(map, ahead) ? ahead : thing };
  },
};

function carry(sight: Sight, away: Point): Orders {
  return { goal: away, urgent: true, trigger: shoot(sight, away) ?? pass(sight, away) ?? "hold" };
}

function shoot(sight: Sight, away: Point): Press | undefined {
  const { map, self, charged } = sight;
  const goal = 1 - self.team;
  const { cells } = map.places.goal[goal];
  const stride = Math.ceil(cells.length / SHOTS_WEIGHED);
  const spots = [
    away,
    ...cells.filter((_, index) => index % stride === 0).map((cell) => cellCentre(map, cell)),
  ];
  for (const special of charged ? [false, true] : [false]) {
    const at = spots.find((spot) => {
      if (distance(self, spot) > (special ? HARD_KICK_RANGE : KICK_RANGE)) return false;
      const path = clearPath(sight, spot, special);
      return path !== undefined && goalAt(map, path[path.length - 1]) === goal;
    });
    if (at) return { at, special };
  }
  return undefined;
}

/** To a teammate who is better placed or, when about to fall, up the field. */
function pass(sight: Sight, away: Point): Press | undefined {
  const { self, others } = sight;
  const gain = (point: Point): number => distance(self, away) - distance(point, away);
  const isDesperate = self.hp < DESPERATE_SHARE * self.maxHp;
  const receiver = cheapest(others, (other) => {
    const isBetter = gain(other) > PASS_GAIN || (isDesperate && other.hp > 2 * self.hp && gain(other) > 0);
    if (other.team !== self.team || !isBetter || distance(self, other) > KICK_RANGE) return Infinity;
    const arrives = clearPath(sight, other, false)?.some((point) => distance(point, other) < PICK_UP_REACH);
    return arrives ? -gain(other) : Infinity;
  });
  if (receiver) return { at: receiver, special: false };
  const isChased = others.some((other) => other.team !== self.team && distance(self, other) < KICK_RANGE);
  const end = isDesperate && isChased ? clearPath(sight, away, false)?.at(-1) : undefined;
  return end && gain(end) > PASS_GAIN ? { at: away, special: false } : undefined;
}

/** The way that a kick would go, unless an enemy stands on it. */
function clearPath({ map, self, others }: Sight, at: Point, special: boolean): Point[] | undefined {
  const path = kickPath(map, self, { x: at.x - self.x, y: at.y - self.y }, special);
  const intercepts = (other: SeenPlayer): boolean =>
    other.team !== self.team && path.some((point) => distance(point, other) < PICK_UP_REACH);
  return others.some(intercepts) ? undefined : path;
}
