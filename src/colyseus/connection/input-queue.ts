import { decode, Metadata, OPERATION } from "@colyseus/schema";
import { type Input, sanitizeInput } from "../../sim/input.ts";
import { InputState } from "../../wire/state.ts";

export interface QueuedInput {
  readonly input: Input;
  readonly queueTarget: number;
  readonly arrivedMs: number;
}

type Field = keyof Input | "queueTarget";
type Reader = (frame: Buffer, at: { offset: number }) => unknown;

const FIELDS = Object.entries(Metadata.getFields(InputState)).map(([name, type]) => ({
  name: name as Field,
  read: decode[type as keyof typeof decode] as Reader,
}));
/** Each field in a frame begins with a byte that holds an operation and the field's index. */
const OPERATION_BITS = 0b1100_0000;

/**
 * One client's inputs, from their arrival until a tick takes them. It stands in for Colyseus's own queue, which
 * does not say when an input arrived, and whose decoder fills the console over a mangled one.
 */
export class InputQueue {
  /** How many have been taken. Colyseus puts it in each patch's header, by this name, as the acknowledgement. */
  ackSeq: number = 0;
  readonly #waiting: QueuedInput[] = [];
  /** A frame holds only the fields that changed. */
  readonly #latest: Partial<Record<Field, unknown>> = Object.fromEntries(
    FIELDS.map(({ name }) => [name, undefined]),
  );

  get size(): number {
    return this.#waiting.length;
  }

  /** Gives false if the frame is not a whole input. */
  receive(frame: Buffer, arrivedMs: number): boolean {
    const latest = this.#latest;
    const at = { offset: 1 };
    while (at.offset < frame.length) {
      const head = frame[at.offset++];
      const field = FIELDS.at(head & ~OPERATION_BITS);
      if (!field) return false;
      latest[field.name] =
        (head & OPERATION_BITS) === (OPERATION.DELETE as number) ? undefined : field.read(frame, at);
    }
    if (at.offset !== frame.length) return false;
    this.#waiting.push({
      input: sanitizeInput(latest),
      queueTarget: Number(latest.queueTarget ?? 0),
      arrivedMs,
    });
    return true;
  }

  next(): QueuedInput | undefined {
    if (this.#waiting.length > 0) this.ackSeq++;
    return this.#waiting.shift();
  }

  /** Colyseus calls this when the client leaves. */
  clear(): void {
    this.#waiting.length = 0;
  }
}
