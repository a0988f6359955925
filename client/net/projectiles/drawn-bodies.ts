import { type Attack, lifeTicks, meet, pointAt, shapeOf } from "../../../src/sim/attacks/index.ts";
import type { Course, Mover } from "../../../src/sim/attacks/shape.ts";
import { BODY_RADIUS } from "../../../src/sim/terrain/collision.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import { distanceSquared, type Point, tiles } from "../../../src/sim/units.ts";
import { NOBODY } from "../../../src/sim/world.ts";
import type { DrawnItem, DrawnPlayer } from "../frame.ts";

/* What a flight can hit on screen, and whom it is flying at. */

/** For a player who might yet step into a shot's way. */
const NEAR_MISS = tiles(1);
/** The rest of a flight is searched in spans of this length. */
const SEARCH_TICKS = 3;

/** A player or a crate as drawn, with its move since the last frame. */
export interface DrawnBody extends Point {
  readonly team: number;
  readonly isSelf: boolean;
  /** The most that it can move in a tick. */
  readonly speed: number;
  readonly movedX: number;
  readonly movedY: number;
}

export function drawnBodies(
  players: readonly DrawnPlayer[],
  lastFrame: readonly DrawnPlayer[],
  items: readonly DrawnItem[],
): DrawnBody[] {
  const bodies: DrawnBody[] = [];
  for (const player of players) {
    const { x, y, hp, member, side } = player;
    const was = lastFrame.find((then) => then.member.sessionId === member.sessionId) ?? player;
    const { team, character } = member;
    if (hp > 0)
      bodies.push({
        x,
        y,
        team,
        isSelf: side === "self",
        speed: character.speed,
        movedX: x - was.x,
        movedY: y - was.y,
      });
  }
  for (const { x, y, hp } of items) {
    if (hp > 0) bodies.push({ x, y, team: NOBODY, isSelf: false, speed: 0, movedX: 0, movedY: 0 });
  }
  return bodies;
}

export function standing({ x, y }: Point, radius: number = BODY_RADIUS): Mover {
  return { x, y, velocityX: 0, velocityY: 0, radius };
}

/** A body's move since the last frame, in which a flight aged by `ticks`. */
export function moving(body: DrawnBody, ticks: number): Mover {
  if (ticks === 0) return standing(body);
  const { x, y, movedX, movedY } = body;
  return {
    x: x - movedX,
    y: y - movedY,
    velocityX: movedX / ticks,
    velocityY: movedY / ticks,
    radius: BODY_RADIUS,
  };
}

/** Whether the local player is the first of its `targets` whom a flight may hit, wherever they walk meanwhile. */
export function isAtSelf(
  course: Course<Attack>,
  age: number,
  targets: readonly DrawnBody[],
  grid: Grid,
): boolean {
  const self = targets.find((body) => body.isSelf);
  if (!self) return false;
  const life = lifeTicks(course);
  let isInReach = false;
  for (let from = age; from < life && !isInReach; from += SEARCH_TICKS) {
    const span = { from, to: from + SEARCH_TICKS };
    const roaming = standing(self, BODY_RADIUS + NEAR_MISS + self.speed * (span.to - age));
    isInReach = shapeOf(course.attack).touch(course, span, roaming, grid) !== undefined;
  }
  if (!isInReach) return false;
  const point = pointAt(course, age);
  const nearer = targets.filter((body) => distanceSquared(body, point) < distanceSquared(self, point));
  return !meet(
    course,
    { from: age, to: life },
    nearer.map((body) => standing(body)),
    grid,
  ).isStopped;
}
