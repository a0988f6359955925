import { type Schema, StateView } from "@colyseus/schema";
import { teamSees } from "../../sim/sight.ts";
import { tiles } from "../../sim/units.ts";
import { NOBODY, type World } from "../../sim/world.ts";
import { OWNER } from "../../wire/state.ts";
import type { Occupant } from "../match/occupant.ts";
import { areaOfInterest, isWithin, passesThrough } from "./area-of-interest.ts";
import type { WrittenShot } from "./event-writer.ts";
import type { StateWriter } from "./state-writer.ts";

/** Someone who paces at the area's edge would otherwise be sent anew with each step. */
const HYSTERESIS = tiles(0.4);

/** Decides who is sent which players and shots. What is not in a client's view never reaches its socket. */
export class InterestManager {
  readonly #views = new Map<Occupant, StateView>();
  readonly #writer: StateWriter;

  constructor(writer: StateWriter) {
    this.#writer = writer;
  }

  /** Each connection starts from an empty view, so nothing that was queued for an earlier one is sent. */
  open(world: World, viewer: Occupant): StateView {
    this.close(viewer);
    const view = new StateView();
    this.#views.set(viewer, view);
    // This sends the collection even while it is empty. It brings every shot with it, and the next line sifts those.
    view.add(this.#writer.state.projectiles);
    showShots(world, viewer, view, this.#writer.events.latestShots());
    return view;
  }

  close(viewer: Occupant): void {
    this.#views.get(viewer)?.dispose();
    this.#views.delete(viewer);
  }

  updatePlayers(world: World): void {
    this.#views.forEach((view, viewer) => {
      const team = viewer.player?.team ?? NOBODY;
      const area = areaOfInterest(world, viewer.player);
      const seesAll = viewer.seesAll === true && !viewer.player;
      for (const { member, playerState } of this.#writer.entries) {
        if (!playerState) continue;
        const { player } = member;
        const has = view.has(playerState.target);
        const isNear = player && (player.team === team || isWithin(area, player, has ? HYSTERESIS : 0));
        const sees = isNear === true && (seesAll || teamSees(world, team, player));
        if (sees !== has) show(view, playerState.target, sees, member === viewer ? OWNER : undefined);
      }
    });
  }

  /** A shot is sent once, so who gets it is settled as it is fired. */
  updateShots(world: World, fired: readonly WrittenShot[]): void {
    if (fired.length > 0) this.#views.forEach((view, viewer) => showShots(world, viewer, view, fired));
  }
}

function showShots(world: World, viewer: Occupant, view: StateView, shots: readonly WrittenShot[]): void {
  const area = areaOfInterest(world, viewer.player);
  for (const { slot, shot } of shots) {
    const sees = passesThrough(area, world.map, shot);
    if (sees !== view.has(slot.target)) show(view, slot.target, sees);
  }
}

/** Only for a change: adding an entry again would send it again. */
function show(view: StateView, entry: Schema, isShown: boolean, tag?: number): void {
  if (isShown) view.add(entry, tag);
  else view.remove(entry);
}
