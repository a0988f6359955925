import { pointOnPath, slicePath } from "../../src/sim/attacks/path.ts";
import { clamp, lerp } from "../../src/sim/units.ts";
import type { Effect } from "../net/frame.ts";
import type { DrawnFlight } from "../net/projectiles/drawn-flight.ts";
import { impactsOf } from "../net/projectiles/impacts.ts";
import { sideOfTeam } from "../net/sides.ts";
import type { RecordedFlight, RecordedShot } from "./file/actions.ts";
import type { Replay } from "./file/read-replay.ts";

/** The shots of a replay at any time. They follow from the file's paths and timing alone, and from no shape's rules. */
export class RecordedFlights {
  readonly #replay: Replay;
  /** By tick: the shots that are fired on it, or are still in flight. */
  readonly #live: RecordedShot[][];
  /** By tick: the next at which play is stopped, which takes away whatever is in flight. */
  readonly #stopTicks: number[] = [];

  constructor(replay: Replay) {
    const { moments, shots } = replay;
    this.#replay = replay;
    this.#live = moments.map(() => []);
    for (let tick = moments.length - 1; tick >= 0; tick--)
      this.#stopTicks[tick] =
        moments[tick].match.phase === "playing" ? (this.#stopTicks[tick + 1] ?? Infinity) : tick;
    for (const shot of shots) {
      const life = Math.max(...shot.flights.map(({ lifeTicks }) => lifeTicks));
      for (let age = 0; age <= life; age++) this.#live[shot.tick + age]?.push(shot);
    }
  }

  at(tick: number): DrawnFlight[] {
    return this.#live[Math.floor(tick)].flatMap((shot) => {
      const { by, attack, special } = shot;
      const ageTicks = tick - shot.tick;
      if (tick >= this.#stopTicks[shot.tick]) return [];
      return shot.flights.flatMap((flight) => {
        const { key, path } = flight;
        if (tick >= endTickOf(shot, flight)) return [];
        const distance = lerp(flight.startDistance, path.length, ageTicks / flight.lifeTicks);
        const side = this.#sideOf(shot);
        return { ...pointOnPath(path, distance), key, by, side, special, attack, path, ageTicks, distance };
      });
    });
  }

  /** The shots that are fired on a whole tick. */
  firedOn(tick: number): Effect[] {
    return this.#live[tick]
      .filter((shot) => shot.tick === tick)
      .map((shot) => {
        const { x, y, by, attack, special, flights } = shot;
        const paths = flights.map((flight) =>
          flight.lifeTicks === 0 && flight.isStopped
            ? slicePath(flight.path, 0, reachOf(flight))
            : flight.path,
        );
        return { kind: "shot", x, y, by, side: this.#sideOf(shot), attack, special, paths };
      });
  }

  /** What flights meet after one time, up to and including another. */
  impactsBetween(from: number, to: number): Effect[] {
    const shots = new Set(this.#live.slice(Math.max(0, Math.floor(from)), Math.floor(to) + 1).flat());
    return [...shots].flatMap((shot) =>
      shot.flights.flatMap((flight) => {
        const last = Math.min(to, this.#stopTicks[shot.tick]);
        const isNow = (tick: number): boolean => tick > from && tick <= last;
        const contacts = flight.touches
          .filter((touch) => isNow(tickOf(shot, flight, touch)))
          .map(({ distance }) => ({ body: undefined, distance }));
        let end = 0;
        const ends = flight.path.legs.map(({ length }) => (end += length));
        const reached = ends.filter(
          (each) => isNow(shot.tick + ageAt(flight, each)) && (!flight.isStopped || each < reachOf(flight)),
        );
        const meeting = { contacts, distance: reached.at(-1) ?? -1, isStopped: false };
        const flown = ends[ends.indexOf(reached[0]) - 1] ?? -1;
        return impactsOf({ attack: shot.attack, path: flight.path }, this.#sideOf(shot), flown, meeting);
      }),
    );
  }

  #sideOf({ by }: RecordedShot): "friend" | "enemy" {
    return sideOfTeam(this.#replay.mode, undefined, by.team);
  }
}

/** How far along its path it gets. */
function reachOf({ path, touches, isStopped }: RecordedFlight): number {
  return isStopped ? touches[touches.length - 1].distance : path.length;
}

function endTickOf(shot: RecordedShot, flight: RecordedFlight): number {
  return flight.isStopped ? tickOf(shot, flight, flight.touches.at(-1)!) : shot.tick + flight.lifeTicks;
}

/** When it meets a body: within the tick on which the server had it do so, however the distance was rounded. */
function tickOf(
  shot: RecordedShot,
  flight: RecordedFlight,
  touch: RecordedFlight["touches"][number],
): number {
  return clamp(shot.tick + ageAt(flight, touch.distance), touch.tick - 0.99, touch.tick);
}

function ageAt({ path, startDistance, lifeTicks }: RecordedFlight, distance: number): number {
  if (distance >= path.length) return lifeTicks;
  return lifeTicks * clamp((distance - startDistance) / (path.length - startDistance || 1), 0, 1);
}
