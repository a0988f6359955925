import { Protocol } from "@colyseus/core";

/** More than a person or a script sends at once, and under two seconds of a flood. */
export const MAX_WAITING_MESSAGES: number = 200;

interface Receiver {
  takeTurn(): Promise<void>;
  handle(frame: Buffer): void;
  remove(why: "tooFast" | "badFrame"): void;
}

/** A command may cost a lot, so a client's messages are handled in order, each in a turn of its sender's. */
export class MessageQueue {
  readonly #receiver: Receiver;
  readonly #frames: Buffer[] = [];

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  add(frame: Buffer): void {
    // Inputs do not wait, and they must not overtake the end of the handshake.
    if (frame[0] === Protocol.JOIN_ROOM) this.#handle(frame);
    else if (this.#frames.length >= MAX_WAITING_MESSAGES) this.#remove("tooFast");
    else if (this.#frames.push(frame) === 1) void this.#drain();
  }

  async #drain(): Promise<void> {
    while (this.#frames.length > 0) {
      await this.#receiver.takeTurn();
      if (this.#frames[0]) this.#handle(this.#frames[0]);
      this.#frames.shift();
    }
  }

  #handle(frame: Buffer): void {
    try {
      this.#receiver.handle(frame);
    } catch {
      this.#remove("badFrame");
    }
  }

  #remove(why: "tooFast" | "badFrame"): void {
    this.#frames.length = 0;
    this.#receiver.remove(why);
  }
}
