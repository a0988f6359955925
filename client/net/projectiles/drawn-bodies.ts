import type { LobAttack, ProjectileAttack } from "../../../src/sim/combat/attacks.ts";
import { BODY_RADIUS } from "../../../src/sim/terrain/collision.ts";
import { flownDistance, type Path, pointOnPath } from "../../../src/sim/combat/shot.ts";
import { distanceSquared, type Point, tiles } from "../../../src/sim/units.ts";
import { NOBODY } from "../../../src/sim/world.ts";
import type { DrawnItem, DrawnPlayer, Member } from "../frame.ts";

/* What a flight can hit on screen, and whom it is flying at. */

/** For a player who might yet step into a shot's way. */
const NEAR_MISS = tiles(1);

/** A player or a crate as drawn, with its move since the last frame. */
export interface DrawnBody extends Point {
  readonly team: number;
  readonly isSelf: boolean;
  /** The most that it can move in a tick. */
  readonly speed: number;
  readonly movedX: number;
  readonly movedY: number;
}

interface Course {
  readonly by: Member;
  readonly attack: ProjectileAttack | LobAttack;
  readonly path: Path;
  readonly ageTicks: number | undefined;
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

/** Whether the local player is the first whom a flight may hit. */
export function isAtSelf(flight: Course, bodies: readonly DrawnBody[]): boolean {
  const { attack, path, by } = flight;
  const self = bodies.find((body) => body.isSelf);
  if (!self || self.team === by.team) return false;
  const reach = attack.radius + BODY_RADIUS;
  if (attack.shape === "lob") {
    const danger = reach + self.speed * attack.flightTicks;
    return distanceSquared(self, pointOnPath(path, path.length)) < danger * danger;
  }
  const flown = flownDistance(attack, path, flight.ageTicks ?? 0);
  const ahead = (body: Point): number =>
    (body.x - path.x) * path.dirX + (body.y - path.y) * path.dirY - flown;
  const aside = (body: Point): number =>
    Math.abs((body.x - path.x) * path.dirY - (body.y - path.y) * path.dirX);
  const isInRange = ahead(self) > -reach && flown + ahead(self) < path.length + reach + NEAR_MISS;
  const isInWay = (body: DrawnBody): boolean =>
    body.team !== by.team && ahead(body) > 0 && ahead(body) < ahead(self) && aside(body) < reach;
  return (
    isInRange &&
    aside(self) < reach + NEAR_MISS + (self.speed * ahead(self)) / attack.speed &&
    !bodies.some(isInWay)
  );
}
