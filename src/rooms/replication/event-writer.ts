import type { Shot } from "../../sim/combat/shot.ts";
import type { World } from "../../sim/world.ts";
import { shotId } from "../../wire/protocol.ts";
import { EventState, type GameState, ShotState } from "../../wire/state.ts";

export interface WrittenShot {
  readonly slot: ShotState;
  shot: Shot;
}

/** Writes one tick's shots and events into slots that are used again, so only what differs from the last is sent. */
export class EventWriter {
  readonly #state: GameState;
  /** By seat, then by weapon. */
  readonly #shots: WrittenShot[][] = [];

  constructor(state: GameState) {
    this.#state = state;
  }

  /** Gives the shots that it wrote. */
  write(world: World): WrittenShot[] {
    this.#writeEvents(world);
    return world.shots.map(({ owner, shot }) => this.#writeShot(owner.id, shot, world.tick));
  }

  latestShots(): WrittenShot[] {
    return this.#shots.flat();
  }

  /** Someone who joins later must not learn where a hidden player last fired from. */
  wipeOrigins(seat: number): void {
    this.#shots[seat]?.forEach(({ slot }) => (slot.x = slot.y = 0));
  }

  #writeShot(seat: number, shot: Shot, tick: number): WrittenShot {
    const written = ((this.#shots[seat] ??= [])[shot.weapon] ??= {
      slot: this.#addSlot(seat, shot.weapon),
      shot,
    });
    const { slot } = written;
    written.shot = shot;
    slot.tick = tick;
    slot.id = shotId(shot.step);
    slot.x = shot.x;
    slot.y = shot.y;
    slot.aimX = shot.aimX;
    slot.aimY = shot.aimY;
    return written;
  }

  #addSlot(seat: number, weapon: number): ShotState {
    const slot = new ShotState().assign({ seat, weapon });
    this.#state.projectiles.set(`${seat}:${weapon}`, slot);
    return slot;
  }

  #writeEvents({ events }: World): void {
    this.#state.eventCount = events.length;
    events.forEach((event, index) => {
      const slots = this.#state.events;
      if (index === slots.length) slots.push(new EventState());
      const slot = slots[index];
      slot.kind = event.kind;
      slot.by = event.by;
      slot.to = event.to;
      slot.damage = event.damage;
      slot.shotId = shotId(event.step);
      slot.pellet = event.pellet;
      if (event.weapon !== undefined) slot.weapon = event.weapon;
    });
  }
}
