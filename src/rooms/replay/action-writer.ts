import { distanceAt, lifeTicks, shapeOf } from "../../sim/attacks/index.ts";
import type { Flight } from "../../sim/combat/records.ts";
import { modeEventName } from "../../sim/modes/mode.ts";
import { Weapon } from "../../sim/pawn.ts";
import { EventKind, type GameEvent, type World } from "../../sim/world.ts";
import { Action, ANGLE_STEPS, LIFE_STEPS, MODE_EVENT } from "../../wire/replay.ts";
import type { HeaderWriter } from "./header-writer.ts";
import type { StreamWriter } from "./stream-writer.ts";

const EVENT_NAMES = new Map<number, string>(Object.entries(EventKind).map(([name, kind]) => [kind, name]));

/** Writes each tick's shots, with their paths and timing, the bodies that they meet, and the events. */
export class ActionWriter {
  readonly #out: StreamWriter;
  readonly #header: HeaderWriter;

  constructor(out: StreamWriter, header: HeaderWriter) {
    this.#out = out;
    this.#header = header;
  }

  write(world: World): void {
    for (const flight of world.launches) {
      if (flight.pellet === 0) this.#writeShot(world.launches.filter(({ shot }) => shot === flight.shot));
    }
    for (const { source, distance } of world.hits) {
      if (source && distance !== undefined) this.#writeTouch(source, distance, world.tick);
    }
    for (const event of world.events) this.#writeEvent(world, event);
    this.#out.unsigned(Action.endOfTick);
  }

  #writeShot(pellets: readonly Flight[]): void {
    const out = this.#out;
    const { owner, shot } = pellets[0];
    out.unsigned(Action.shot);
    out.unsigned(weaponOf(pellets[0]));
    out.unsigned(this.#header.attacks.of(shot.attack));
    out.signed(shot.x - owner.x);
    out.signed(shot.y - owner.y);
    out.unsigned(pellets.length);
    let lastAngle = 0;
    for (const flight of pellets) {
      out.unsigned(Math.round(distanceAt(flight, 0)));
      out.unsigned(Math.ceil(lifeTicks(flight) * LIFE_STEPS));
      out.unsigned(flight.path.legs.length);
      for (const { dirX, dirY, length, wall } of flight.path.legs) {
        const angle = Math.round((Math.atan2(dirY, dirX) / (2 * Math.PI)) * ANGLE_STEPS);
        out.signed(angle - lastAngle);
        out.unsigned(2 * Math.round(length) + (wall ? 1 : 0));
        lastAngle = angle;
      }
    }
  }

  #writeTouch(flight: Flight, distance: number, tick: number): void {
    const { attack, startTick, pellet } = flight;
    const out = this.#out;
    out.unsigned(Action.touch);
    out.unsigned(weaponOf(flight));
    out.unsigned(tick - startTick);
    out.unsigned(pellet);
    out.unsigned(2 * Math.round(distance) + +shapeOf(attack).stopsAtBody(attack));
  }

  #writeEvent({ mode }: World, { kind, by, to, damage, weapon }: GameEvent): void {
    const out = this.#out;
    const ownName = modeEventName(mode, kind);
    out.unsigned(Action.event);
    out.unsigned(this.#header.texts.of(ownName ? MODE_EVENT + ownName : (EVENT_NAMES.get(kind) ?? "")));
    out.signed(by);
    out.signed(to);
    out.unsigned(2 * damage + +(weapon === Weapon.special));
  }
}

/** A seat's attack or special. It fires at most once a tick, so with the tick this names a shot. */
function weaponOf({ owner, shot }: Flight): number {
  return 2 * owner.id + +(shot.weapon === Weapon.special);
}
