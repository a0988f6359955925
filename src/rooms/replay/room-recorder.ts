import { isKept, type MatchResult } from "../../wire/result.ts";
import type { MatchController } from "../match/match-controller.ts";
import { Recorder } from "./recorder.ts";

/** Records a room's matches one after another, each from the start of play to its result. */
export class RoomRecorder {
  #recorder: Recorder | undefined;

  /** Call it after the rules of each tick, and before the scorekeeper. */
  record({ world, seating, scorekeeper }: MatchController): void {
    if (!this.#recorder && world.phase === "playing" && !world.mode.practice && !scorekeeper.resultJson)
      this.#recorder = new Recorder(world);
    this.#recorder?.record(seating.members);
  }

  /** Gives the file of a match that is kept. One that ended before play began has none. */
  finish(result: MatchResult): Promise<Uint8Array> | undefined {
    const recorder = this.#recorder;
    this.#recorder = undefined;
    return isKept(result) ? recorder?.finish(result) : undefined;
  }
}
