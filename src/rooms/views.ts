import { StateView } from "@colyseus/schema";
import { teamSees } from "../sim/sight.ts";
import { NOBODY, type World } from "../sim/world.ts";
import { OWNER } from "../wire/state.ts";
import type { Member } from "./member.ts";
import type { Entry } from "./state-writer.ts";

/** Decides who is sent which players. What is not in a client's view never reaches its socket. */
export class Views {
  readonly #views = new Map<Member, StateView>();

  /** Each connection starts from an empty view, so nothing that was queued for an earlier one is sent. */
  open(member: Member): StateView {
    this.close(member);
    const view = new StateView();
    this.#views.set(member, view);
    return view;
  }

  close(member: Member): void {
    this.#views.get(member)?.dispose();
    this.#views.delete(member);
  }

  /** Touches a view only where sight has changed, because adding a player again would send them again. */
  update(world: World, entries: readonly Entry[]): void {
    this.#views.forEach((view, viewer) => {
      const team = viewer.player?.team ?? NOBODY;
      for (const { member, placed } of entries) {
        if (!placed || !member.player) continue;
        const sees = teamSees(world, team, member.player);
        if (sees === view.has(placed.target)) continue;
        if (!sees) view.remove(placed.target);
        else view.add(placed.target, member === viewer ? OWNER : undefined);
      }
    });
  }
}
