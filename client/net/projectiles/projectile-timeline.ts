import { type Attack, distanceAt, lifeTicks, meet, shapeOf } from "../../../src/sim/attacks/index.ts";
import { type Path, pointOnPath } from "../../../src/sim/attacks/path.ts";
import { ageAtTargetTick, type Timing } from "../../../src/sim/combat/rewind.ts";
import type { Shot } from "../../../src/sim/combat/shot.ts";
import { Weapon } from "../../../src/sim/pawn.ts";
import type { Grid } from "../../../src/sim/terrain/tile-map.ts";
import { clamp } from "../../../src/sim/units.ts";
import { shotId } from "../../../src/wire/protocol.ts";
import type { EffectQueue } from "../effects.ts";
import type { Member, Side } from "../frame.ts";
import { type DrawnBody, isAtSelf, moving } from "./drawn-bodies.ts";
import type { DrawnFlight } from "./drawn-flight.ts";
import { impactsOf } from "./impacts.ts";

/** How far a flight's time may bend. The slowest is a young shot's pace while the others' time is being slowed. */
const SLOWEST = 0.35;
const FASTEST = 2;
/** One that the server says has hit flies on for this long, to reach the body as it is drawn. */
const GRACE_TICKS = 3;
/** No screen is further behind than this. It clears up when no frames are being drawn. */
const OVERDUE_TICKS = 40;

/** The two times that are on screen at once, as server ticks. */
interface Times {
  readonly selfTick: number;
  readonly viewTick: number;
}

interface Flight extends Timing {
  readonly key: number;
  readonly by: Member;
  readonly side: Side;
  readonly shot: Shot;
  readonly attack: Attack;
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
 * The flights on screen. The local player is drawn ahead of the server and the others behind it,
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

  launch(by: Member, side: Side, shot: Shot, path: Path, pellet: number, timing: Timing): void {
    this.#flights.push({
      ...timing,
      key: this.#launched++,
      by,
      side,
      shot,
      attack: shot.attack,
      pellet,
      path,
      ageTicks: undefined,
      endAgeTicks: Infinity,
      atSelf: false,
    });
  }

  /** The flights of one of a seat's shots. */
  of(seat: number, step: number): Flight[] {
    return this.#flights.filter(
      (flight) => flight.by.seat === seat && shotId(flight.shot.step) === shotId(step),
    );
  }

  /** The server says that a flight hit something on this tick. */
  strike(seat: number, step: number, pellet: number, tick: number): void {
    for (const flight of this.of(seat, step)) {
      if (flight.pellet === pellet && stopsAtBody(flight))
        flight.endAgeTicks = tick - flight.startTick + GRACE_TICKS;
    }
  }

  remove(isGone: (flight: Flight) => boolean): void {
    this.#flights = this.#flights.filter((flight) => !isGone(flight));
  }

  /** When play stops, no area goes on to look dangerous. The shot that ended the round still reaches its victim. */
  endRound(): void {
    this.remove((flight) => !stopsAtBody(flight));
  }

  /** Takes away those that have been over for `overdueTicks`. */
  expire(tick: number, overdueTicks: number = OVERDUE_TICKS): void {
    this.remove(
      (flight) => tick - flight.startTick > Math.min(flight.endAgeTicks, lifeTicks(flight)) + overdueTicks,
    );
  }

  /** After a gap in the frames there is nothing to ease from, so each flight starts again at its true age. */
  resume(viewTick: number): void {
    this.expire(viewTick, 0);
    for (const flight of this.#flights)
      flight.ageTicks = viewTick > flight.startTick ? viewTick - flight.startTick : undefined;
  }

  /** The age that a flight's clock makes for. */
  wantedAge(flight: Flight, times: Times): number {
    if (flight.side === "self") return ageAtTargetTick(flight, times.viewTick);
    return (flight.atSelf ? times.selfTick : times.viewTick) - flight.startTick;
  }

  draw(grid: Grid, times: Times, frameTicks: number, bodies: readonly DrawnBody[]): DrawnFlight[] {
    const drawn: DrawnFlight[] = [];
    this.remove((flight) => {
      const targets = bodies.filter((body) => body.team !== flight.by.team);
      flight.atSelf ||= isAtSelf(flight, flight.ageTicks ?? 0, targets, grid);
      const before = flight.ageTicks;
      const age = (flight.ageTicks = this.#nextAge(flight, times, frameTicks));
      if (age === undefined) return false;
      if (age > flight.endAgeTicks) return true;

      const { key, by, side, attack, path } = flight;
      const distance = distanceAt(flight, age);
      const special = flight.shot.weapon === Weapon.special;
      drawn.push({
        ...pointOnPath(path, distance),
        key,
        by,
        side,
        special,
        attack,
        path,
        ageTicks: age,
        distance,
      });

      // An own shot is a little way out when first drawn, and may have met something on that way.
      const from = before ?? (side === "self" ? 0 : age);
      // A body drawn in another time than the flight's is not where the flight will find it.
      const movers = targets
        .filter((body) => body.speed === 0 || body.isSelf === flight.atSelf)
        .map((body) => moving(body, age - from));
      const meeting = meet(flight, { from, to: age }, movers, grid);
      for (const impact of impactsOf(flight, side, distanceAt(flight, from), meeting))
        this.#effects.now(impact);
      return meeting.isStopped || age >= lifeTicks(flight);
    });
    return drawn;
  }

  /** Own shots and those at the local player show at once. The rest wait for their shooter to be drawn firing. */
  #nextAge(flight: Flight, times: Times, frameTicks: number): number | undefined {
    const before = flight.ageTicks;
    const wanted = this.wantedAge(flight, times);
    if (before !== undefined)
      return before + clamp(wanted - before, SLOWEST * frameTicks, FASTEST * frameTicks);
    if (flight.atSelf) return Math.max(0, times.viewTick - flight.startTick);
    return wanted >= 0 || flight.side === "self" ? Math.max(0, wanted) : undefined;
  }
}

function stopsAtBody({ attack }: Flight): boolean {
  return shapeOf(attack).stopsAtBody(attack);
}
