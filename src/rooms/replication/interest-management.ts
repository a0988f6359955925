import { StateView } from "@colyseus/schema";
import { teamSees } from "../../sim/sight.ts";
import { NOBODY, type World } from "../../sim/world.ts";
import { OWNER } from "../../wire/state.ts";
import type { Occupant } from "../match/occupant.ts";
import type { Entry } from "./state-writer.ts";

/** Decides who is sent which players. What is not in a client's view never reaches its socket. */
export class InterestManager {
  readonly #views = new Map<Occupant, StateView>();

  /** Each connection starts from an empty view, so nothing that was queued for an earlier one is sent. */
  open(member: Occupant): StateView {
    this.close(member);
    const view = new StateView();
    this.#views.set(member, view);
    return view;
  }

  close(member: Occupant): void {
    this.#views.get(member)?.dispose();
    this.#views.delete(member);
  }

  /** Touches a view only where sight has changed, because adding a player again would send them again. */
  update(world: World, entries: readonly Entry[]): void {
    this.#views.forEach((view, viewer) => {
      const team = viewer.player?.team ?? NOBODY;
      for (const { member, playerState } of entries) {
        if (!playerState || !member.player) continue;
        const sees = teamSees(world, team, member.player);
        if (sees === view.has(playerState.target)) continue;
        if (!sees) view.remove(playerState.target);
        else view.add(playerState.target, member === viewer ? OWNER : undefined);
      }
    });
  }
}
