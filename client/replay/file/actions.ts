import type { Attack } from "../../../src/sim/attacks/index.ts";
import { ahead, type Leg, type Path, pathOf } from "../../../src/sim/attacks/path.ts";
import { Weapon } from "../../../src/sim/pawn.ts";
import { type Point, UNITS_PER_TILE } from "../../../src/sim/units.ts";
import { EventKind, type GameEvent, MAX_SEATS } from "../../../src/sim/world.ts";
import { Action, ANGLE_STEPS, LIFE_STEPS, MODE_EVENT } from "../../../src/wire/replay.ts";
import type { Member } from "../../net/frame.ts";
import type { Snapshot } from "../../net/replica.ts";
import { type Header, MAX_UNITS } from "./header.ts";
import { entryOf, within } from "./refusal.ts";
import type { StreamReader } from "./streams.ts";

export interface RecordedShot extends Point {
  readonly tick: number;
  readonly by: Member;
  readonly attack: Attack;
  readonly special: boolean;
  readonly flights: RecordedFlight[];
}

/** One pellet. It is `startDistance` along its path as it is fired, and at the end after `lifeTicks`. */
export interface RecordedFlight {
  readonly key: number;
  readonly path: Path;
  readonly startDistance: number;
  readonly lifeTicks: number;
  /** How far along its path it met each body, and on which tick. */
  readonly touches: { readonly distance: number; readonly tick: number }[];
  /** The last of those ended it. */
  isStopped: boolean;
}

/** Of shots, pellets, legs, touches and events together. */
const MAX_PARTS_A_TICK = 2000;
const MAX_LIFE_TICKS = 256;
/** Of all flights together. Each counts for some more, so their number is bounded too. */
const MAX_FLIGHT_TICKS = 4_000_000;
const TICKS_FOR_A_FLIGHT = 20;

/** Reads the `actions` stream, a tick at a time. */
export class ActionReader {
  /** In the order fired. */
  readonly shots: RecordedShot[] = [];
  /** By tick, and then by seat and weapon. */
  readonly #fired: RecordedShot[][] = [];
  readonly #input: StreamReader;
  readonly #header: Header;
  /** Today's number for each event that this release knows. */
  readonly #kinds: Map<string, number>;
  #parts = 0;
  #flightCount = 0;
  #flightTicks = 0;

  constructor(input: StreamReader, header: Header) {
    this.#input = input;
    this.#header = header;
    const own = header.mode.events?.map(
      (name, index) => [MODE_EVENT + name, EventKind.mode + index] as const,
    );
    this.#kinds = new Map([...Object.entries(EventKind), ...(own ?? [])]);
  }

  readTick(snapshot: Snapshot, roster: readonly Member[]): GameEvent[] {
    const events: GameEvent[] = [];
    this.#parts = 0;
    for (let code = this.#input.unsigned(); code !== Action.endOfTick; code = this.#input.unsigned()) {
      this.#countPart();
      if (code === Action.shot) this.#readShot(snapshot, roster);
      else if (code === Action.touch) this.#readTouch(snapshot.tick);
      else if (code === Action.event) events.push(...this.#readEvent());
      else throw new RangeError(`There is no action ${code}.`);
    }
    return events;
  }

  #readShot({ tick, players }: Snapshot, roster: readonly Member[]): void {
    const input = this.#input;
    const weapon = within(input.unsigned(), 0, 2 * MAX_SEATS - 1);
    const [seat, special] = [weapon >> 1, weapon % 2 === 1];
    const by = entryOf(
      roster,
      roster.findIndex((member) => member.seat === seat),
    );
    const shooter = players.get(by.sessionId)!;
    const attack = entryOf(this.#header.attacks, input.unsigned());
    const from = { x: shooter.x + input.signed(), y: shooter.y + input.signed() };
    const aim = { angle: 0 };
    const flights = this.#readList(() => this.#readFlight(from, aim));
    const shot = { ...from, tick, by, attack, special, flights };
    this.shots.push(shot);
    (this.#fired[tick] ??= [])[weapon] = shot;
  }

  #readFlight(from: Point, aim: { angle: number }): RecordedFlight {
    const input = this.#input;
    const startDistance = input.unsigned();
    const lifeTicks = within(input.unsigned() / LIFE_STEPS, 0, MAX_LIFE_TICKS);
    let start = from;
    const legs = this.#readList((): Leg => {
      aim.angle += input.signed();
      const radians = (aim.angle / ANGLE_STEPS) * 2 * Math.PI;
      const [length, endsAtWall] = input.flagged();
      const heading = { x: start.x, y: start.y, dirX: Math.cos(radians), dirY: Math.sin(radians) };
      const { x, y } = (start = ahead(heading, within(length, 0, MAX_UNITS)));
      const [column, row] = [Math.floor(x / UNITS_PER_TILE), Math.floor(y / UNITS_PER_TILE)];
      return { ...heading, length, wall: endsAtWall ? { x, y, column, row } : undefined };
    });
    this.#flightTicks = within(this.#flightTicks + lifeTicks + TICKS_FOR_A_FLIGHT, 0, MAX_FLIGHT_TICKS);
    const key = this.#flightCount++;
    return { key, path: pathOf(legs), startDistance, lifeTicks, touches: [], isStopped: false };
  }

  #readTouch(tick: number): void {
    const input = this.#input;
    const [weapon, ageTicks, pellet] = [input.unsigned(), input.unsigned(), input.unsigned()];
    const flight = entryOf(this.#fired[tick - ageTicks][weapon].flights, pellet);
    const [distance, stops] = input.flagged();
    within(
      flight.touches.push({ distance: Math.min(distance, flight.path.length), tick }),
      0,
      MAX_PARTS_A_TICK,
    );
    flight.isStopped = stops;
  }

  #readEvent(): GameEvent[] {
    const input = this.#input;
    const kind = this.#kinds.get(entryOf(this.#header.texts, input.unsigned()));
    const [by, to, [damage, special]] = [input.signed(), input.signed(), input.flagged()];
    const weapon = special ? Weapon.special : Weapon.attack;
    return kind === undefined ? [] : [{ kind, by, to, damage, weapon, step: 0, pellet: 0 }];
  }

  #readList<Entry>(readEntry: () => Entry): Entry[] {
    const length = within(this.#input.unsigned(), 1, MAX_PARTS_A_TICK);
    return Array.from({ length }, () => (this.#countPart(), readEntry()));
  }

  #countPart(): void {
    within(++this.#parts, 0, MAX_PARTS_A_TICK);
  }
}
