import { Stream } from "../../../src/wire/replay.ts";
import { ActionReader, type RecordedShot } from "./actions.ts";
import { type Header, readHeader } from "./header.ts";
import { type Moment, MomentReader } from "./moments.ts";
import { ReplayRefusal } from "./refusal.ts";
import { inflateStreams, StreamReader } from "./streams.ts";
import { ChangeReader } from "./tables.ts";

export interface Replay extends Header {
  /** By tick. */
  readonly moments: readonly Moment[];
  readonly shots: readonly RecordedShot[];
}

/** Reads all of a file, so that one that opens plays to its end. It rejects with a `ReplayRefusal`. */
export async function readReplay(file: Blob): Promise<Replay> {
  try {
    const streams = await inflateStreams(file);
    const header = readHeader(streams[Stream.header]);
    const changes = new ChangeReader(new StreamReader(streams[Stream.changes]), header);
    const actions = new ActionReader(new StreamReader(streams[Stream.actions]), header);
    const reader = new MomentReader(header, changes, new StreamReader(streams[Stream.motion]), actions);
    const moments = Array.from({ length: header.tickCount }, () => reader.next());
    return { ...header, moments, shots: actions.shots };
  } catch (cause) {
    throw cause instanceof ReplayRefusal ? cause : new ReplayRefusal("damaged", { cause });
  }
}
