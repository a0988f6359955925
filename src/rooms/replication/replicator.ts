import { PatchSerializer } from "../../colyseus/patch-serializer.ts";
import type { GameState } from "../../wire/state.ts";
import type { MatchController } from "../match/match-controller.ts";
import { InterestManager } from "./interest-management.ts";
import { StateWriter } from "./state-writer.ts";

/** Prepares the next patch: writes the match into the schema, and then settles who is sent which part. */
export class Replicator {
  readonly #writer = new StateWriter();
  readonly state: GameState = this.#writer.state;
  readonly serializer: PatchSerializer = new PatchSerializer(this.#writer.dirtyWriters);
  readonly interest: InterestManager = new InterestManager(this.#writer);

  writeState(controller: MatchController): void {
    this.#writer.write(controller);
    this.interest.updatePlayers(controller.world);
  }

  /** The state, and the shots and events of the tick that has just run. */
  writeTick(controller: MatchController): void {
    const { world } = controller;
    const fired = this.#writer.events.write(world);
    this.writeState(controller);
    this.interest.updateShots(world, fired);
  }
}
