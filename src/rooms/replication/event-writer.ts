import { DirtyFieldWriter, type DirtyWriter } from "../../colyseus/dirty-fields.ts";
import type { Shot } from "../../sim/combat/shot.ts";
import type { Point } from "../../sim/units.ts";
import type { World } from "../../sim/world.ts";
import { shotId } from "../../wire/protocol.ts";
import { EventState, type GameState, ShotState } from "../../wire/state.ts";

export interface WrittenShot {
  readonly slot: DirtyFieldWriter<ShotState>;
  shot: Shot;
}

const NOWHERE: Point = { x: 0, y: 0 };

/** Writes one tick's shots and events into slots that are used again, so only what differs from the last is sent. */
export class EventWriter {
  /** How many of the slots hold an event of the latest tick. */
  eventCount: number = 0;
  readonly #state: GameState;
  readonly #dirtyWriters: DirtyWriter[];
  readonly #events: DirtyFieldWriter<EventState>[] = [];
  /** By seat, then by weapon. */
  readonly #shots: WrittenShot[][] = [];

  constructor(state: GameState, dirtyWriters: DirtyWriter[]) {
    this.#state = state;
    this.#dirtyWriters = dirtyWriters;
  }

  /** Gives the shots that it wrote. */
  write(world: World): WrittenShot[] {
    this.#writeEvents(world);
    return world.shots.map(({ owner, shot }) => {
      const written = ((this.#shots[owner.id] ??= [])[shot.weapon] ??= this.#addShot(owner.id, shot));
      written.shot = shot;
      writeShot(written, owner.id, world.tick, shot);
      return written;
    });
  }

  latestShots(): WrittenShot[] {
    return this.#shots.flat();
  }

  /** Someone who joins later must not learn where a hidden player last fired from. */
  wipeOrigins(seat: number): void {
    this.#shots[seat]?.forEach((written) => writeShot(written, seat, written.slot.target.tick, NOWHERE));
  }

  #addShot(seat: number, shot: Shot): WrittenShot {
    const slot = new DirtyFieldWriter(new ShotState(), this.#dirtyWriters);
    this.#state.projectiles.set(`${seat}:${shot.weapon}`, slot.target);
    return { slot, shot };
  }

  #writeEvents({ events }: World): void {
    this.eventCount = events.length;
    events.forEach(({ kind, by, to, damage, step, pellet, weapon }, index) => {
      const slot = (this.#events[index] ??= this.#addEvent());
      slot.set({ kind, by, to, damage, shotId: shotId(step), pellet, weapon: weapon ?? slot.target.weapon });
    });
  }

  #addEvent(): DirtyFieldWriter<EventState> {
    const slot = new DirtyFieldWriter(new EventState(), this.#dirtyWriters);
    this.#state.events.push(slot.target);
    return slot;
  }
}

function writeShot({ slot, shot }: WrittenShot, seat: number, tick: number, { x, y }: Point): void {
  slot.set({
    seat,
    weapon: shot.weapon,
    tick,
    id: shotId(shot.step),
    x,
    y,
    aimX: shot.aimX,
    aimY: shot.aimY,
  });
}
