import type { World } from "../../sim/world.ts";
import { shotId } from "../../wire/protocol.ts";
import { EventState, type GameState, ShotState } from "../../wire/state.ts";

/** Writes one tick's shots and events into slots that are used again, so only what differs from the last is sent. */
export class EventWriter {
  readonly #state: GameState;
  /** By seat, then by weapon. */
  readonly #shots: ShotState[][] = [];

  constructor(state: GameState) {
    this.#state = state;
  }

  write(world: World): void {
    this.#writeShots(world);
    this.#writeEvents(world);
  }

  /** Someone who joins later must not learn where a hidden player last fired from. */
  wipeOrigins(seat: number): void {
    this.#shots[seat]?.forEach((slot) => (slot.x = slot.y = 0));
  }

  #writeShots({ shots, tick }: World): void {
    for (const { owner, shot } of shots) {
      const slot = this.#shotSlot(owner.id, shot.weapon);
      slot.tick = tick;
      slot.id = shotId(shot.step);
      slot.x = shot.x;
      slot.y = shot.y;
      slot.aimX = shot.aimX;
      slot.aimY = shot.aimY;
    }
  }

  #shotSlot(seat: number, weapon: number): ShotState {
    const slots = (this.#shots[seat] ??= []);
    if (!slots[weapon]) {
      slots[weapon] = new ShotState().assign({ seat, weapon });
      this.#state.projectiles.set(`${seat}:${weapon}`, slots[weapon]);
    }
    return slots[weapon];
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
    });
  }
}
