import type { LobAttack, ProjectileAttack } from "../../../src/sim/combat/attacks.ts";
import { BODY_RADIUS, sweepToCircle } from "../../../src/sim/terrain/collision.ts";
import { Weapon } from "../../../src/sim/pawn.ts";
import {
  flownDistance,
  MUZZLE_UNITS,
  type Path,
  pointOnPath,
  type Shot,
} from "../../../src/sim/combat/shot.ts";
import { clamp } from "../../../src/sim/units.ts";
import { shotId } from "../../../src/wire/protocol.ts";
import { type DrawnBody, isAtSelf } from "./drawn-bodies.ts";
import type { EffectQueue } from "../effects.ts";
import type { DrawnBomb, DrawnProjectile, Member, Side } from "../frame.ts";

/** How far a flight's time may bend. Beyond this the eye sees it. */
const SLOWEST = 0.51;
const FASTEST = 1.99;
/** One that the server says has hit flies on for this long, to reach the body as it is drawn. */
const GRACE_TICKS = 3;
/** No screen is further behind than this. It clears up when no frames are being drawn. */
const OVERDUE_TICKS = 40;

/** The two times that are on screen at once, as server ticks. */
interface Times {
  readonly selfTick: number;
  readonly viewTick: number;
}

interface Flight {
  readonly key: number;
  readonly by: Member;
  readonly side: Side;
  readonly shot: Shot;
  readonly attack: ProjectileAttack | LobAttack;
  readonly pellet: number;
  path: Path;
  /** For an own shot, a guess until the server sends it. */
  startTick: number;
  /** Unset until it is first drawn. */
  ageTicks: number | undefined;
  /** The age at which it is taken away. */
  endAgeTicks: number;
  /** It is flying at the local player, and so makes for their time. */
  atSelf: boolean;
}

/**
 * Projectiles and bombs on screen. The local player is drawn ahead of the server and the others behind it,
 * so no one time suits a whole flight. Each flight has its own clock, which bends towards the time of
 * whoever it is flying at. By the time it gets there, a hit on screen is a hit on the server.
 */
export class ProjectileTimeline {
  #flights: Flight[] = [];
  readonly #effects: EffectQueue;
  #launched = 0;

  constructor(effects: EffectQueue) {
    this.#effects = effects;
  }

  launch(by: Member, side: Side, shot: Shot, paths: readonly Path[], startTick: number): void {
    const { attack } = shot;
    if (attack.shape !== "projectile" && attack.shape !== "lob") return;
    paths.forEach((path, pellet) => {
      const key = this.#launched++;
      const endAgeTicks = Infinity;
      this.#flights.push({
        key,
        by,
        side,
        shot,
        attack,
        pellet,
        path,
        startTick,
        ageTicks: undefined,
        endAgeTicks,
        atSelf: false,
      });
    });
  }

  /** The flights of one of a seat's shots. */
  of(seat: number, step: number): Flight[] {
    return this.#flights.filter(
      (flight) => flight.by.seat === seat && shotId(flight.shot.step) === shotId(step),
    );
  }

  /** The server says that a projectile hit something on this tick. */
  strike(seat: number, step: number, pellet: number, tick: number): void {
    for (const flight of this.of(seat, step)) {
      if (flight.pellet === pellet && flight.attack.shape === "projectile")
        flight.endAgeTicks = tick - flight.startTick + GRACE_TICKS;
    }
  }

  remove(isGone: (flight: Flight) => boolean): void {
    this.#flights = this.#flights.filter((flight) => !isGone(flight));
  }

  /** Takes away those that have been over for `overdueTicks`. */
  expire(tick: number, overdueTicks: number = OVERDUE_TICKS): void {
    this.remove((flight) => tick - flight.startTick > lifeTicks(flight) + overdueTicks);
  }

  /** After a gap in the frames there is nothing to ease from, so each flight starts again at its true age. */
  resume(viewTick: number): void {
    this.expire(viewTick, 0);
    for (const flight of this.#flights)
      flight.ageTicks = viewTick > flight.startTick ? viewTick - flight.startTick : undefined;
  }

  /** The age that a flight's clock makes for. */
  wantedAge(flight: Flight, times: Times): number {
    return (flight.atSelf ? times.selfTick : times.viewTick) - flight.startTick;
  }

  draw(
    times: Times,
    frameTicks: number,
    bodies: readonly DrawnBody[],
  ): { projectiles: DrawnProjectile[]; bombs: DrawnBomb[] } {
    const projectiles: DrawnProjectile[] = [];
    const bombs: DrawnBomb[] = [];
    this.remove((flight) => {
      flight.atSelf ||= isAtSelf(flight, bodies);
      const before = flight.ageTicks;
      const wanted = this.wantedAge(flight, times);
      // Own shots and those at the local player show at once. The rest wait for their shooter to be drawn firing.
      const showsAtOnce = flight.side === "self" || flight.atSelf;
      if (before === undefined && !showsAtOnce && wanted < 0) return false;
      const age =
        before === undefined
          ? Math.max(0, times.viewTick - flight.startTick)
          : before + clamp(wanted - before, SLOWEST * frameTicks, FASTEST * frameTicks);
      flight.ageTicks = age;
      const { key, by, side, attack, path } = flight;
      const drawn = { key, by, side, path, special: flight.shot.weapon === Weapon.special };
      if (attack.shape === "lob") {
        const flown = Math.min(1, age / attack.flightTicks);
        const at = pointOnPath(path, path.length * flown);
        if (flown === 1 && (before ?? age) < attack.flightTicks)
          this.#effects.now({ kind: "blast", ...at, attack, side });
        if (age < lifeTicks(flight)) bombs.push({ ...drawn, ...at, attack, flown });
        return age >= lifeTicks(flight);
      }
      if (age > flight.endAgeTicks) return true;
      projectiles.push({ ...drawn, ...pointOnPath(path, flownDistance(attack, path, age)), attack });
      return this.#hasStopped(flight, attack, before ?? age, age, bodies);
    });
    return { projectiles, bombs };
  }

  #hasStopped(
    flight: Flight,
    attack: ProjectileAttack,
    before: number,
    age: number,
    bodies: readonly DrawnBody[],
  ): boolean {
    const { path, side } = flight;
    const from = flownDistance(attack, path, before);
    const to = flownDistance(attack, path, age);
    const start = pointOnPath(path, from);
    for (const body of bodies) {
      // A body drawn in another time than the flight's is not where the flight will find it.
      if (body.team === flight.by.team || (body.speed > 0 && body.isSelf !== flight.atSelf)) continue;
      const [x, y] = [start.x - body.x + body.movedX, start.y - body.y + body.movedY];
      const [dx, dy] = [path.dirX * (to - from) - body.movedX, path.dirY * (to - from) - body.movedY];
      const fraction = sweepToCircle(x, y, dx, dy, attack.radius + BODY_RADIUS);
      if (fraction === Infinity) continue;
      this.#effects.now({
        kind: "impact",
        on: "body",
        side,
        ...pointOnPath(path, from + (to - from) * fraction),
      });
      return true;
    }
    if (to < path.length) return false;
    this.#effects.now({
      kind: "impact",
      on: to < attack.range ? "wall" : "air",
      side,
      ...pointOnPath(path, to),
    });
    return true;
  }
}

function lifeTicks({ attack, path, endAgeTicks }: Flight): number {
  if (attack.shape === "lob") return attack.flightTicks + attack.burnTicks;
  return Math.min(endAgeTicks, (path.length - MUZZLE_UNITS) / attack.speed);
}
