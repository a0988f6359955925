import { setImmediate as nextTurn } from "node:timers/promises";
import type { Logger } from "pino";
import type { StorageHealth } from "../wire/result.ts";
import type { MatchRecord } from "./match-store.ts";

export const MAX_WAITING: number = 5000;
export const MAX_WAITING_REPLAY_BYTES: number = 64_000_000;
/** Few enough that building one write holds up no tick. */
const BATCH: number = 20;
const RETRY_MS: number = 1000;

type Write = (records: readonly MatchRecord[]) => Promise<void>;
type Log = Pick<Logger, "info" | "error">;

/** Holds each match from its end until it is written, and tries again for as long as the database fails. */
export class MatchQueue {
  readonly #write: Write;
  readonly #log: Log;
  /** Oldest first. */
  readonly #waiting: MatchRecord[] = [];
  #replayBytes = 0;
  #lost = 0;
  #lostReplays = 0;
  #isFailing = false;
  #isClosed = false;
  #writing: Promise<void> | undefined;
  /** Settles when the latest match to end has its replay, and has joined the queue. */
  #arriving: Promise<void> = Promise.resolve();

  constructor(write: Write, log: Log) {
    this.#write = write;
    this.#log = log;
  }

  get health(): StorageHealth {
    const status = this.#isFailing ? "failing" : "ok";
    return { status, waiting: this.#waiting.length, lost: this.#lost, lostReplays: this.#lostReplays };
  }

  /** Returns at once. A full queue takes no more replays, and later no more results. */
  add(record: MatchRecord): void {
    const matchId = record.result.id;
    if (this.#isClosed || this.#waiting.length >= MAX_WAITING) {
      this.#lost++;
      return this.#log.error({ matchId }, "match lost: the storage queue is full or closed");
    }
    const hasRoom = this.#replayBytes + sizeOf(record) <= MAX_WAITING_REPLAY_BYTES;
    if (!hasRoom) {
      this.#lostReplays++;
      this.#log.error({ matchId }, "replay lost: the storage queue is full");
    }
    const queued = hasRoom ? record : { ...record, replay: undefined };
    this.#waiting.push(queued);
    this.#replayBytes += sizeOf(queued);
    this.#writing ??= this.#writeAll();
  }

  /** As `add`, a few milliseconds later, when the replay is compressed. Matches keep their order. */
  addWithReplay(record: MatchRecord, coming: Promise<Uint8Array> | undefined): void {
    const replay = coming?.catch((err: unknown) => {
      this.#lostReplays++;
      this.#log.error({ matchId: record.result.id, err }, "replay lost: it could not be compressed");
      return undefined;
    });
    this.#arriving = this.#arriving.then(async () => this.add({ ...record, replay: await replay }));
  }

  async find(id: string): Promise<MatchRecord | undefined> {
    await this.#arriving;
    return this.#waiting.find(({ result }) => result.id === id);
  }

  /** Resolves when nothing waits. */
  async emptied(): Promise<void> {
    await this.#arriving;
    await this.#writing;
  }

  close(): void {
    this.#isClosed = true;
    const matchIds = this.#waiting.map(({ result }) => result.id);
    if (matchIds.length > 0) this.#log.error({ matchIds }, "matches lost: stopped before they were stored");
  }

  async #writeAll(): Promise<void> {
    // The tick that ended the match finishes first.
    await nextTurn();
    while (this.#waiting.length > 0 && !this.#isClosed) {
      const batch = this.#waiting.slice(0, BATCH);
      try {
        await this.#write(batch);
        for (const record of this.#waiting.splice(0, batch.length)) this.#replayBytes -= sizeOf(record);
        if (this.#isFailing) this.#log.info({ waiting: this.#waiting.length }, "storage is back");
        this.#isFailing = false;
      } catch (err) {
        if (!this.#isFailing) this.#log.error({ err }, "storage failed: matches wait until it is back");
        this.#isFailing = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    this.#writing = undefined;
  }
}

function sizeOf({ replay }: MatchRecord): number {
  return replay?.length ?? 0;
}
