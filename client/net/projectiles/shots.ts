import { type Attack, lifeTicks, meet, type Meeting, shapeOf } from "../../../src/sim/attacks/index.ts";
import { nearestAlong, slicePath } from "../../../src/sim/attacks/path.ts";
import type { Course } from "../../../src/sim/attacks/shape.ts";
import { type Shot, shotPaths } from "../../../src/sim/combat/shot.ts";
import { Weapon } from "../../../src/sim/pawn.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import type { Point } from "../../../src/sim/units.ts";
import { shotId } from "../../../src/wire/protocol.ts";
import type { EffectQueue } from "../effects.ts";
import type { Side } from "../frame.ts";
import type { ServerShot } from "../replica.ts";
import { standing } from "./drawn-bodies.ts";
import { impactsOf } from "./impacts.ts";
import type { ProjectileTimeline } from "./projectile-timeline.ts";

interface Unconfirmed {
  readonly seat: number;
  readonly shot: Shot;
  /** Of the input that fired it. */
  readonly sequence: number;
}

/** How a shot is to be shown. */
interface Showing {
  readonly side: Side;
  /** The others' time that the shooter saw. It is known only for an own shot. */
  readonly viewTick: number;
  /** The others' time at which to show it leave. Unset, it left before this client was looking. */
  readonly showTick: number | undefined;
  /** What a pellet that hits at once has met. */
  readonly meetAtOnce: (course: Course<Attack>, pellet: number) => Meeting<unknown>;
}

/** Shows each shot exactly once: the local player's when it is predicted, and any other when the server sends it. */
export class Shots {
  #unconfirmed: Unconfirmed[] = [];
  readonly #flights: ProjectileTimeline;
  readonly #effects: EffectQueue;

  constructor(flights: ProjectileTimeline, effects: EffectQueue) {
    this.#flights = flights;
    this.#effects = effects;
  }

  /** `enemies` are where they were drawn when the player aimed, which is where the server will look for them. */
  predicted(
    map: Grid,
    fired: ServerShot,
    sequence: number,
    viewTick: number,
    enemies: readonly Point[],
  ): void {
    const bodies = enemies.map((enemy) => standing(enemy));
    this.#unconfirmed.push({ seat: fired.by.seat, shot: fired.shot, sequence });
    this.#show(map, fired, {
      side: "self",
      viewTick,
      showTick: -Infinity,
      meetAtOnce: (course) => meet(course, { from: 0, to: 0 }, bodies, map),
    });
  }

  /** `victims` are those whom the server says it hit at once. It is shown when the others' time reaches `showTick`. */
  received(
    map: Grid,
    sent: ServerShot,
    side: Side,
    victims: readonly (Point & { pellet: number })[],
    showTick: number | undefined,
  ): void {
    if (side === "self" && this.#confirm(map, sent)) return;
    const meetAtOnce: Showing["meetAtOnce"] = ({ attack, path }, pellet) => {
      const contacts = victims
        .filter((victim) => victim.pellet === pellet)
        .map((body) => ({ body, distance: nearestAlong(path, body) }));
      const isStopped = contacts.length > 0 && shapeOf(attack).stopsAtBody(attack);
      return { contacts, isStopped, distance: isStopped ? contacts[0].distance : path.length };
    };
    this.#show(map, sent, { side, viewTick: sent.tick, showTick, meetAtOnce });
  }

  /** After a patch: takes back the shots that the server did not fire, and guesses again when it will fire the rest. */
  settle(acknowledged: number, tick: number): void {
    for (const { seat, shot, sequence } of this.#unconfirmed) {
      const flights = this.#flights.of(seat, shot.step);
      if (sequence <= acknowledged)
        this.#flights.remove((flight) => flights.includes(flight) && flight.shot === shot);
      else for (const flight of flights) flight.startTick = tick + sequence - acknowledged;
    }
    this.#unconfirmed = this.#unconfirmed.filter(({ sequence }) => sequence > acknowledged);
  }

  /** If this shot was predicted, its flights take the server's tick and paths. Gives whether it was. */
  #confirm(map: Grid, { by, shot, tick }: ServerShot): boolean {
    const predicted = this.#unconfirmed.find(
      (mine) => shotId(mine.shot.step) === shot.step && mine.shot.weapon === shot.weapon,
    );
    if (!predicted) return false;
    this.#unconfirmed = this.#unconfirmed.filter((mine) => mine !== predicted);
    const paths = shotPaths(map, shot);
    for (const flight of this.#flights.of(by.seat, shot.step))
      Object.assign(flight, { startTick: tick, path: paths[flight.pellet] });
    return true;
  }

  #show(map: Grid, { by, shot, tick }: ServerShot, { side, viewTick, showTick, meetAtOnce }: Showing): void {
    const { attack, x, y } = shot;
    const impacts: ReturnType<typeof impactsOf> = [];
    const paths = shotPaths(map, shot).map((path, pellet) => {
      const course = { attack, path };
      if (lifeTicks(course) > 0) {
        this.#flights.launch(by, side, shot, path, pellet, { startTick: tick, viewTick });
        return path;
      }
      const meeting = meetAtOnce(course, pellet);
      impacts.push(...impactsOf(course, side, -1, meeting));
      return meeting.isStopped ? slicePath(path, 0, meeting.distance) : path;
    });
    if (showTick === undefined) return;
    const special = shot.weapon === Weapon.special;
    this.#effects.at(showTick, { kind: "shot", x, y, by, side, attack, special, paths });
    for (const impact of impacts) this.#effects.at(showTick, impact);
  }
}
